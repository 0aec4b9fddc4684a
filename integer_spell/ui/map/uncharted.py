"""What shows where the pair have seen nothing: squared paper, with sigils drawn faintly on it."""

from itertools import product

from PIL import Image, ImageDraw

from integer_spell.ui.base.sigil import strokes
from integer_spell.ui.map.world import TILE

SHEET_CELLS = 16
# How strongly each kind of line is drawn, of 255.
_RULING, _FINE, _BOLD = 95, 110, 215
# The integer, its place and its radius, in cells.
_SIGILS = (
    (30, 4, 4, 3.5),
    (7, 12, 2, 1.5),
    (12, 12, 11, 3),
    (5, 3, 13, 2),
    (11, 14.5, 5.5, 1),
    (6, 7, 9.5, 1),
)


def uncharted_sheet() -> Image.Image:
    """In shades of grey, at the size of the art. It repeats without a seam."""
    side = SHEET_CELLS * TILE
    sheet = Image.new("L", (side, side))
    pen = ImageDraw.Draw(sheet)
    dots = list(product(range(0, side, TILE), range(0, side, 2)))
    pen.point([*dots, *((y, x) for x, y in dots)], _RULING)
    for integer, x, y, radius in _SIGILS:
        for stroke in strokes(integer):
            ends = [((x + u * radius) * TILE, (y + v * radius) * TILE) for u, v in (stroke.start, stroke.end)]
            if stroke.bold or radius > 2:
                pen.line(ends, _BOLD if stroke.bold else _FINE)
    return sheet
