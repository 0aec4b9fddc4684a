"""The Labyrinth's gate, in a field of wheat."""

import numpy as np

from assets.art.sheets.backdrops import masonry, outdoors
from assets.art.sheets.backdrops.scene import BRASS, CRYPT, DUSK, MOSS, NIGHT, STONE, WATER, WOOD, Scene
from assets.art.sheets.backdrops.shapes import EVERYWHERE, HEIGHT, WIDTH, X, Y, box, reach, sigil
from assets.art.sheets.backdrops.textures import blocks, chance, clouds, cobbles, relief, skyline

GATE, FOOT = 268, 140


def draw() -> Scene:
    scene = Scene()
    scene.paint(EVERYWHERE, NIGHT, 3.4 + Y / 34 + (clouds(120, 8) - 0.5) * 0.6)
    for x, y, half in ((70, 40, 56), (372, 30, 50), (180, 18, 36)):
        outdoors.cloud_bank(scene, x, y, half, STONE, 6.2)
    outdoors.mountains(scene, skyline(76, 18, 60, 4), WATER, 2.6, mist=1.2)
    _maze(scene)
    _gatehouse(scene)
    _wheat(scene)
    scene.vignette(0.7)
    return scene


def _maze(scene: Scene) -> None:
    """Rows of maze walls with gaps in them, paler with distance."""
    for row, (top, height) in enumerate(((80, 6), (85, 8), (92, 10), (101, 13))):
        length = 14 + row * 7
        standing = chance((X + row * 37) // length, row, 3) > 0.25
        scene.paint(top + height // 2 <= Y, CRYPT, 2.6 - row * 0.3)
        stones = relief(blocks(X / (5 + row * 2), Y / (3 + row // 2)), depth=0.6)
        scene.solid(box(0, top, WIDTH, height + 4) & standing, STONE, 4.6 - row * 0.3 + stones)
    battlements = box(0, 114, WIDTH, FOOT - 112) | (box(0, 110, WIDTH, 4) & (X % 16 < 9))
    scene.solid(battlements, STONE, 3.6 + relief(blocks(X / 14, Y / 7)))
    scene.tint(battlements * (clouds(16, 14, 5) - 0.5) * 5, MOSS)


def _gatehouse(scene: Scene) -> None:
    stones = relief(blocks(X / 12, Y / 6))
    front = box(GATE - 36, 52, 73, FOOT - 50) | (box(GATE - 36, 47, 73, 5) & ((X - GATE + 3) % 11 < 7))
    scene.solid(front, STONE, 4.2 + stones)
    for x in (GATE - 44, GATE + 44):
        shading = 4.4 + masonry.roundness(X - x, 11)
        scene.solid(box(x - 11, 40, 23, FOOT - 37), STONE, shading + stones * 0.7)
        scene.solid(box(x - 14, 32, 29, 8) | (box(x - 14, 27, 29, 5) & ((X - x + 2) % 8 < 5)), STONE, shading)
        scene.solid(box(x - 5, 52, 11, 30) & (77 + abs(X - x) > Y), DUSK, 3)
        scene.paint(box(x - 1, 59, 3, 9) | box(x - 3, 62, 7, 3), BRASS, 6)
    opening = masonry.archway(scene, GATE, 74, 22, FOOT + 2, STONE, 5.2)
    scene.paint(opening, DUSK, 4.4 - reach(GATE, 106, 26, 40) * 3.2)
    scene.paint(opening & sigil(GATE, 106, 19, 19, points=9, n=4), DUSK, 6)


def _wheat(scene: Scene) -> None:
    down = Y - FOOT
    off_road = abs(X - GATE + np.sin(down / 22) * down * 0.3 + down * 0.4) - (18 + down * 0.22)
    scene.paint(down >= 2, WOOD, 3.6 - down / 110 + relief(cobbles(X / 8, Y / 3), depth=0.6))
    # Rows of stalks from the back to the front, each bright at the ear and dark at the root.
    top, row = FOOT - 4.0, 0
    while top < HEIGHT:
        height = 7 + row * 1.5
        below = Y - top - chance(X // (1 + row // 5), row, 8) * height * 0.6
        stalks = (below >= 0) & (below < height * 1.4) & (off_road > chance(Y // 2, row) * 3)
        scene.paint(stalks, BRASS, 5.9 - row * 0.13 - below / height * 2.6 + (clouds(60, 14, 4) - 0.5) * 1.6)
        top, row = top + height * 0.55, row + 1
