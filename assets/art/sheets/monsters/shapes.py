"""Outlines written as text, and the pixel masks they cover.

A path is points parted by spaces: `x,y`, or `x,y,radius` along a limb. The curve runs smoothly through
every point, except that a trailing `!` makes a corner.
"""

from itertools import pairwise

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw

Mask = NDArray[np.bool_]
Points = NDArray[np.float64]

_OVERSAMPLE = 4
_STEPS = np.linspace(0, 1, 10, endpoint=False)[:, None]


def corners(path: str) -> Points:
    return np.array([[float(number) for number in word.rstrip("!").split(",")] for word in path.split()])


def curve(path: str, closed: bool = False) -> Points:
    """Sample a Catmull-Rom spline through the path."""
    points = corners(path)
    slopes = (np.roll(points, -1, axis=0) - np.roll(points, 1, axis=0)) / 2
    slopes[[word.endswith("!") for word in path.split()]] = 0
    order = [*range(len(points)), 0] if closed else list(range(len(points)))
    if not closed:
        slopes[0], slopes[-1] = points[1] - points[0], points[-1] - points[-2]
    t = _STEPS
    ease = t * t * (3 - 2 * t)
    spans = [
        points[a] + (points[b] - points[a]) * ease + t * (1 - t) * (slopes[a] * (1 - t) - slopes[b] * t)
        for a, b in pairwise(order)
    ]
    return np.vstack([*spans, points[order[-1]]])


def around(x: float, y: float, across: float, down: float, count: int = 48, start: float = 0) -> Points:
    """Points spaced evenly round an ellipse, clockwise from `start` degrees past three o'clock."""
    angles = np.radians(start + np.arange(count) * 360 / count)
    points = np.column_stack([x + across * np.cos(angles), y + down * np.sin(angles)])
    return points.round(4).astype(np.float64)


def _cover(size: int, polygons: list[Points]) -> Mask:
    large = Image.new("L", (size * _OVERSAMPLE,) * 2)
    pen = ImageDraw.Draw(large)
    for polygon in polygons:
        pen.polygon([(x, y) for x, y in np.round(polygon * _OVERSAMPLE - 0.49).tolist()], fill=255)
    return np.asarray(large.reduce(_OVERSAMPLE)) > 132


def inside(size: int, outline: Points) -> Mask:
    return _cover(size, [outline])


def along(size: int, spine: Points) -> Mask:
    """The pixels covered by a circle that moves along the spine, changing its radius."""
    fine = np.vstack([np.linspace(a, b, 4) for a, b in pairwise(spine)])
    rows, columns = np.mgrid[:size, :size] + 0.5
    reach = (columns[..., None] - fine[:, 0]) ** 2 + (rows[..., None] - fine[:, 1]) ** 2
    return np.asarray((reach <= fine[:, 2] ** 2 + 1e-6).any(axis=2))


def stroke(points: Points) -> list[tuple[int, int]]:
    """A line one pixel wide, without the doubled corners that make pixel curves look lumpy."""
    fine = np.vstack([np.linspace(a, b, int(abs(b - a).max() * 2) + 2) for a, b in pairwise(points)])
    line: list[tuple[int, int]] = []
    for x, y in np.floor(fine + 0.5001).astype(int).tolist():
        if line and line[-1] == (x, y):
            continue
        if len(line) > 1 and abs(line[-2][0] - x) == 1 == abs(line[-2][1] - y):
            line.pop()
        line.append((x, y))
    return line


def moved(mask: Mask, right: int, down: int) -> Mask:
    margin = max(abs(right), abs(down))
    rows, columns = mask.shape
    return np.pad(mask, margin)[margin - down :, margin - right :][:rows, :columns]


def rim(mask: Mask) -> Mask:
    """The pixels that touch the mask from outside."""
    return (moved(mask, 1, 0) | moved(mask, -1, 0) | moved(mask, 0, 1) | moved(mask, 0, -1)) & ~mask
