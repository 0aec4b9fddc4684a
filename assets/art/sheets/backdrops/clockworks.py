"""The inside of a great clock: gears, pipes and riveted plate."""

import numpy as np

from assets.art.sheets.backdrops import masonry
from assets.art.sheets.backdrops.scene import BRASS, FIRE, STONE, WOOD, Scene
from assets.art.sheets.backdrops.shapes import CENTRE, X, Y, box, line, oval, rim, ring_points, strokes
from assets.art.sheets.backdrops.textures import FLOOR, GROUND_X, GROUND_Y, blocks, noise, relief


def gear(scene: Scene, x: int, y: int, radius: int, ramp: str, level: float) -> None:
    distance, angle = np.hypot(X - x, Y - y), np.arctan2(Y - y, X - x) + x
    teeth = np.clip(np.cos(angle * round(radius * 0.62)) * 4, -2, 2)
    spokes = abs(np.sin(angle * 3)) * distance / 3 < radius / 14 + 0.6
    wheel = (distance < radius + teeth) & ((distance > radius * 0.68) | spokes | (distance < radius * 0.3))
    groove = abs(distance - radius * 0.8) < 0.5
    scene.solid(wheel, ramp, level - (X - x + Y - y) / radius * 0.45 - groove * (radius > 20) * 0.8)
    scene.solid(oval(x, y, radius * 0.13 + 0.5), STONE, level + 0.6)


def pipe(scene: Scene, x: int) -> None:
    shading = 3 + masonry.roundness(X - x, 4) * 1.3
    scene.solid(box(x - 4, 0, 9, 88), WOOD, shading)
    for y in (30, 66, 85):
        scene.solid(box(x - 6, y, 13, 3), BRASS, shading + 0.6)


def clock(scene: Scene) -> None:
    y = 50
    scene.light(CENTRE, y, (100, 70), 1.2, warmth=0.8)
    scene.solid(oval(CENTRE, y, 33), BRASS, 3.6 - (Y - y) / 40)
    scene.paint(oval(CENTRE, y, 29), WOOD, 6.3 - np.hypot(X - CENTRE, Y - y) / 19)
    scene.paint(rim(oval(CENTRE, y, 29)) | rim(oval(CENTRE, y, 18)), WOOD, 3)
    marks = zip(ring_points(CENTRE, y, 21, 21, 12), ring_points(CENTRE, y, 26, 26, 12), strict=True)
    scene.paint(strokes(list(marks), 2), WOOD, 2)
    scene.paint(line((CENTRE - 11, y - 9), (CENTRE, y), (CENTRE + 18, y - 14), width=2), WOOD, 1)
    scene.solid(oval(CENTRE, y, 2), FIRE, 3)


def draw() -> Scene:
    scene = Scene()
    masonry.wall(scene, STONE, 1.3, brick=(32, 22))
    for x, y, radius in ((20, 30, 36), (150, 20, 30), (300, 78, 30), (385, 26, 34), (112, 82, 22)):
        gear(scene, x, y, radius, STONE, 2)
    for x, y, radius in (
        (104, 44, 30),
        (147, 66, 17),
        (170, 42, 14),
        (272, 40, 25),
        (311, 56, 15),
        (28, 72, 22),
    ):
        gear(scene, x, y, radius, BRASS if radius > 16 else WOOD, 3.3)
    gear(scene, 396, 68, 25, BRASS, 3.3)
    clock(scene)
    plates = relief(blocks(GROUND_X / 40, GROUND_Y / 30, 0), variety=0.4, depth=0.8)
    rivets = (abs(abs(GROUND_X % 40 - 20) - 16) < 0.8) & (abs(abs(GROUND_Y % 30 - 15) - 10.5) < 1.1)
    masonry.floor(scene, STONE, 2 + plates + rivets * 1.2 + (noise(X / 30, Y / 2) - 0.5) * 0.3)
    distance, angle = np.hypot(GROUND_X, (GROUND_Y - 112) * 1.4), np.arctan2((GROUND_Y - 112) * 1.4, GROUND_X)
    inlay = FLOOR & (distance < 92 + np.clip(np.cos(angle * 20) * 14, -5, 5)) & (distance > 74)
    scene.paint(inlay, BRASS, 1.9 + rim(inlay) * 0.7)
    scene.solid(box(0, 80, 427, 6), STONE, 2.4 + ((X % 9 == 0) & (Y == 83)) * 2)
    for x in (62, 343, 357):
        pipe(scene, x)
    scene.light(CENTRE, 98, (130, 34), 0.8)
    scene.vignette()
    scene.place("gauge", 62, 56)
    scene.place("valve", 343, 58)
    return scene
