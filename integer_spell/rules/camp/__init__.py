"""The camp after each boss."""
