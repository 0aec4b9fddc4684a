"""The settings and the key bindings."""
