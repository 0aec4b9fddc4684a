"""The exploration screen: the floor, and everything that the pair do on it."""
