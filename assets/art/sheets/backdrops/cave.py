"""The way into the underground: a built stair in a cavern of crystals."""

import numpy as np

from assets.art.sheets.backdrops.masonry import archway
from assets.art.sheets.backdrops.scene import CRYPT, DUSK, NIGHT, STONE, WATER, Scene
from assets.art.sheets.backdrops.shapes import CENTRE, EVERYWHERE, X, Y, oval, polygon, reach, shifted, sigil
from assets.art.sheets.backdrops.textures import chance, clouds, cobbles, noise, relief, skyline


def crystals(scene: Scene, x: int, foot: int, size: int, ramp: str) -> None:
    scene.tint(1.9 - reach(x, foot - size / 3, size * 1.7, size * 1.3) * 2, ramp)
    scene.light(x, foot - size / 3, (size * 2, size * 1.6), 1.3)
    for lean, length in ((-0.6, 0.6), (0.55, 0.7), (-0.05, 1.0), (1.1, 0.35), (-1.0, 0.3)):
        up = foot - Y
        across = X - x - lean * (up + size * 0.2)
        half = size * (0.06 + 0.08 * length)
        shard = (up >= 0) & (abs(across) <= half) & (up < size * length - abs(across) * 1.5)
        scene.solid(shard, ramp, 2.2 + (across < 0) * 1.0 + up / size * 1.6)


def stair(scene: Scene) -> None:
    opening = archway(scene, CENTRE, 62, 30, 136, STONE, 3.2)
    for depth in range(6):
        inner = opening & (reach(CENTRE, 112 + depth * 4, 40 - depth * 5.5, 58 - depth * 8) < 1)
        scene.paint(opening if depth == 0 else inner, NIGHT, 0.3 + depth * 0.62)
    for step in range(4):
        half, y = 31 + step * 5, 131 + step * 4
        scene.solid((abs(X - CENTRE) <= half) & (y <= Y) & (y + 4 > Y), STONE, 2.6)
    scene.solid(oval(CENTRE, 47, 12), STONE, 1.4)
    scene.paint(sigil(CENTRE, 47, 10, 10, points=7, n=3), WATER, 4)


def draw() -> Scene:
    scene = Scene()
    rock = relief(cobbles((X + Y * 0.2) / 20, Y / 13), variety=0.9, depth=0.8)
    scene.paint(EVERYWHERE, STONE, 1.5 + rock)
    scene.paint(skyline(134, 5, 40, 2) < Y, STONE, 2 + relief(cobbles(X / 30, Y / 7, 4), depth=0.7))
    scene.light(CENTRE, 110, (190, 110), 0.9)
    stair(scene)
    crystals(scene, 104, 142, 40, WATER)
    crystals(scene, 326, 144, 33, DUSK)
    crystals(scene, 292, 156, 13, WATER)
    for x in (164, 262):
        scene.light(x, 100, (40, 44), 1.7, warmth=1.15)
        scene.place("torch", x, 112)
    # Two frames of dripstone, the nearer one darker.
    for step, size, level in ((13, 1.0, 1.2), (23, 1.17, 0.2)):
        teeth = (1 - abs(X % step / step * 2 - 1)) * chance(X // step, step) ** 2
        frame = reach(CENTRE, 118, 185 * size, 100 * size) + teeth * 0.36 + clouds(20, 14) * 0.1 > 1.06
        edge = ~(shifted(frame, -1, 0) & shifted(frame, 0, 1))
        scene.paint(frame, CRYPT, level + edge * 1.0 + np.round(noise(X / 3, Y / 22)) * 0.4)
    scene.shade(polygon((0, 239), (0, 215), (426, 215), (426, 239)), -(Y - 215) / 40)
    scene.place("mushrooms", 140, 158)
    scene.place("mushrooms", 352, 160, flip=True)
    return scene
