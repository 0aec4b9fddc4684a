"""The tower from the road, at first light."""

import numpy as np

from assets.art.sheets.backdrops import outdoors
from assets.art.sheets.backdrops.scene import DUSK, MOSS, SUNSET, WOOD, Scene
from assets.art.sheets.backdrops.shapes import EVERYWHERE, X, Y, oval, strokes
from assets.art.sheets.backdrops.spire import Spire
from assets.art.sheets.backdrops.textures import clouds, cobbles, relief, skyline

SPIRE = Spire(x=240, foot=142, radius=29, top_radius=10)


def draw() -> Scene:
    scene = Scene()
    scene.paint(EVERYWHERE, SUNSET, Y / 27 + (clouds(120, 7) - 0.5) * 0.9)
    outdoors.stars(scene, Y < 34)
    scene.light(120, 108, (150, 70), 2.6)
    scene.paint(oval(120, 106, 13), WOOD, 7)
    for x, y, half, level in ((60, 62, 60, 3.2), (350, 80, 75, 3.7), (190, 44, 44, 2.6), (165, 96, 34, 5)):
        outdoors.cloud_bank(scene, x, y, half, SUNSET, level)
    outdoors.mountains(scene, skyline(116, 20, 55, 6), DUSK, 3, mist=1.2)
    outdoors.mountains(scene, skyline(131, 14, 45, 3), DUSK, 2.1, mist=0.8)
    outdoors.forest(scene, 146, 11, DUSK, 1.2)
    SPIRE.draw(scene, 3)
    outdoors.cloud_bank(scene, 268, 30, 42, SUNSET, 2.2)
    outdoors.meadow(scene, 141 + abs(X - 240) ** 1.4 / 130, MOSS, 2.4)
    outdoors.meadow(scene, skyline(182, 14, 150, 3), MOSS, 1.8)
    down = Y - 141
    road = (down >= 0) & (abs(X - 236 + np.sin(down / 15) * (10 + down * 0.4) + down * 0.3) < 4 + down * 0.4)
    scene.paint(road, WOOD, 3 - down / 90 + relief(cobbles(X / 8, Y / 3), depth=0.7))
    birds = ((160, 62), (172, 56), (181, 66), (300, 50))
    scene.paint(strokes([((x - 3, y - 1), (x, y + 1), (x + 3, y - 2)) for x, y in birds]), DUSK, 1)
    for x, foot, height in ((52, 190, 66), (18, 215, 120), (372, 185, 54), (408, 210, 104), (345, 172, 30)):
        outdoors.pine(scene, x, foot, height, MOSS, 1)
    scene.vignette(0.6)
    return scene
