"""Story scenes."""
