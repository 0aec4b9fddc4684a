"""The camp kitchen on screen."""
