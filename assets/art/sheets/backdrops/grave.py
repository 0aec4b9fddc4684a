"""A master's grave on a hill, with the older generations' behind it."""

import math

import numpy as np

from assets.art.sheets.backdrops import outdoors
from assets.art.sheets.backdrops.scene import DUSK, MOSS, NIGHT, STONE, WATER, WOOD, Scene
from assets.art.sheets.backdrops.shapes import Mask, X, Y, arch, box, grown, line, oval, reach, sigil
from assets.art.sheets.backdrops.textures import chance, clouds, skyline


def bough(x: float, y: float, angle: float, length: float, width: int) -> Mask:
    end = (x + math.sin(angle) * length, y - math.cos(angle) * length)
    mask = line((x, y), end, width=max(1, width * width // 4)) | oval(*end, max(0.1, width * width / 10))
    if width:
        for side in (-1, 1):
            luck = float(chance(round(x), round(y), side + 1))
            mask |= bough(*end, angle + side * (0.2 + luck * 0.55), length * (0.6 + luck * 0.22), width - 1)
    return mask


def draw() -> Scene:
    scene = Scene()
    outdoors.night_sky(scene, 150)
    outdoors.stars(scene, Y < 110, 0.004)
    outdoors.moon(scene, 213, 70, 40)
    outdoors.cloud_bank(scene, 290, 84, 60, WATER, 2.2)
    outdoors.cloud_bank(scene, 130, 104, 56, WATER, 2.2)
    outdoors.mountains(scene, skyline(130, 16, 70, 7), NIGHT, 1.9)
    outdoors.forest(scene, 158, 14, NIGHT, 1.1)
    for x, half in ((118, 6), (146, 7), (280, 7), (312, 6), (342, 5), (368, 4), (392, 3)):
        foot = 135 + abs(x - 213) ** 1.6 / 150
        scene.solid(arch(x, foot - half * 3.4, half, foot + 3), STONE, 1.9 + clouds(4, 4) * 0.7)
        scene.shade(box(x - half // 2, foot - half * 2.2, half + 1, half) & (Y % 3 == 0), -1)
    tree = bough(66, 160, 0.1, 46, 6)
    scene.paint(tree, STONE, 0.2)
    ground = outdoors.meadow(scene, 132 + abs(X - 213) ** 1.6 / 150, MOSS, 1.9)
    scene.light(213, 146, (130, 36), 1.1)
    scene.shade((abs(X - 213) < Y * 0.5 - 50) & (Y > 142), np.clip((Y - 200) / 70, -1, 0))
    stone = arch(213, 90, 17, 140)
    scene.solid(stone, STONE, 2.7 + clouds(5, 5) * 0.7)
    scene.shade(sigil(213, 110, 11, 11, points=7, n=3), -1.6)
    scene.shade(box(204, 126, 19, 7) & (Y % 3 == 1) & (chance(X // 2, Y) < 0.8), -1.6)
    scene.paint(stone & (clouds(6, 6, 2) + (Y - 130) / 50 > 0.6), MOSS)
    scene.solid(box(190, 138, 47, 6), STONE, 2.7)
    flowers = ground & (chance(X, Y, 9) < 0.006) & (reach(213, 156, 120, 18) < 1)
    scene.paint(grown(flowers), DUSK, 4 + np.round(chance(X // 9, Y // 9) * 2))
    scene.paint(flowers, WOOD, 7)
    scene.paint(oval(184, 148, 7, 1), WOOD, 2)
    scene.light(184, 142, (34, 22), 1.3, warmth=1.1)
    scene.vignette(0.8)
    scene.place("candles", 184, 149)
    return scene
