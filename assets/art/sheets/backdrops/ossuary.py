"""Niches of skulls, a tomb, and candles in the gloom."""

import numpy as np

from assets.art.sheets.backdrops import masonry
from assets.art.sheets.backdrops.scene import CRYPT, DUSK, STONE, Scene
from assets.art.sheets.backdrops.shapes import CENTRE, X, Y, box, line, oval, polygon, reach, rim
from assets.art.sheets.backdrops.textures import (
    FLOOR,
    GROUND_X,
    GROUND_Y,
    blocks,
    chance,
    clouds,
    cobbles,
    joints,
    relief,
)

# Brightness levels instead of colours, so that candlelight can change them.
SKULL_ROWS = "004554300 045554430 055444430 050040030 040040020 004404300 003434200 000000000"
SKULL = np.array([list(row) for row in SKULL_ROWS.split()], dtype=int)


def niche(scene: Scene, x: int) -> None:
    opening = masonry.archway(scene, x, 32, 22, 76, CRYPT, 2.7)
    row = (Y - 4) // 8
    across = X - x + 4 + row % 2 * 4
    bone = SKULL[(Y - 4) % 8, across % 9] * (0.72 + chance(across // 9, row) * 0.3)
    scene.paint(opening, STONE, bone * (chance(across // 9, row, 3) > 0.08) - np.clip((50 - Y) / 14, 0, 2))
    scene.solid(box(x - 29, 76, 59, 3), CRYPT, 3.2)


def tomb(scene: Scene) -> None:
    """A sarcophagus below a large horned skull."""
    opening = masonry.archway(scene, CENTRE, 24, 38, 85, CRYPT, 2.9)
    scene.paint(opening, DUSK, 0.6)
    scene.light(CENTRE, 62, (52, 46), 3)
    for side in (-1, 1):
        horn = oval(CENTRE + side * 19, 41, 13, 11) & ~oval(CENTRE + side * 18, 36, 11, 10)
        scene.solid(horn, STONE, 4 - (X % 4 == 0) * 0.8)
    skull = oval(CENTRE, 46, 15, 13) | oval(CENTRE, 55, 16, 4) | box(CENTRE - 9, 55, 19, 11)
    scene.solid(skull, STONE, 5.9 - reach(CENTRE - 4, 42, 15))
    for side in (-1, 1):
        scene.paint(oval(CENTRE + side * 7, 50, 4) & (49 - abs(X - CENTRE) * 0.35 < Y), STONE, -1)
        scene.paint(oval(CENTRE + side * 7, 51, 1), DUSK, 5.5)
    nose = polygon((CENTRE, 54), (CENTRE - 2, 58), (CENTRE + 2, 58))
    teeth = box(CENTRE - 8, 62, 17, 4) & ((X - CENTRE) % 3 == 0)
    scene.paint(nose | teeth | line((217, 34), (215, 38), (218, 41), (217, 43)), STONE, 1)
    scene.solid(box(CENTRE - 24, 73, 49, 14), CRYPT, 2.7 - rim(box(CENTRE - 20, 76, 41, 8)))
    scene.solid(box(CENTRE - 27, 69, 55, 4) | box(CENTRE - 27, 86, 55, 3), CRYPT, 3.4)


def draw() -> Scene:
    scene = Scene()
    masonry.wall(scene, CRYPT, 1.9)
    cracks = joints(cobbles(X / 34, Y / 12, 5)) & (clouds(30, 14) > 0.6)
    slabs = blocks((GROUND_X + GROUND_Y) / 42, (GROUND_Y - GROUND_X) / 42, 0)
    masonry.floor(scene, CRYPT, 1.9 + relief(slabs, variety=0.5, depth=0.8) - cracks * 0.9)
    for x in (36, 120, 306, 390):
        niche(scene, x)
    tomb(scene)
    for x in (78, 162, 264, 348):
        masonry.pillar(scene, x, 5, CRYPT, 2.7, fluted=True)
    scene.shade(FLOOR, np.clip(clouds(70, 7, 3) - 0.5, 0, 1) * np.clip((125 - Y) / 9, 0, 3.5))
    for x, y in ((104, 77), (322, 77), (50, 77), (376, 77), (190, 70), (237, 70)):
        scene.light(x, y - 8, (26, 26), 1.2, warmth=0.0 if y == 70 else 1.1)
        scene.place("candles", x, y, flip=x > CENTRE)
    scene.vignette()
    for prop, x, y in (
        ("urn", 78, 95),
        ("urn", 350, 95),
        ("bones", 150, 95),
        ("bones", 400, 99),
        ("bones", 16, 101),
    ):
        scene.place(prop, x, y, flip=x > CENTRE and prop == "bones")
    return scene
