"""Shelves by lamplight, a moonlit window and a long red carpet."""

import numpy as np

from assets.art.sheets.backdrops import masonry
from assets.art.sheets.backdrops.scene import BRASS, DUSK, FIRE, MOSS, NIGHT, STONE, WATER, WOOD, Scene
from assets.art.sheets.backdrops.shapes import CENTRE, X, Y, arch, box, oval, rim, strokes
from assets.art.sheets.backdrops.textures import FLOOR, GROUND_X, GROUND_Y, blocks, chance, noise, relief

SHELF = 13
BINDINGS = (FIRE, MOSS, WATER, WOOD, DUSK, FIRE, WOOD)


def bookcase(scene: Scene, left: int, width: int) -> None:
    scene.solid(box(left, 4, width, 82), WOOD, 2.4)
    inside = box(left + 3, 12, width - 6, SHELF * 5)
    shelf, up = (Y - 12) // SHELF, SHELF - 3 - (Y - 12) % SHELF
    starts = (chance(X, shelf, 1) < 0.25) | (X % 4 == 0)
    book = np.cumsum(starts, axis=1)
    height = 6 + np.floor(chance(book, shelf, 2) * 4.5)
    books = inside & (up >= 0) & (up < height) & (chance(book // 2, shelf, 3) > 0.1)
    scene.paint(inside, WOOD, np.where(up < 0, 4.2 + up, 0.2))
    for number, ramp in enumerate(BINDINGS):
        bound = books & (np.floor(chance(book // 2, shelf, 4) * len(BINDINGS)) == number)
        scene.paint(bound, ramp, 2.5 - starts * 0.9 + chance(book, shelf, 5) * 0.5)
    scene.paint(books & ~starts & (up == height - 3) & (chance(book, shelf, 6) < 0.6), BRASS, 3.8)
    scene.solid(box(left + width // 2 - 1, 12, 2, SHELF * 5), WOOD, 2.4)
    for panel in range(4):
        scene.shade(rim(box(left + 3 + panel * (width - 4) // 4, 78, width // 4 - 3, 6)), -1)


def window(scene: Scene) -> None:
    scene.solid(arch(CENTRE, 16, 27, 76, pointed=True), STONE, 3)
    glass = arch(CENTRE, 22, 22, 73, pointed=True)
    leading = ((X + Y) % 6 == 0) | ((X - Y) % 6 == 0)
    scene.paint(glass, NIGHT, 3.2 + (Y - 30) / 45 - leading * 0.9)
    lancets = [arch(CENTRE + side * 11, 46, 11, 80, pointed=True) for side in (-1, 1)]
    scene.paint(oval(CENTRE, 39, 8), BRASS, 5.4 - leading * 1.2)
    scene.paint(glass & (rim(lancets[0]) | rim(lancets[1]) | rim(oval(CENTRE, 39, 9)) | rim(glass)), STONE, 1)
    scene.solid(box(CENTRE - 30, 74, 61, 3), STONE, 3.4)


def carpet(scene: Scene) -> None:
    inset = np.minimum(128 - abs(GROUND_X), (GROUND_Y - 26) * 0.8)
    diamond = abs(GROUND_X / 26 % 1 - 0.5) + abs(GROUND_Y / 26 % 1 - 0.5)
    scene.paint(FLOOR & (inset > 0), FIRE, 1.85 - (abs(diamond - 0.42) < 0.05) * 0.5)
    scene.paint(FLOOR & (inset > 0) & (inset < 10), FIRE, 1 + (diamond * 4 % 1 < 0.5))
    scene.paint(FLOOR & (rim(inset > 0) | rim(inset > 10)), BRASS, 3.2)


def draw() -> Scene:
    scene = Scene()
    masonry.wall(scene, STONE, 2)
    boards = relief(blocks(GROUND_Y / 60, GROUND_X / 11, 0.37), depth=0.8)
    masonry.floor(scene, WOOD, 1.9 + boards + (noise(GROUND_X, GROUND_Y / 25) - 0.5) * 0.5)
    carpet(scene)
    window(scene)
    for left, width in ((-8, 66), (82, 76), (269, 76), (369, 66)):
        bookcase(scene, left, width)
    rungs = [((314 + y / 8, y), (323 + y / 8, y)) for y in range(24, 88, 7)]
    scene.solid(strokes([((316, 16), (325, 90)), ((325, 16), (334, 90))], 2) | strokes(rungs), WOOD, 3.6)
    for x in (70, 170, 256, 357):
        masonry.pillar(scene, x, 7, STONE, 2.4)
    for x in (70, 170, 256, 357):
        scene.light(x, 52, (44, 42), 1.5, warmth=1.2)
        scene.light(x, 94, (46, 15), 0.9)
        scene.place("lantern", x, 59)
    scene.vignette()
    scene.place("books", 100, 92)
    scene.place("books", 386, 93, flip=True)
    scene.place("globe", 34, 94)
    scene.place("candles", 228, 75)
    return scene
