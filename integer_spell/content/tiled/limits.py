"""How much a floor may ask of the game. Each limit is far above what a real floor needs."""

from collections import Counter

from integer_spell.content.tiled.problems import LimitError

MEGABYTE = 1024 * 1024

LARGEST_FILE = 4 * MEGABYTE
LARGEST_IMAGE_FILE = 32 * MEGABYTE
# Of the map, its tilesets and its templates together.
MOST_TEXT = 16 * MEGABYTE
# Of those again: XML tags and JSON objects, each of which takes time to repair.
MOST_ENTRIES = 131072
MOST_TILESETS = 64
MOST_TEMPLATES = 256
# Used or not, since each has to be looked for.
MOST_IMAGES = 16384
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

_TOTALS = {
    "text": (MOST_TEXT, "the map, its tilesets and its templates are over the limit of {:,} bytes"),
    "entries": (MOST_ENTRIES, "the floor's files hold more entries than the limit of {:,}"),
    "layers": (MOST_LAYERS, "the map has more layers than the limit of {}"),
    "tile data": (MOST_TILE_DATA, "the tile layers are over the limit of {:,} bytes when decompressed"),
    "objects": (MOST_OBJECTS, "the map has more objects than the limit of {}"),
    "templates": (MOST_TEMPLATES, "the map uses more templates than the limit of {}"),
    "images": (MOST_IMAGES, "the tilesets name more images than the limit of {}"),
    "details": (MOST_DETAILS, "the objects have more properties and points than the limit of {}"),
    "object text": (MOST_DETAIL_TEXT, "the objects hold more text than the limit of {:,} characters"),
    "image pixels": (MOST_PIXELS, "the floor's images are over the limit of {:,} pixels"),
    "pictures": (MOST_PICTURES, "the floor has more tiles and frames than the limit of {}"),
    "picture pixels": (MOST_PIXELS, "the floor's pictures are over the limit of {:,} pixels"),
}


class Budget:
    """Adds up what one reading of a floor asks for."""

    def __init__(self) -> None:
        self._spent = Counter[str]()

    def spend(self, what: str, amount: int = 1) -> None:
        most, message = _TOTALS[what]
        self._spent[what] += amount
        if self._spent[what] > most:
            raise LimitError(message.format(most))
