"""The way into the underground: a built stair in a cavern of crystals."""

import numpy as np

from assets.art.sheets.backdrops.masonry import archway
from assets.art.sheets.backdrops.scene import CRYPT, DUSK, NIGHT, STONE, WATER, Scene
from assets.art.sheets.backdrops.shapes import (
    CENTRE,
    EVERYWHERE,
    HEIGHT,
    X,
    Y,
    arch,
    box,
    oval,
    reach,
    rim,
    sigil,
)
from assets.art.sheets.backdrops.textures import chance, cobbles, relief, skyline


def crystals(scene: Scene, x: int, foot: int, size: int, ramp: str) -> None:
    scene.tint(1.9 - reach(x, foot - size / 3, size * 1.7, size * 1.3) * 2, ramp)
    scene.light(x, foot - size / 3, (size * 2, size * 1.6), 0.6)
    for lean, length in ((-0.6, 0.6), (0.55, 0.7), (-0.05, 1.0), (1.1, 0.35), (-1.0, 0.3)):
        up = foot - Y
        across = X - x - lean * (up + size * 0.2)
        half = size * (0.06 + 0.08 * length)
        shard = (up >= 0) & (abs(across) <= half) & (up < size * length - abs(across) * 1.5)
        scene.solid(shard, ramp, 2.6 + (across < 0) * 1.0 + up / size * 1.6)


def stair(scene: Scene) -> None:
    """A vaulted stair going down: each ring of the vault lies lower than the last, towards a glow."""
    opening = archway(scene, CENTRE, 62, 30, 136, STONE, 3.2)
    for depth in range(7):
        vault = opening & arch(CENTRE, 62 + 72 * (1 - 0.76**depth), 30 * 0.83**depth, 136)
        scene.paint(vault, WATER, 0.6 + depth * 0.6 - rim(vault) * 0.7)
    for y, half, level in ((127, 15, 3.6), (129, 20, 3.1), (132, 26, 2.6)):
        scene.solid(box(CENTRE - half, y, half * 2 + 1, 3), NIGHT, level)
    scene.solid(box(CENTRE - 39, 135, 79, 4), STONE, 3 - (X % 13 == 0))
    scene.solid(oval(CENTRE, 47, 12), STONE, 1.4)
    scene.paint(sigil(CENTRE, 47, 10, 10, points=7, n=3), WATER, 4)


def dripstone(scene: Scene, step: int, inset: int, level: float) -> None:
    """A frame of spikes from the roof and the ground, longer towards the sides."""
    side = (abs(X - CENTRE) / CENTRE) ** 3
    for depth, seed in ((Y, 1), (HEIGHT - Y, 2)):
        along = X + seed * step // 2
        across = along % step / step * 2 - 1
        length = (14 + side * 50) * (0.3 + chance(along // step, step, seed))
        spikes = depth < inset + side * (inset + 40) + (1 - abs(across) ** 0.7) * length
        scene.solid(spikes, CRYPT, level - across * 0.45 * np.clip(depth / 30, 0, 1))


def draw() -> Scene:
    scene = Scene()
    rock = relief(cobbles((X + Y * 0.2) / 20, Y / 13), variety=0.9, depth=0.8)
    scene.paint(EVERYWHERE, STONE, 1.3 + rock - np.clip((Y - 110) / 25, 0, 1) * 0.7)
    scene.paint(skyline(134, 5, 40, 2) < Y, STONE, 2 + relief(cobbles(X / 30, Y / 7, 4), depth=0.7))
    scene.light(CENTRE, 110, (190, 110), 0.9)
    stair(scene)
    for x in (164, 262):
        scene.light(x, 100, (36, 40), 1.4, warmth=1.05)
        scene.place("torch", x, 112)
    crystals(scene, 104, 142, 42, WATER)
    crystals(scene, 326, 144, 35, DUSK)
    crystals(scene, 288, 156, 15, WATER)
    dripstone(scene, 15, 14, 1.7)
    dripstone(scene, 26, 0, 0.6)
    scene.vignette(0.6)
    scene.place("mushrooms", 140, 158)
    scene.place("mushrooms", 346, 160, flip=True)
    return scene
