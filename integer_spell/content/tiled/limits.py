"""How much a floor may ask of the game. Each limit is far above what a real floor needs."""

from collections import Counter

from integer_spell.content.tiled.problems import LimitError

MEBIBYTE = 1024 * 1024

LARGEST_FILE = 4 * MEBIBYTE
LARGEST_IMAGE_FILE = 32 * MEBIBYTE
# Of one object, tile or map.
MOST_PROPERTIES = 1024
# Of groups in groups, and of properties in properties.
DEEPEST_NESTING = 16
LONGEST_IMAGE_SIDE = 4096
LARGEST_TILE = 1024

_TOTALS = {
    "text": (16 * MEBIBYTE, "the map, its tilesets and its templates are over the limit of {:,} bytes"),
    # XML tags and JSON objects, each of which takes time to repair.
    "entries": (131072, "the floor's files hold more entries than the limit of {:,}"),
    "tilesets": (64, "the map has more tilesets than the limit of {}"),
    "layers": (256, "the map has more layers than the limit of {}"),
    "tile data": (MEBIBYTE, "the tile layers are over the limit of {:,} bytes when decompressed"),
    "objects": (4096, "the map has more objects than the limit of {}"),
    "templates": (256, "the map uses more templates than the limit of {}"),
    # Used or not, since each has to be looked for.
    "images": (16384, "the tilesets name more images than the limit of {}"),
    # These two count each object with its template filled in.
    "details": (32768, "the objects have more properties and points than the limit of {}"),
    "object text": (4 * MEBIBYTE, "the objects hold more text than the limit of {:,} characters"),
    "image pixels": (2 * 4096**2, "the floor's images are over the limit of {:,} pixels"),
    "pictures": (4096, "the floor has more tiles and frames than the limit of {}"),
    "picture pixels": (2 * 4096**2, "the floor's pictures are over the limit of {:,} pixels"),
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
