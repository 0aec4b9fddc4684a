"""Each integer's sigil: its times table on a ring, and a polygon or circle for each prime factor."""

import math
from collections import Counter
from functools import lru_cache
from typing import NamedTuple

import arcade
from PIL import Image, ImageDraw

from integer_spell.arithmetic.primes import small_factors
from integer_spell.ui.base import theme
from integer_spell.ui.base.pictures import texture_of

Point = tuple[float, float]

# Sizes of ring with no small factor in common, so that neighbouring integers look unrelated.
_RING_SIZES = (23, 29, 31, 37, 41, 43, 47)
# Chosen by a remainder that no law uses, so the colour reveals no effect.
_COLOURS = (theme.GOLD, theme.SKY, theme.PINK, theme.LIME, theme.ICE, theme.TAN, theme.VIOLET)
_COLOUR_MODULUS = 61
_TABLE_RADIUS = 0.9
_MOST_POLYGONS = 5
_MOST_CORNERS = 13
_OVERSAMPLING = 3


class Stroke(NamedTuple):
    start: Point  # In the unit circle, y downwards.
    end: Point
    bold: bool


def sigil_colour(integer: int) -> theme.Colour:
    return _COLOURS[integer * 31 % _COLOUR_MODULUS % len(_COLOURS)]


@lru_cache(maxsize=6)
def strokes(integer: int) -> tuple[Stroke, ...]:
    """The sigil's lines, in the order in which they form."""
    points = _RING_SIZES[integer % 59 % len(_RING_SIZES)]
    lines = _polygon(48, 1, 1.0) + [line._replace(bold=False) for line in _polygon(48, 1, _TABLE_RADIUS)]
    for point in range(points):
        turn = point / points
        lines.append(Stroke(_at(turn, _TABLE_RADIUS), _at(turn, 1.0), bold=False))
        if (image := point * integer % points) != point:
            lines.append(Stroke(_at(turn, _TABLE_RADIUS), _at(image / points, _TABLE_RADIUS), bold=False))
    factors = Counter(small_factors(abs(integer)) if abs(integer) > 1 else ())
    # Each prime once before any repeats, so that a high power of two does not crowd out the rest.
    primes = [
        (prime, repeat) for repeat in range(_MOST_POLYGONS) for prime in factors if factors[prime] > repeat
    ]
    radius = _TABLE_RADIUS if factors and max(factors) <= _MOST_CORNERS else 0.62
    for prime, repeat in sorted(primes[:_MOST_POLYGONS], reverse=True):
        lines += _figure(prime, radius, turn=repeat / (2 * prime) + (0.5 if integer < 0 else 0))
        radius *= 0.68
    return tuple(lines)


@lru_cache(maxsize=48)
def sigil(integer: int, size: int = 32) -> arcade.Texture:
    """A spell's icon, `size` canvas pixels across."""
    side = size * _OVERSAMPLING
    coverage = Image.new("L", (side, side))
    pen = ImageDraw.Draw(coverage)
    radius = side / 2 - _OVERSAMPLING
    for line in sorted(strokes(integer), key=lambda line: line.bold):
        ends = [(side / 2 + x * radius, side / 2 + y * radius) for x, y in (line.start, line.end)]
        pen.line(ends, 255 if line.bold else 190, _OVERSAMPLING + 1 if line.bold else 1 + size // 64)
    image = Image.new("RGBA", coverage.size)
    ImageDraw.Draw(image).ellipse((0, 0, side - 1, side - 1), theme.INK)
    image.paste(sigil_colour(integer), mask=coverage)
    return texture_of(image.reduce(_OVERSAMPLING), f"sigil/{integer}/{size}")


def _figure(prime: int, radius: float, turn: float) -> list[Stroke]:
    if prime == 2:  # Two corners make only a line, so two is a lozenge.
        corners = [_at(turn + side / 4, radius * (0.45 if side % 2 else 1)) for side in range(4)]
        return [Stroke(corners[side - 1], corners[side], bold=True) for side in range(4)]
    if prime <= _MOST_CORNERS:
        return _polygon(prime, max(1, prime // 3 + (prime == 5)), radius, turn)
    # Too many corners to see: a circle, with a ray for each of the prime's low bits that is set.
    rays = [turn + bit / 12 for bit in range(12) if prime >> bit & 1]
    return _polygon(32, 1, radius) + [Stroke(_at(ray, radius), _at(ray, radius * 1.4), True) for ray in rays]


def _polygon(corners: int, skip: int, radius: float, turn: float = 0) -> list[Stroke]:
    return [
        Stroke(_at(turn + index / corners, radius), _at(turn + (index + skip) / corners, radius), bold=True)
        for index in range(corners)
    ]


def _at(turn: float, radius: float) -> Point:
    return radius * math.sin(turn * math.tau), -radius * math.cos(turn * math.tau)
