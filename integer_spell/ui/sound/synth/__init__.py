"""The synthesiser: it turns notes and noise into samples."""
