"""The rows of the content tables."""
