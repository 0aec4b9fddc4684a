"""The pixel frames of panels, buttons and fields. The middle row and column of each grid stretch."""

from functools import cache
from typing import Literal

from PIL import Image

from integer_spell.ui.base import theme

Frame = Literal["panel", "plain", "parchment", "well", "well_lit", "button", "button_lit", "key", "tip"]

_COLOURS = {
    ".": (0, 0, 0, 0), "0": theme.INK, "1": theme.NIGHT, "2": theme.SLATE, "3": theme.STEEL,
    "4": theme.DISABLED, "b": theme.UMBER, "c": theme.BROWN, "d": theme.BRASS, "e": theme.TAN,
    "f": theme.PARCHMENT, "y": theme.AMBER, "Y": theme.GOLD, "n": theme.NAVY, "m": theme.BLUE,
}  # fmt: skip

# Only the left half and the middle column: frames are symmetrical.
_HALVES: dict[Frame, str] = {
    "panel": """
        .000...  0YYy000  0Y0yddd  0yyy222  .0d2111  .0d1111  .0d1111
        .0c1111  .0c1111  0yyy111  0y0dccc  0ddd000  .000...
    """,
    "plain": ".00 033 031 021 022 .00",
    "parchment": """
        ..bbbb  .bdeee  bdefff  befeff  beffff  beffff
        beffff  befeff  bdefff  bcdeee  .bcddd  ..bbbb
    """,
    "well": ".33 300 300 300 .33",
    "well_lit": ".yy y00 y00 y00 .yy",
    "button": ".000 0344 0322 0322 0322 0211 .000",
    "button_lit": ".yYY ymmm ynnn ynnn ynnn y111 .ddd",
    "key": ".44 433 433 422 .22",
    "tip": ".dd d00 d00 d00 .dd",
}
# Canvas pixels to a pixel of the grid. Small parts take a finer line.
FRAME_SCALES: dict[Frame, int] = dict.fromkeys(_HALVES, 2) | {"panel": 3, "parchment": 3, "plain": 3}


@cache
def frame_image(frame: Frame) -> Image.Image:
    rows = [half + half[-2::-1] for half in _HALVES[frame].split()]
    image = Image.new("RGBA", (len(rows[0]), len(rows)))
    image.putdata([_COLOURS[code] for row in rows for code in row])
    return image
