"""The icon of the window and the program: 17 on a sigil, bold enough to read in a task bar."""

import math

from PIL import Image, ImageDraw

from assets.art.palette import PALETTE
from assets.art.pixels import IMAGES
from assets.art.sheets.numerals import GLYPHS, outlined

SIDE, SCALE = 64, 4
MIDDLE = (SIDE - 1) / 2
# From the rim inwards: each disc's radius, and its colour on the lit side and on the shaded one.
DISCS = ((32, "00"), (30.5, "Yy"), (29, "yc"), (27, "00"), (26, "n2"), (22, "nn"))
STAR_POINTS, STAR_RADIUS = 7, 25


def _medal() -> Image.Image:
    medal = Image.new("RGBA", (SIDE, SIDE))
    for radius, sides in DISCS:
        for y in range(SIDE):
            for x in range(SIDE):
                if math.hypot(x - MIDDLE, y - MIDDLE) <= radius:
                    medal.putpixel((x, y), PALETTE[sides[x + y >= SIDE]])
    return medal


def _draw_star(medal: Image.Image) -> None:
    turns = (math.tau * 2 * point / STAR_POINTS for point in range(STAR_POINTS))
    corners = [
        (round(MIDDLE + STAR_RADIUS * math.sin(turn)), round(MIDDLE - STAR_RADIUS * math.cos(turn)))
        for turn in turns
    ]
    pen = ImageDraw.Draw(medal)
    pen.polygon(corners, outline=PALETTE["M"])
    for x, y in corners:
        pen.rectangle((x - 1, y - 1, x + 1, y + 1), PALETTE["I"])


def build() -> None:
    icon = _medal()
    _draw_star(icon)
    for digit, left in (("1", 9), ("7", 30)):
        glyph = outlined(GLYPHS[digit])
        icon.alpha_composite(glyph.resize((24, 30), Image.Resampling.NEAREST), (left, 17))
    icon.resize((SIDE * SCALE,) * 2, Image.Resampling.NEAREST).save(IMAGES / "window_icon.png", optimize=True)
