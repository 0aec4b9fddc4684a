"""The tiletype tiles: a tint that lets the art show through, under a symbol that needs no colour."""

from pathlib import Path

from PIL import Image

from assets.art.sheets.tilesets.canvas import SIZE, Canvas, read_grids
from assets.art.sheets.tilesets.layout import TILE_TYPES

_TINTS = dict(zip(TILE_TYPES, "7rGYm0dyp4oMYvehI", strict=True))
# Floor and wall cover most of a map, so they are the faintest. (tint, symbol)
_OPACITY = {"floor": (24, 110), "wall": (80, 110)}
_USUAL_OPACITY = (110, 225)


def symbol_tiles() -> dict[int, Image.Image]:
    grids = read_grids(Path(__file__).with_suffix(".txt"))
    tiles = {}
    for tile, name in enumerate(TILE_TYPES):
        tint, symbol = _OPACITY.get(name, _USUAL_OPACITY)
        tiles[tile] = Canvas().box(0, 0, SIZE, SIZE, _TINTS[name]).picture(tint)
        tiles[tile].alpha_composite(Canvas().centre(grids[name]).outline().picture(symbol))
    return tiles
