"""The leaf that a page is written on: mottled parchment, inside a border of flowering vine."""

import math
from functools import cache
from random import Random

import arcade
from PIL import Image, ImageChops, ImageDraw

from integer_spell.ui.base import theme
from integer_spell.ui.base.pictures import texture_of

SCALE = 2
# In pixels of art, from the leaf's edge.
_BORDER_STARTS, _BORDER_WIDTH = 2, 11
_REPEAT = 28
# From the most handled to the cleanest.
_TONES = ((232, 196, 146), (239, 209, 160), theme.PARCHMENT[:3], (248, 227, 187))
_PETALS = (theme.TEXT, theme.SKY, theme.TEXT, theme.PINK)


@cache
def vellum(width: int, height: int, ground: theme.Colour) -> arcade.Texture:
    """For a box of that size on the canvas. `ground` is the border's colour."""
    size = (width // SCALE, height // SCALE)
    leaf = _parchment(size)
    start, across, down = _BORDER_STARTS, size[0] - 2 * _BORDER_STARTS, size[1] - 2 * _BORDER_STARTS
    top, left = _vine(across, ground), _vine(down, ground).transpose(Image.Transpose.TRANSPOSE)
    far_x, far_y = (side - start - _BORDER_WIDTH for side in size)
    leaf.paste(top, (start, start))
    leaf.paste(top.transpose(Image.Transpose.FLIP_TOP_BOTTOM), (start, far_y))
    leaf.paste(left, (start, start))
    leaf.paste(left.transpose(Image.Transpose.FLIP_LEFT_RIGHT), (far_x, start))
    pen = ImageDraw.Draw(leaf)
    pen.rectangle((0, 0, size[0] - 1, size[1] - 1), outline=theme.BROWN)
    for x in (start, far_x):
        for y in (start, far_y):
            _draw_boss(pen, x + _BORDER_WIDTH // 2, y + _BORDER_WIDTH // 2)
    return texture_of(leaf, f"vellum/{size}/{ground}")


def _parchment(size: tuple[int, int]) -> Image.Image:
    dice = Random(0)

    def noise(grain: int) -> Image.Image:
        coarse = (size[0] // grain, size[1] // grain)
        image = Image.frombytes("L", coarse, dice.randbytes(coarse[0] * coarse[1]))
        return image.resize(size, Image.Resampling.BICUBIC)

    mottle = Image.blend(Image.blend(noise(40), noise(9), 0.35), noise(1), 0.18)
    wear = Image.radial_gradient("L").resize(size).point(lambda far: max(0, far - 140) * 3 // 4)
    tones = ImageChops.subtract(mottle, wear).point(lambda level: (level > 35) + (level > 80) + (level > 150))
    tones.putpalette([part for tone in _TONES for part in tone])
    return tones.convert("RGBA")


def _vine(length: int, ground: theme.Colour) -> Image.Image:
    """A whole number of waves, with a flower and two leaves in each hollow."""
    strip = Image.new("RGBA", (length, _BORDER_WIDTH), ground)
    pen, middle = ImageDraw.Draw(strip), _BORDER_WIDTH // 2
    waves = round(length / _REPEAT)
    pen.point(
        [(x, round(middle + 2.6 * math.sin(x / length * waves * math.tau))) for x in range(length)],
        theme.AMBER,
    )
    for hollow in range(2 * waves):
        x, side = round((hollow + 0.5) * length / (2 * waves)), 1 if hollow % 2 else -1
        y = middle + side
        pen.point([(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)], _PETALS[hollow % len(_PETALS)])
        pen.point((x, y), theme.GOLD)
        for way in (-1, 1):
            pen.point([(x + 4 * way, y + side), (x + 5 * way, y)], theme.GREEN)
            pen.point((x + 4 * way, y + 2 * side), theme.LIME)
    pen.line((0, 0, length, 0), theme.BRASS)
    pen.line((0, _BORDER_WIDTH - 1, length, _BORDER_WIDTH - 1), theme.AMBER)
    return strip


def _draw_boss(pen: ImageDraw.ImageDraw, x: int, y: int) -> None:
    pen.rectangle((x - 7, y - 7, x + 7, y + 7), theme.AMBER, theme.UMBER)
    pen.rectangle((x - 6, y - 6, x + 6, y + 6), outline=theme.GOLD)
    for reach, colour in ((5, theme.UMBER), (4, theme.RED), (1, theme.GOLD)):
        pen.polygon([(x - reach, y), (x, y - reach), (x + reach, y), (x, y + reach)], colour)
