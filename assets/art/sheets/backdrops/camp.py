"""A night's rest: a tent, a pot and a fire on a vaulted landing, which may be in the tower or under it."""

import numpy as np

from assets.art.sheets.backdrops.masonry import archway, roundness
from assets.art.sheets.backdrops.scene import BRASS, FIRE, MOSS, NIGHT, STONE, WATER, WOOD, Scene
from assets.art.sheets.backdrops.shapes import (
    CENTRE,
    EVERYWHERE,
    X,
    Y,
    arch,
    box,
    line,
    oval,
    polygon,
    reach,
    rim,
    ring_points,
    strokes,
)
from assets.art.sheets.backdrops.textures import blocks, chance, clouds, noise, relief

FIRE_X, FIRE_Y = 222, 146
WALL_FOOT = 120


def tent(scene: Scene) -> None:
    scene.shade(oval(100, 139, 66, 7), -1)
    side = polygon((128, 84), (78, 90), (44, 132), (98, 140))
    seams = (X + Y * 0.62) % 15 < 1
    scene.solid(side, WOOD, 2.4 - seams * 0.9 + noise((X + Y * 0.6) / 5, Y / 40) * 0.8)
    scene.paint(side & (abs(Y - 121 - X * 0.12) < 2), FIRE, 2)
    scene.solid(polygon((78, 108), (87, 109), (83, 117), (74, 116)), MOSS, 2.4)
    scene.solid(
        polygon((128, 84), (98, 140), (162, 136)), WOOD, 3.6 + noise((X - 128) / (Y + 1) * 30, Y / 60)
    )
    scene.solid(polygon((128, 95), (123, 120), (112, 139), (147, 137), (135, 119)), WOOD, 0.3)
    scene.solid(oval(130, 135, 10, 2), FIRE, 2)
    scene.paint(line((128, 85), (128, 72)) | line((128, 85), (176, 139)) | line((78, 90), (30, 134)), WOOD, 3)
    scene.solid(polygon((129, 72), (142, 76), (129, 79)), FIRE, 3)


def hall(scene: Scene) -> None:
    scene.paint(EVERYWHERE, STONE, 1.1 + Y / 130 + relief(blocks(X / 14, Y / 7), depth=0.8))
    for x in (106, 222):
        bay = archway(scene, x, 30, 38, WALL_FOOT, STONE, 2.3)
        scene.paint(bay, NIGHT, 0.7 + Y / 150 + relief(blocks(X / 10, Y / 5), depth=0.6))
    scene.paint((clouds(9, 9, 3) + Y / 400 > 0.92) & (Y < WALL_FOOT), MOSS)
    depth = np.maximum(Y - 60, 1)
    flags = relief(blocks((X - CENTRE) / depth * 3.2, 900 / depth), depth=0.8)
    scene.paint(Y >= WALL_FOOT, STONE, 1.9 + flags - np.clip(1 - (Y - WALL_FOOT) / 7, 0, 1))
    for x in (48, 164, 280, 396):
        shading = 2 + roundness(X - x, 7)
        scene.solid(box(x - 7, 0, 15, WALL_FOOT + 3), STONE, shading - (Y % 11 == 0) * 0.8)
        for top, height in ((WALL_FOOT - 3, 7), (62, 4)):
            scene.solid(box(x - 10, top, 21, height), STONE, shading)


def doorway(scene: Scene) -> None:
    """The way on: a passage that could lead up or down."""
    opening = archway(scene, 338, 68, 21, WALL_FOOT + 1, STONE, 3)
    for depth in range(5):
        vault = opening & arch(338, 68 + depth * 7, 21 * 0.8**depth, WALL_FOOT + 1 - depth * 2)
        scene.paint(vault, WATER, 0.5 + depth * 0.6 - rim(vault) * 0.7)
    for x in (303, 373):
        scene.light(x, 84, (30, 34), 1.3, warmth=0.9)
        scene.place("torch", x, 98)


def hearth(scene: Scene) -> None:
    x, y = FIRE_X, FIRE_Y
    for stone_x, stone_y in sorted(ring_points(x, y, 19, 6, 11), key=lambda point: point[1]):
        scene.solid(oval(stone_x, stone_y, 4, 2.5), STONE, 1.6)
    for lean in (-1, 1):
        scene.solid(line((x - 11 * lean, y + 2), (x + 8 * lean, y - 4), width=4), WOOD, 1)
        scene.solid(line((x + 26 * lean, y), (x + 24 * lean, y - 46), width=2), WOOD, 1.6)
    scene.solid(box(x - 29, y - 43, 59, 2), WOOD, 1.6)
    scene.light(x, y - 4, (150, 62), 2.4, warmth=1.05)
    heat = 1 - reach(x, y - 4, 14, 22) + (noise(X / 2.6, Y / 8, 2) - 0.5) * 0.8 + (Y - y + 8) / 70
    scene.paint((heat > 0.15) & (y > Y) & box(x - 16, y - 32, 33, 33), FIRE, 2.6 + heat * 4.2)
    scene.place("pot", x, y - 21)
    scene.paint((chance(X, Y, 3) < 0.012) & (reach(x + 4, y - 48, 18, 40) < 1), BRASS, 6)


def draw() -> Scene:
    scene = Scene()
    hall(scene)
    doorway(scene)
    tent(scene)
    scene.solid(box(262, 143, 52, 10), WOOD, 1.6 + roundness(Y - 148, 5) + noise(X / 9, Y * 1.0))
    scene.solid(oval(262, 147.5, 3, 5), WOOD, 3.4 - oval(262, 147.5, 1, 2))
    scene.paint(strokes([((296, 143), (299, 138))], width=2), WOOD, 2)
    hearth(scene)
    scene.vignette(0.8)
    scene.place("books", 170, 152)
    scene.place("lantern", 288, 145)
    scene.place("urn", 326, 156)
    return scene
