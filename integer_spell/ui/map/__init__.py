"""Draws a floor: its tiles, light, props and figures."""
