"""Puts the canvas in the window, and draws every widget of a frame as one batch of quads."""
