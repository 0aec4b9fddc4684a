"""The ending: the last step stands above the clouds, and the sun comes up below it."""

import numpy as np

from assets.art.sheets.backdrops import outdoors
from assets.art.sheets.backdrops.masonry import roundness
from assets.art.sheets.backdrops.scene import BRASS, MARBLE, SUNSET, Scene
from assets.art.sheets.backdrops.shapes import CENTRE, EVERYWHERE, X, Y, box, oval, reach, rim, shifted, sigil
from assets.art.sheets.backdrops.textures import chance, clouds

HORIZON = 96
TOP_STEP = 136


def sky(scene: Scene) -> None:
    scene.paint(EVERYWHERE, SUNSET, 0.6 + 4 * np.clip(Y / HORIZON, 0, 1) ** 1.3 + clouds(130, 6) * 0.6)
    scene.light(CENTRE, HORIZON, (230, 100), 2.4)
    rays = np.sin(np.arctan2(X - CENTRE, HORIZON - Y) * 15) > 0.2
    scene.shade(rays, np.clip(1 - reach(CENTRE, HORIZON, 260, 150), 0, 1) * 0.5)
    outdoors.stars(scene, scene.level < 1.7, 0.008)
    scene.shade(sigil(CENTRE, HORIZON - 4, 78, 78, points=48, n=2), 0.9)
    scene.paint(oval(CENTRE, HORIZON - 4, 27), SUNSET, 7)
    scene.paint(oval(CENTRE, HORIZON - 4, 23), BRASS, 7)
    for x, y, half in ((62, 62, 52), (352, 50, 44), (392, 74, 40)):
        outdoors.cloud_bank(scene, x, y, half, SUNSET, 4.4)


def cloud_sea(scene: Scene) -> None:
    """Rows of billows, larger and darker as they come nearer, with the sun's road across them."""
    road = np.clip(1 - abs(X - CENTRE) / (50 + (Y - HORIZON).clip(0) * 2), 0, 1)
    for row in range(13):
        top, size = HORIZON + row * row * 0.75 + row * 2, 3 + row * 1.7
        billows = np.zeros(X.shape, dtype=bool)
        for puff in range(int(427 / size / 1.6) + 2):
            x, lift = (puff + float(chance(puff, row))) * size * 1.6 - size, float(chance(row, puff, 2))
            billows |= oval(x, top + size * (0.6 - lift * 0.5), size * 1.5, size * 0.55)
        billows |= top + size * 0.6 < Y
        depth = np.clip(np.cumsum(billows, axis=0) / size, 0, 1)
        lit = ~shifted(billows, 0, 1 + row // 5)
        scene.paint(billows, SUNSET, 4.9 - row * 0.24 - depth * 1.5 + lit * 0.9 + road * 1.7)


def steps(scene: Scene) -> None:
    """Round steps, each half as high as the one below."""
    for half, top, height in ((150, 196, 64), (112, 164, 32), (84, 148, 16), (62, 140, 8), (44, TOP_STEP, 4)):
        tread = oval(CENTRE, top, half, half / 7)
        riser = oval(CENTRE, top + height, half, half / 7) | box(CENTRE - half, top, half * 2 + 1, height)
        flutes = np.arcsin(np.clip((X - CENTRE) / half, -1, 1)) * half / 11 % 1 < 0.14
        scene.solid(riser | tread, MARBLE, 2.7 + roundness(X - CENTRE, half) * 0.5 - flutes * 0.8)
        scene.paint(tread, MARBLE, 6.2 - (Y - TOP_STEP) / 26 + clouds(14, 3, 4) * 0.5)
        scene.paint(rim(tread), BRASS, 5.6 - (Y - TOP_STEP) / 40)


def draw() -> Scene:
    scene = Scene()
    sky(scene)
    cloud_sea(scene)
    steps(scene)
    scene.vignette(0.7)
    return scene
