"""From notes and noise to samples."""
