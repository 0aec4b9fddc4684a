"""Draws every widget of a frame as one batch of quads."""
