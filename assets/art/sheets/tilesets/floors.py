"""Each region's paving. A pattern draws in three tones, so special ground can relight the same stones."""

from collections.abc import Callable
from functools import cache
from math import hypot
from random import Random
from typing import NamedTuple

from assets.art.sheets.tilesets.canvas import SIZE, Canvas, points


class Tones(NamedTuple):
    dark: str
    body: str
    light: str


Pattern = Callable[[Tones, int], Canvas]

# (left, top, width, height) of the stones in each variant.
_FLAGSTONES = (
    ((0, 0, 10, 8), (10, 0, 6, 8), (0, 8, 6, 8), (6, 8, 10, 8)),
    ((0, 0, 7, 10), (7, 0, 9, 6), (0, 10, 7, 6), (7, 6, 9, 10)),
    ((0, 0, 16, 8), (0, 8, 9, 8), (9, 8, 7, 8)),
    ((0, 0, 8, 7), (8, 0, 8, 7), (0, 7, 16, 9)),
)
_BASALT_CENTRES = ((3, 3), (11, 6), (4, 12))


def planks(tones: Tones, variant: int) -> Canvas:
    canvas, random = Canvas(tones.body), Random(variant)
    for number, (top, height) in enumerate(((0, 5), (5, 6), (11, 5))):
        canvas.box(0, top + height - 1, SIZE, 1, tones.dark)
        x = random.randrange(2, 10)
        if number == variant % 4:
            canvas.box(x, top, 1, height, tones.dark).box(x + 1, top, 4, 1, tones.light)
            canvas[x + 2, top + 2] = tones.dark
        elif random.random() < 0.35:
            canvas.box(x, top + 2, random.randint(2, 4), 1, tones.dark)
    return canvas


def plates(tones: Tones, variant: int) -> Canvas:
    canvas = Canvas(tones.body).box(0, 15, SIZE, 1, tones.dark).box(15, 0, 1, SIZE, tones.dark)
    for x, y in ((2, 2), (12, 2), (2, 11), (12, 11)):
        canvas[x, y], canvas[x, y + 1] = tones.light, tones.dark
    if variant % 4 == 3:
        for x, y in ((5, 5), (9, 5), (5, 9), (9, 9)):
            canvas[x, y + 1] = canvas[x + 1, y] = tones.dark
    elif variant % 4 == 2:
        canvas.box(4, 0, 7, 1, tones.light)
    return canvas


def lozenges(tones: Tones, variant: int) -> Canvas:
    canvas, random = Canvas(tones.body), Random(variant)
    for x, y in points():
        if abs(x - 8) + abs(y - 8) == 8:
            canvas[x, y] = tones.dark
    x, y = random.randint(4, 6), random.randint(7, 9)
    for _ in range(variant % 4 * 2):
        canvas[x, y] = tones.light
        x, y = x + 1, y - (random.random() < 0.6)
    return canvas


def flagstones(tones: Tones, variant: int) -> Canvas:
    canvas, random = Canvas(tones.dark), Random(variant)
    for left, top, width, height in _FLAGSTONES[variant % 4]:
        canvas.box(left, top, width - 1, height - 1, tones.body)
        canvas[left + random.choice((0, width - 2)), top + height - 2] = tones.dark
        if random.random() < 0.4:
            canvas.box(left + 1, top, random.randint(2, 4), 1, tones.light)
    return canvas


def tomb_slabs(tones: Tones, variant: int) -> Canvas:
    canvas, random = Canvas(tones.body), Random(variant)
    for x, y in points():
        across, down = min(x, 14 - x), min(y, 14 - y)
        canvas[x, y] = tones.dark if min(across, down) < 0 or across + down < 2 else tones.body
    canvas.box(2, 0, random.randint(2, 7), 1, tones.light)
    for _ in range(variant % 4):
        canvas.box(random.randint(3, 10), random.randint(3, 11), 2, 1, tones.dark)
    return canvas


def basalt(tones: Tones, variant: int) -> Canvas:
    canvas = Canvas(tones.body)
    for x, y in points():
        if _column(x, y) != _column(x + 1, y) or _column(x, y) != _column(x, y + 1):
            canvas[x, y] = tones.dark
    if variant % 4:
        x, y = _BASALT_CENTRES[variant % 4 - 1]
        canvas.box(x - 2, y - 2, 3, 1, tones.light)
    return canvas


def ruled_marble(tones: Tones, variant: int) -> Canvas:
    canvas, random = Canvas(tones.body), Random(variant)
    x, y = random.randint(1, 6), random.randint(8, 13)
    for _ in range(3 + variant % 4 * 2):
        canvas[x, y] = tones.light
        x, y = x + 1, y - random.choice((0, 1, 1))
    # The rules stop short of where they would cross.
    canvas.box(2, 0, 11, 1, tones.light).box(0, 2, 1, 11, tones.light)
    return canvas.box(1, 15, 13, 1, tones.dark).box(15, 1, 1, 13, tones.dark)


@cache
def _column(x: int, y: int) -> tuple[int, int]:
    """The centre of the basalt column that a pixel belongs to: the nearest, wrapping round the tile."""
    shifts = (-SIZE, 0, SIZE)
    centres = ((left + dx, top + dy) for left, top in _BASALT_CENTRES for dx in shifts for dy in shifts)
    return min(centres, key=lambda centre: hypot(centre[0] - x, centre[1] - y))
