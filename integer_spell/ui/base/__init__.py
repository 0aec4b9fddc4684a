"""Geometry, colours, text, pictures and routes: what every other layer may use."""
