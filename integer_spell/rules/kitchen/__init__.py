"""The camp's cooking puzzle."""
