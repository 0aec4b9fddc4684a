"""Reads floors saved by Tiled.

`tidy` brings a map, its tilesets and its templates, in whatever form they were saved, into one
flat model. It and the modules under it make up for what pytiled-parser and arcade misread, and
know nothing of the game. From that model `floor` makes the rules' plan, and `artwork` the picture.
"""
