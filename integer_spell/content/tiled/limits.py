"""How much a floor may ask of the game. Each limit is far above what a real floor needs."""

MEGABYTE = 1024 * 1024

LARGEST_FILE = 4 * MEGABYTE
LARGEST_IMAGE_FILE = 32 * MEGABYTE
# Of the map, its tilesets and its templates together.
MOST_TEXT = 16 * MEGABYTE
MOST_TILESETS = 64
MOST_TEMPLATES = 256
MOST_LAYERS = 256
MOST_OBJECTS = 4096
# Of all objects together, with their templates filled in: properties and points, and their text.
MOST_DETAILS = 32768
MOST_DETAIL_TEXT = 4 * MEGABYTE
# Of one object, tile or map.
MOST_PROPERTIES = 1024
# Of groups in groups, and of properties in properties.
DEEPEST_NESTING = 16
# Of all tile layers together, at four bytes a cell.
MOST_TILE_DATA = MEGABYTE
LONGEST_IMAGE_SIDE = 4096
# Of the images that a floor uses, and again of the pieces that are cut from them.
MOST_PIXELS = 2 * 4096 * 4096
MOST_PICTURES = 4096
LARGEST_TILE = 1024
# Finding a condition's answers takes a search.
MOST_REQUIREMENTS = 32
