"""Masks and fields that cover the whole backdrop, one value to a pixel."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw

WIDTH, HEIGHT = 427, 240
CENTRE = WIDTH // 2

Mask = NDArray[Any]
Field = NDArray[Any]
Point = tuple[float, float]

Y, X = np.indices((HEIGHT, WIDTH))
EVERYWHERE = Y >= 0


def box(left: float, top: float, width: float, height: float) -> Mask:
    return (left <= X) & (left + width > X) & (top <= Y) & (top + height > Y)


def reach(x: float, y: float, across: float, down: float | None = None) -> Field:
    """Distance from a point, as a share of an ellipse's radii."""
    return np.sqrt(((X - x) / across) ** 2 + ((Y - y) / (down or across)) ** 2)


def oval(x: float, y: float, across: float, down: float | None = None) -> Mask:
    return reach(x, y, across + 0.4, (down or across) + 0.4) <= 1


def arch(x: float, top: float, half: float, bottom: float, *, pointed: bool = False) -> Mask:
    if pointed:
        spring = top + half * 1.41
        head = oval(x - half / 2, spring, half * 1.5) & oval(x + half / 2, spring, half * 1.5)
    else:
        spring = top + half
        head = oval(x, spring, half)
    return (head | ((abs(X - x) <= half) & (spring <= Y))) & (bottom > Y)


def polygon(*corners: Point) -> Mask:
    picture = Image.new("1", (WIDTH, HEIGHT))
    ImageDraw.Draw(picture).polygon([(round(x), round(y)) for x, y in corners], fill=1)
    return np.array(picture)


def strokes(paths: Sequence[Sequence[Point]], width: int = 1) -> Mask:
    picture = Image.new("1", (WIDTH, HEIGHT))
    for path in paths:
        ImageDraw.Draw(picture).line([(round(x), round(y)) for x, y in path], fill=1, width=width)
    return np.array(picture)


def line(*points: Point, width: int = 1) -> Mask:
    return strokes([points], width)


def shifted(values: Field, right: int, down: int) -> Field:
    """Move a field, repeating its border into the gap."""
    rows = np.clip(np.arange(HEIGHT) - down, 0, HEIGHT - 1)
    columns = np.clip(np.arange(WIDTH) - right, 0, WIDTH - 1)
    return values[rows][:, columns]


def grown(mask: Mask) -> Mask:
    return mask | shifted(mask, 1, 0) | shifted(mask, -1, 0) | shifted(mask, 0, 1) | shifted(mask, 0, -1)


def rim(mask: Mask) -> Mask:
    return mask & grown(~mask)


def ring_points(x: float, y: float, across: float, down: float, count: int, turn: float = 0) -> list[Point]:
    angles = (np.arange(count) / count + turn) * 2 * np.pi
    return [(round(x + across * np.sin(a), 3), round(y - down * np.cos(a), 3)) for a in angles]


def sigil(x: float, y: float, across: float, down: float, *, points: int, n: int) -> Mask:
    """The game's own emblem: on a ring of points, each j is joined to j times n."""
    ring = ring_points(x, y, across, down, points)
    return strokes([(ring[j], ring[j * n % points]) for j in range(points)]) | rim(oval(x, y, across, down))
