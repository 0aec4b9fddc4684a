"""The last marble, over a void ruled like a page. Gates, steps and curves all close on one point of light."""

import numpy as np

from assets.art.sheets.backdrops.masonry import roundness
from assets.art.sheets.backdrops.scene import BRASS, DUSK, MARBLE, Scene
from assets.art.sheets.backdrops.shapes import (
    CENTRE,
    EVERYWHERE,
    X,
    Y,
    arch,
    box,
    grown,
    line,
    oval,
    polygon,
    reach,
    rim,
    shifted,
)
from assets.art.sheets.backdrops.textures import (
    FLOOR,
    FLOOR_TOP,
    GROUND_X,
    GROUND_Y,
    blocks,
    chance,
    clouds,
    joints,
)

POINT_Y = 50
SLAB = 36


def void(scene: Scene) -> None:
    ruled = ((X - CENTRE) % 12 == 0) | ((Y - POINT_Y) % 12 == 0)
    scene.paint(EVERYWHERE, DUSK, ruled * 0.9)
    scene.light(CENTRE, POINT_Y, (190, 85), 2.3)
    scene.paint((Y == POINT_Y) & (X % 4 < 2), BRASS, 3)
    for side in (-1, 1):
        for area, level in ((1500, 2.4), (620, 4.2)):
            curve = [(CENTRE + side * run, POINT_Y - area / run) for run in range(10, 220, 3)]
            scene.paint(line(*curve), BRASS, level)


def gates(scene: Scene) -> None:
    """Each gate, and the step under it, is two thirds the size of the one before."""
    # Whole powers, since numpy's last digit differs between processors and would move an edge.
    for scale in (2**far / 3**far for far in range(5, -1, -1)):
        half, top, foot = 27 * scale, POINT_Y - 30 * scale, POINT_Y + 30 * scale
        thick = max(1, 6 * scale)
        gate = arch(CENTRE, top - thick, half + thick, foot) & ~arch(CENTRE, top, half, foot)
        step = (abs(X - CENTRE) <= half + thick * 2) & (foot <= Y) & (foot + max(1, 4 * scale) > Y)
        if scale > 0.4:
            scene.solid(gate | step, MARBLE, 5.2 - scale * 0.6)
            scene.paint(gate & grown(arch(CENTRE, top, half, foot)), BRASS, 5)
        else:
            scene.paint(gate | step, BRASS, 6.6 - scale * 5)
    scene.paint(oval(CENTRE, POINT_Y, 2), BRASS, 7)


def cantor_pier(scene: Scene, left: int) -> None:
    """A pier that loses its middle third at each course, until there is only dust."""
    lefts, bottom = [left], FLOOR_TOP + 4
    for width, height in ((81, 9), (27, 24), (9, 22), (3, 18), (1, 14)):
        bottom -= height
        for x in lefts:
            shaft = box(x, bottom, width, height)
            if width > 1:
                scene.solid(shaft, MARBLE, 3.9 + roundness(X - x - width / 2, width / 2) * 0.6)
                scene.paint(box(x, bottom, width, 2), BRASS, 5.6 - (Y - bottom) * 1.6)
            else:
                scene.paint(shaft & (chance(X, Y) < (Y - bottom) / height + 0.2), BRASS, 5)
        lefts = [x + third * width // 3 for x in lefts for third in (0, 2)]


def sierpinski(scene: Scene, x: int, top: int) -> None:
    """Pascal's triangle with its even numbers left out, hanging in the air."""
    row = Y - top
    place = (X - x + row // 2).clip(-1)
    odd = (row >= 0) & (row < 32) & (place >= 0) & ((place // 2 & row // 2) == place // 2)
    scene.paint(shifted(odd, 1, 1), MARBLE, 2)
    scene.paint(odd, MARBLE, 6.4 - row / 16)


def pavement(scene: Scene) -> None:
    slabs = blocks(GROUND_X / SLAB + 0.5, GROUND_Y / 27, 0)
    veins = abs(clouds(46, 13, 9) + chance(slabs) * 0.2 - 0.6) < 0.012
    scene.paint(FLOOR, MARBLE, 4 + (chance(slabs) - 0.5) * 0.3 + veins * 0.6)
    scene.paint(FLOOR & joints(slabs), BRASS, 4.3)
    # Squares, each on the midpoints of the one before.
    corners = [(-150.0, 98.0), (150.0, 98.0), (150.0, 168.0), (-150.0, 168.0)]
    for turn in range(7):
        square = polygon(*((CENTRE + x * y / 140, y) for x, y in corners))
        scene.paint(square, MARBLE, 3.1 + turn % 2 * 0.9 + veins * 0.5)
        scene.paint(rim(square), BRASS, 4.8)
        pairs = zip(corners, corners[1:] + corners[:1], strict=True)
        corners = [((x + next_x) / 2, (y + next_y) / 2) for (x, y), (next_x, next_y) in pairs]
    scene.paint(Y == FLOOR_TOP, BRASS, 5.6)
    scene.shade(FLOOR, np.clip(1 - reach(CENTRE, FLOOR_TOP, 120, 22), 0, 1) * 1.6)


def draw() -> Scene:
    scene = Scene()
    void(scene)
    gates(scene)
    pavement(scene)
    for side in (-1, 1):
        cantor_pier(scene, CENTRE - 40 + side * 158)
        sierpinski(scene, CENTRE + side * 80, 42)
    scene.vignette(1.5)
    return scene
