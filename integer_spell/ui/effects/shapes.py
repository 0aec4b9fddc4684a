"""Visuals made of blocks, lines and icons. Blocks keep to the art's pixel grid."""

import math
from functools import lru_cache
from itertools import pairwise
from random import Random

from msgspec import Struct

from integer_spell.ui.effects.layer import Point, between, fading
from integer_spell.ui.effects.motions import Motion
from integer_spell.ui.kit import Box, Painter, ease_out, picture, theme

# For show only: the run's own dice are never touched.
_RANDOM = Random(0)
_JITTERS = tuple(_RANDOM.random() for _ in range(64))
Ramp = tuple[theme.Colour, ...]


def _square(x: float, y: float, side: float) -> Box:
    grid = theme.PIXEL
    return Box(x // grid * grid - side / 2, y // grid * grid - side / 2, side, side)


class Particles(Struct, frozen=True):
    """Many small icons, or blocks whose colour runs through a ramp as they age."""

    motion: Motion
    look: Ramp | str
    count: int = 18
    size: float = 12
    radius: float = 80
    seconds: float = 0.65
    centre: Point = (0, 0)

    def paint(self, painter: Painter, progress: float) -> None:
        (x, y), look, motion, count, radius = self.centre, self.look, self.motion, self.count, self.radius
        seeds = _seeds(count, int(x) % len(_JITTERS))
        if isinstance(look, str):
            icon, tint = picture(look), theme.faded(theme.UNTINTED, fading(progress))
            for order, jitter in seeds:
                dx, dy = motion(progress, order, jitter)
                painter.picture(icon, _square(x + dx * radius, y + dy * radius, self.size), tint)
            return
        size, half, blocks = self.size * fading(progress, 0.3), len(look) / 2, []
        for order, jitter in seeds:
            dx, dy = motion(progress, order, jitter)
            colour = look[int((progress + jitter) * half)]
            blocks.append((x + dx * radius, y + dy * radius, size * (1.3 - jitter), colour))
        painter.blocks(blocks)


@lru_cache(maxsize=16)
def _seeds(count: int, first: int) -> list[tuple[float, float]]:
    """Each particle's share of the count, and its random number."""
    return [((index + 0.5) / count, _JITTERS[(index + first) % len(_JITTERS)]) for index in range(count)]


class Ring(Struct, frozen=True):
    """A polygon that grows or shrinks between two radii."""

    colour: theme.Colour
    radii: tuple[float, float] = (20, 110)
    corners: int = 16
    squash: float = 1
    seconds: float = 0.45
    centre: Point = (0, 0)

    def paint(self, painter: Painter, progress: float) -> None:
        radius = self.radii[0] + (self.radii[1] - self.radii[0]) * ease_out(progress)
        colour = theme.faded(self.colour, fading(progress, 0.4))
        polygon(painter, self.centre, radius, self.corners, colour, 9 - 6 * progress, self.squash)


class Rays(Struct, frozen=True):
    colour: theme.Colour
    count: int = 8
    radius: float = 120
    tilt: float = 0
    seconds: float = 0.4
    centre: Point = (0, 0)

    def paint(self, painter: Painter, progress: float) -> None:
        (x, y), tail, head = self.centre, progress * self.radius, ease_out(progress) * self.radius
        rays = []
        for index, (dx, dy) in enumerate(_spokes(self.count, self.tilt)):
            if index % 2 and self.count > 6:
                dx, dy = 0.65 * dx, 0.65 * dy
            rays.append(((x + dx * tail, y + dy * tail), (x + dx * head, y + dy * head)))
        painter.lines(rays, self.colour, 9 - 6 * progress)


class Slash(Struct, frozen=True):
    colour: theme.Colour
    lean: float = 1
    length: float = 70
    seconds: float = 0.28
    centre: Point = (0, 0)

    def paint(self, painter: Painter, progress: float) -> None:
        x, y = self.centre
        start, end = (
            (x + self.lean * self.length, y - self.length),
            (x - self.lean * self.length, y + self.length),
        )
        tail, head = between(start, end, progress**2), between(start, end, ease_out(min(1, 2 * progress)))
        painter.line(tail, head, self.colour, 15 * (1 - progress))
        painter.line(tail, head, theme.TEXT, 6 * (1 - progress))


class Emblem(Struct, frozen=True):
    """One icon that swells and fades."""

    picture: str
    spin: float = 0
    seconds: float = 0.55
    centre: Point = (0, 0)

    def paint(self, painter: Painter, progress: float) -> None:
        tint = theme.faded(theme.UNTINTED, fading(progress, 0.45))
        scale = round(3 + 4 * ease_out(progress))
        painter.picture(self.picture, Box(*self.centre, 0, 0), tint, scale=scale, angle=self.spin * progress)


class Missile(Struct, frozen=True):
    """A comet, or a thrown picture, on an arc from one point to another."""

    start: Point
    end: Point
    look: Ramp | str
    seconds: float = 0.22

    def paint(self, painter: Painter, progress: float) -> None:
        if isinstance(self.look, str):
            painter.picture(self.look, _square(*self.at(progress), 48), angle=360 * progress)
            return
        painter.blocks(
            (*self.at(share), 27 - 2 * step, self.look[step * len(self.look) // 12])
            for step in reversed(range(12))
            if (share := progress - step * 0.03) >= 0
        )

    def at(self, share: float) -> Point:
        x, y = between(self.start, self.end, share)
        return x, y - 200 * share * (1 - share)


def on_circle(centre: Point, radius: float, turn: float) -> Point:
    """Turns are counted clockwise from the top."""
    angle = turn * math.tau
    return centre[0] + radius * math.sin(angle), centre[1] - radius * math.cos(angle)


def polygon(
    painter: Painter, centre: Point, radius: float, corners: int, colour: theme.Colour, width: float,
    squash: float = 1,
) -> None:  # fmt: skip
    if squash == 1:
        painter.polygon(centre, radius, corners, colour, width)
        return
    x, y = centre
    points = [(x + radius * dx, y + radius * dy * squash) for dx, dy in _spokes(corners)]
    painter.lines(pairwise([points[-1], *points]), colour, width)


@lru_cache(maxsize=32)
def _spokes(count: int, tilt: float = 0) -> list[Point]:
    return [on_circle((0, 0), 1, tilt + spoke / count) for spoke in range(count)]
