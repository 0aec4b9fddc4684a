"""Things that several monsters have."""

import numpy as np

from assets.art.sheets.monsters.canvas import Canvas
from assets.art.sheets.monsters.shapes import around, corners

_FLAME = "0,0 -.9,-.18 -.95,-.45 -.75,-.72! -.35,-.55 -.2,-.8 .3,-1! .3,-.72 .8,-.48 .9,-.18"


def flame(c: Canvas, x: float, y: float, width: float, height: float, t: int, colours: str = "oyY7") -> None:
    """Nested flames with their base at (x, y), which lean the other way in the second frame."""
    for layer, colour in enumerate(colours):
        scale = 1 - layer / (len(colours) + 0.4)
        points = corners(_FLAME) * [width * scale * (-1 if t else 1), height * scale] + [x, y - layer * 0.4]
        marks = ["!" * word.endswith("!") for word in _FLAME.split()]
        c.blob(" ".join(f"{px},{py}{mark}" for (px, py), mark in zip(points, marks, strict=True)), colour)


def gear(c: Canvas, x: float, y: float, radius: float, teeth: int, t: int, material: str) -> None:
    """A cog, which moves on half a tooth between frames."""
    start = t * 180 / teeth
    tips, roots = (around(x, y, r, r, teeth * 8, start) for r in (radius, radius - min(3, radius * 0.36)))
    c.plate(np.where((np.arange(teeth * 8) % 8 < 4)[:, None], tips, roots), material)
    c.ball(x, y, radius * 0.36, radius * 0.36, material[0])


def plumes(c: Canvas, root: str, tips: str, width: float, material: str, tip_material: str = "") -> None:
    """A fan of feathers from one root, each overlapping the one before."""
    base = corners(root)[0]
    for tip in corners(tips):
        x, y = base + (tip - base) * 0.62
        c.limb(f"{base[0]},{base[1]},{width / 2} {x},{y},{width} {tip[0]},{tip[1]},.7", material)
        if tip_material:
            reach = float(np.hypot(*(tip - base))) * 0.28
            c.patch(
                " ".join(f"{px},{py}" for px, py in around(tip[0], tip[1], reach, reach, 6)), tip_material
            )


def twinkle(c: Canvas, path: str, colour: str) -> None:
    c.dots(path, f".{colour}. {colour}7{colour} .{colour}.", glowing=True)


def bubble(c: Canvas, x: float, y: float, radius: float) -> None:
    c.ring(x, y, radius, radius, 1.2, "mMMII")
    c.stamp(x - radius * 0.55, y - radius * 0.55, ".7 7." if radius > 4 else "7", glowing=True)
