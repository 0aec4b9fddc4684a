"""Mossy vaults, falling water and a wet floor."""

import numpy as np

from assets.art.sheets.backdrops import masonry
from assets.art.sheets.backdrops.scene import MOSS, NIGHT, STONE, WATER, Scene
from assets.art.sheets.backdrops.shapes import CENTRE, X, Y, arch, box, oval, reach, rim, shifted
from assets.art.sheets.backdrops.textures import (
    FLOOR,
    GROUND_X,
    GROUND_Y,
    blocks,
    chance,
    clouds,
    noise,
    relief,
)


def tunnel(scene: Scene, x: int, top: int, half: int, *, barred: bool) -> None:
    opening = masonry.archway(scene, x, top, half, 78, STONE, 2.9)
    for depth in range(5):
        shrink = 0.76**depth
        vault = arch(x + (CENTRE - x) * 0.08 * (1 - shrink), 70 - (70 - top) * shrink, half * shrink, 78)
        scene.paint(opening & vault, MOSS, 0.6 + depth * 0.55 - rim(vault) * 0.7)
    if barred:
        scene.solid(opening & (((X - x + 1) % 7 < 2) | (Y % 16 < 2)), STONE, 2.2)


def outfall(scene: Scene, x: int) -> None:
    scene.solid(oval(x, 42, 9), STONE, 3.2)
    scene.paint(oval(x, 42, 6), STONE, 0)
    stream = box(0, 44, 427, 39) & (abs(X - x) < 5 + (Y - 44) / 18)
    scene.light(x, 72, (30, 34), 0.9)
    scene.paint(stream, WATER, 2.4 + noise(X / 1.1, Y / 11) * 2.3)
    scene.paint(reach(x, 82, 15, 5) + chance(X, Y) * 0.7 < 1.2, WATER, 4 + chance(X, Y, 2) * 1.4)


def draw() -> Scene:
    scene = Scene()
    masonry.wall(scene, STONE, 2.1, brick=(10, 5))
    tunnel(scene, CENTRE, 30, 36, barred=False)
    for x in (78, 348):
        tunnel(scene, x, 36, 26, barred=True)
    scene.paint(~FLOOR & (clouds(22, 16, 2) + abs(Y - 45) / 170 > 0.68), MOSS)
    vines = (chance(X, 4) ** 3 * clouds(30, 1e9, 3) * 95 + 12 > Y) & (chance(X, Y // 2) < 0.85)
    scene.paint(vines & ~FLOOR, MOSS, 2 + chance(X, Y // 2, 3) * 1.5)
    slabs = blocks(GROUND_X / 26, GROUND_Y / 20)
    masonry.floor(scene, STONE, 2 + relief(slabs, variety=0.4, depth=0.8))
    scene.paint(FLOOR & (clouds(34, 9, 6) + reach(CENTRE, 130, 220, 70) * 0.3 > 0.76), MOSS)
    puddles = (Y > 96) & (clouds(60, 13, 14) > 0.69)
    ripples = noise(X / 9, Y * 1.0, 4) > 0.8
    scene.paint(puddles, NIGHT, np.where(shifted(puddles, 0, 1), 2.8 + ripples * 0.8, 1))
    scene.paint(box(0, 77, 427, 10), WATER, 1.7 + (Y - 77) / 14 + ripples * 1.2)
    for x in (140, 286, 16, 410):
        outfall(scene, x)
    scene.solid(box(0, 87, 427, 4), STONE, 2.8 - (X % 19 == 0) * 1.5)
    scene.paint(box(0, 87, 427, 4) & (clouds(12, 5) > 0.52), MOSS)
    scene.light(CENTRE, 100, (160, 60), 0.5)
    for x in (164, 262):
        scene.light(x, 48, (22, 24), 1.4, warmth=1.0)
        scene.place("lantern", x, 55)
    scene.vignette()
    scene.place("mushrooms", 44, 93)
    scene.place("mushrooms", 380, 92, flip=True)
    return scene
