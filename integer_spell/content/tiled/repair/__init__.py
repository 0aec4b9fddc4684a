"""Brings a map, its tilesets and its templates into one JSON map that pytiled-parser 2.2.9 reads correctly.

Each repair names the fault that it covers, and can go when the library mends that fault.
"""
