"""From an integer to a magic, and what a magic does to its target."""
