"""Reads floors saved by Tiled.

pytiled-parser's `TiledMap` is the one model of a map, and `repair` readies a map's files for it.
From that model `floor` makes the rules' plan, and `artwork` what `arcade.TileMap` draws.
"""
