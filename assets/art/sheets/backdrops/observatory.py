"""A marble terrace above the clouds, with a star chart set in its floor."""

import numpy as np

from assets.art.sheets.backdrops import masonry, outdoors
from assets.art.sheets.backdrops.scene import BRASS, MOSS, NIGHT, STONE, WATER, Scene
from assets.art.sheets.backdrops.shapes import CENTRE, X, Y, box, grown, line, oval, rim, sigil, strokes
from assets.art.sheets.backdrops.textures import (
    FLOOR,
    GROUND_X,
    GROUND_Y,
    blocks,
    chance,
    clouds,
    noise,
    relief,
    skyline,
)  # fmt: skip

CONSTELLATION = ((168, 46), (181, 34), (197, 39), (210, 30), (222, 42), (205, 52), (197, 39))


def sky(scene: Scene) -> None:
    outdoors.night_sky(scene, 88)
    above = skyline(46, 20, 110, 5) - Y
    aurora = np.clip(1 - above / 30, 0, 1) * np.clip(above / 2, 0, 1) * (0.5 + noise(X / 3, Y / 60) * 0.5)
    aurora *= np.clip(abs(X - 235) / 70 - 0.6, 0, 1)
    scene.shade(~FLOOR, aurora * 2.9)
    scene.tint(aurora * 4 - 0.4, MOSS)
    outdoors.stars(scene, Y < 66, 0.012)
    outdoors.moon(scene, 262, 43, 13)
    scene.paint(line(*CONSTELLATION), NIGHT, 3.2)
    scene.paint(grown(strokes([(star, star) for star in CONSTELLATION])), NIGHT, 6)
    for x in range(10, 427, 80):
        outdoors.cloud_bank(scene, x, 72 + x % 7, 56, WATER, 2.6)


def instruments(scene: Scene) -> None:
    scene.solid(strokes([((122, 62), (x, 92)) for x in (110, 123, 136)], 2), BRASS, 2.8)
    along, across = (X - 122) * 0.87 - (Y - 57) * 0.5, (X - 122) * 0.5 + (Y - 57) * 0.87
    for start, end, half, ramp in (
        (-28, -16, 2, BRASS),
        (-17, 4, 4, WATER),
        (3, 26, 5, BRASS),
        (25, 30, 7, BRASS),
    ):
        tube = (along > start) & (along < end) & (abs(across) < half)
        scene.solid(tube, ramp, (4.2 if ramp == BRASS else 2.6) + masonry.roundness(across, half))
    scene.solid(oval(122, 63, 3), BRASS, 4)
    scene.solid(box(322, 72, 3, 16) | box(315, 87, 17, 4), BRASS, 3.4)
    tilted = np.hypot((X - 323) / 17, (Y - 56 + (X - 323) * 0.45) / 6) < 1
    hoops = (oval(323, 56, 17) & ~oval(323, 56, 15)) | rim(oval(323, 56, 8, 16)) | rim(tilted)
    scene.solid(hoops, BRASS, 4.2)
    scene.solid(oval(323, 56, 3), WATER, 4.4)


def draw() -> Scene:
    scene = Scene()
    sky(scene)
    swell = 1.2 + (abs(Y - 79) < 3)
    scene.solid(box(0, 70, 427, 14) & (abs(X % 9 - 4) < swell), STONE, 3.4)
    for top in (68, 83):
        scene.solid(box(0, top, 427, 3), STONE, 3.8)
    scene.paint(box(0, 68, 427, 9) & (69 + chance(X) ** 5 * 8 > Y), WATER, 4.6)
    chequer = (np.floor(GROUND_X / 30) + np.floor(GROUND_Y / 26)) % 2
    veins = abs(clouds(50, 14, 3) - 0.5) < 0.008
    slabs = relief(blocks(GROUND_X / 30, GROUND_Y / 26, 0), variety=0.1, depth=0.5)
    masonry.floor(scene, NIGHT, 2.1 + chequer * 0.75 + slabs + veins * 0.6)
    scene.paint(oval(CENTRE, 130, 140, 33), NIGHT, 2 + veins * 0.5)
    scene.paint(sigil(CENTRE, 129, 126, 28, points=36, n=4), NIGHT, 3)
    scene.paint(rim(oval(CENTRE, 130, 140, 33)), STONE, 4)
    for x in (14, 68, 372, 420):
        masonry.pillar(scene, x, 8, STONE, 4, fluted=True)
    instruments(scene)
    scene.vignette(1.0)
    return scene
