"""A furnace among basalt columns, between two falls of lava."""

import numpy as np

from assets.art.sheets.backdrops import masonry
from assets.art.sheets.backdrops.scene import FIRE, STONE, WOOD, Scene
from assets.art.sheets.backdrops.shapes import CENTRE, X, Y, box, polygon, reach
from assets.art.sheets.backdrops.textures import (
    FLOOR,
    GROUND_X,
    GROUND_Y,
    blocks,
    chance,
    clouds,
    cobbles,
    joints,
    noise,
    relief,
)


def basalt(scene: Scene) -> None:
    column = X // 11
    drums = column + (Y + chance(column) * 40) // 34 * 1000
    scene.paint(~FLOOR, STONE, 1.3 + relief(drums) + (X % 11 < 4) * 0.6)


def furnace(scene: Scene) -> None:
    body = polygon((186, 0), (240, 0), (244, 24), (266, 40), (270, 86), (156, 86), (160, 40), (182, 24))
    scene.solid(body, STONE, 1.7 + relief(blocks(X / 12, Y / 6)))
    scene.solid(box(176, 26, 75, 4), STONE, 2.4 + ((X % 6 == 0) & (Y == 28)) * 2)
    mouth = masonry.archway(scene, CENTRE, 41, 27, 82, STONE, 2)
    scene.light(CENTRE, 70, (86, 56), 1.5, warmth=1.3)
    scene.paint(mouth, FIRE, (Y - 41) / 9.5 - abs(X - CENTRE) / 22 + noise(X / 3, Y / 10) * 2.4)
    scene.solid(mouth & ((X - CENTRE + 1) % 8 < 2) & (Y < 56), WOOD, 0.6)


def chain(scene: Scene, x: int, length: int) -> None:
    link = Y % 7
    links = np.where(link < 5, (abs(X - x) == 1) | ((x == X) & (link % 4 == 0)), x == X)
    scene.solid(links & (length > Y), STONE, 3.2)
    scene.place("hook", x, length + 8)


def draw() -> Scene:
    scene = Scene()
    basalt(scene)
    stones = cobbles(GROUND_X / 24, GROUND_Y / 22, 2)
    masonry.floor(scene, STONE, 1.8 + relief(stones, variety=0.5, depth=0.8))
    glow = reach(CENTRE, 135, 215, 58) + (clouds(40, 16) - 0.5) * 0.9
    scene.paint(FLOOR & joints(stones) & (glow > 0.7), FIRE, np.clip(glow * 2.9, 2, 3.6))
    scene.warmth += np.clip(1 - abs(Y - 83) / 24, 0, 1) * 1.1
    scene.level += np.clip(1 - abs(Y - 83) / 24, 0, 1) * 0.8
    for x in (76, 350):
        scene.light(x, 55, (40, 80), 1.1, warmth=1.2)
        off = abs(X - x + (noise(X * 0.0, Y / 14, x) - 0.5) * 4) / (7 + Y / 22)
        scene.paint((off < 1) & ~FLOOR, FIRE, 4.5 - off * 1.7 + noise(X / 1.6, Y / 12) * 1.9)
    scene.paint(box(0, 79, 427, 8), FIRE, 3.2 + noise(X / 10, Y / 1.5) * 2.6)
    furnace(scene)
    scene.solid(box(0, 86, 427, 4), STONE, 1.3 - (X % 17 == 0))
    for x, length in ((28, 52), (116, 40), (136, 30), (296, 46), (398, 38)):
        chain(scene, x, length)
    scene.light(CENTRE, 96, (100, 30), 0.7, warmth=0.8)
    scene.paint((chance(X, Y, 7) < 0.003) & (Y < 80), FIRE, 5)
    scene.vignette(1.0)
    scene.place("anvil", 126, 94)
    scene.place("anvil", 308, 94, flip=True)
    return scene
