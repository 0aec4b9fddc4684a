"""The exploration view: the floor, and everything that the pair do on it."""
