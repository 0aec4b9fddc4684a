"""A shrine's court at dusk: vermilion gates, maples and a harvest moon."""

import numpy as np

from assets.art.sheets.backdrops import masonry, outdoors
from assets.art.sheets.backdrops.scene import BRASS, DUSK, FIRE, MOSS, STONE, SUNSET, WOOD, Scene
from assets.art.sheets.backdrops.shapes import (
    CENTRE,
    EVERYWHERE,
    X,
    Y,
    box,
    line,
    oval,
    polygon,
    reach,
    shifted,
)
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
)


def torii(scene: Scene, foot: int, height: float, level: float) -> None:
    half, post = height * 0.5, max(2, round(height / 11))
    top, across = foot - height, abs(X - CENTRE)
    scene.solid(box(0, top + height * 0.27, 427, post * 0.8) & (across < half * 1.3), FIRE, level)
    for side in (-1, 1):
        left = CENTRE + side * half - post / 2
        scene.solid(box(left, top + post, post, height - post), FIRE, level)
        scene.solid(box(left - 1, foot - post, post + 2, post), STONE, 1.4)
    below = Y - top + (across / half) ** 3 * post * 0.3
    scene.solid((below >= post * 0.6) & (below < post * 1.5) & (across < half * 1.4), FIRE, level)
    scene.solid((below >= 0) & (below < post * 0.6) & (across < half * 1.52), STONE, 1.6)
    scene.solid(box(CENTRE - post * 0.6, top + post * 1.4, post * 1.3, post * 1.7), BRASS, level + 0.8)


def tablet_wall(scene: Scene) -> None:
    """A roofed wall, hung with tablets of circles."""
    wall = (abs(X - CENTRE) > 62) & box(0, 58, 427, 28)
    scene.solid(wall, STONE, 4.3 + clouds(12, 6) * 0.6 - (Y < 63) * 1.0)
    scene.paint(wall & (Y > 79), STONE, 2.4 + relief(blocks(X / 7, Y / 3)))
    scene.solid(wall & (abs(X - CENTRE) % 30 // 3 == 1), FIRE, 2.6)
    scene.solid((abs(X - CENTRE) > 58) & box(0, 51, 427, 8), STONE, 2.2 - (X % 4 == 0) * 0.9)
    for x in (CENTRE + side * (79 + 30 * bay) for side in (-1, 1) for bay in range(5)):
        scene.solid(polygon((x - 8, 67), (x, 63), (x + 8, 67), (x + 8, 76), (x - 8, 76)), WOOD, 4.4)
        scene.paint(oval(x - 2, 71, 3), (FIRE, MOSS, DUSK)[x // 30 % 3], 3)
        scene.paint(oval(x + 4, 72, 1.5), STONE, 7)


def maple(scene: Scene, x: int, lean: int) -> None:
    trunk = line((x, 100), (x + 3 * lean, 70), (x - 2 * lean, 46), (x + 8 * lean, 20), width=8)
    bough = line((x, 54), (x + 26 * lean, 36), (x + 70 * lean, 24), width=3)
    scene.solid(trunk | bough, WOOD, 1 + noise(X / 2, Y / 9))
    for spray in range(34):
        along = float(chance(spray, x))
        y = 4 + float(chance(spray, x, 1)) * (44 - 26 * along)
        leaves = reach(x + lean * (along * 122 - 22), y, 17, 7) + noise(X / 2, Y / 1.5, spray) * 0.6 < 1.25
        light = ~shifted(leaves, 1, 3) * 1.0 - ~shifted(leaves, 0, -2) * 0.8
        scene.paint(leaves, FIRE, 2 + spray / 28 + light + (chance(X // 2, Y) > 0.88) * 0.8)


def stone_lantern(scene: Scene, x: int, foot: int) -> None:
    for half, top, height in ((7, 4, 4), (3, 16, 12), (7, 19, 3), (5, 28, 9)):
        scene.solid(box(x - half, foot - top, half * 2 + 1, height), STONE, 3)
    scene.solid(
        polygon((x - 11, foot - 29), (x, foot - 36), (x + 11, foot - 29)) | oval(x, foot - 37, 2), STONE, 3
    )
    scene.light(x, foot - 6, (46, 30), 1.3, warmth=0.75)
    scene.paint(box(x - 2, foot - 26, 5, 6), FIRE, 6 + oval(x, foot - 23, 1))


def draw() -> Scene:
    scene = Scene()
    scene.paint(EVERYWHERE, SUNSET, 0.7 + 3.6 * (Y / 75) ** 1.5 + clouds(90, 7) * 0.6)
    outdoors.stars(scene, Y < 26)
    outdoors.moon(scene, 282, 27, 12)
    outdoors.mountains(scene, skyline(56, 16, 60, 3), DUSK, 2)
    outdoors.forest(scene, 76, 14, DUSK, 1)
    masonry.floor(scene, MOSS, 1.7 + clouds(30, 6, 4) * 0.9 + (chance(X, Y // 2) > 0.93) * 0.6)
    paved = FLOOR & ((abs(GROUND_X) < 36) | (reach(CENTRE, 140, 190, 36) + clouds(14, 4) * 0.2 < 1.1))
    scene.paint(paved, STONE, 2.5 + relief(blocks(GROUND_X / 18, GROUND_Y / 16), variety=0.4, depth=0.8))
    scene.paint(box(0, 74, 427, 11) & (abs(X - CENTRE) < (Y - 62) * 1.4), STONE, 3.2 - (Y % 3 == 0))
    tablet_wall(scene)
    for foot, height, level in ((75, 22, 2), (79, 33, 2.4), (84, 48, 2.8), (92, 74, 3.4)):
        torii(scene, foot, height, level)
    drifts = np.clip(clouds(40, 10, 9) - 0.42 + abs(X - CENTRE) / 900, 0.02, 1) ** 2
    scene.paint(FLOOR & (chance(X // 2, Y, 5) < drifts * 0.8), FIRE, 2 + chance(X // 2, Y, 6) * 1.8)
    for x, lean in ((20, 1), (410, -1)):
        maple(scene, x, lean)
    for x in (CENTRE - 64, CENTRE + 64):
        stone_lantern(scene, x, 97)
    scene.vignette()
    return scene
