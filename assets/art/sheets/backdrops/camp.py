"""A night's rest: a tent, a pot and a fire in a clearing."""

from assets.art.sheets.backdrops import outdoors
from assets.art.sheets.backdrops.masonry import archway, roundness
from assets.art.sheets.backdrops.scene import BRASS, FIRE, MOSS, NIGHT, STONE, WATER, WOOD, Scene
from assets.art.sheets.backdrops.shapes import (
    X,
    Y,
    arch,
    box,
    line,
    oval,
    polygon,
    reach,
    ring_points,
    strokes,
)
from assets.art.sheets.backdrops.textures import blocks, chance, clouds, noise, relief, skyline

FIRE_X, FIRE_Y = 222, 146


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


def ruin(scene: Scene) -> None:
    top = 66 + abs(X - 345) // 9 * 7 + chance(X // 9) * 12 // 6 * 6
    wall = box(298, 0, 96, 126) & (top < Y) & ~arch(338, 86, 14, 126)
    scene.solid(wall, STONE, 2 + relief(blocks(X / 9, Y / 6)))
    archway(scene, 338, 86, 14, 126, STONE, 2.7)
    scene.paint(wall & (clouds(9, 9, 3) > 0.56), MOSS)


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
    outdoors.night_sky(scene, 100)
    outdoors.stars(scene, Y < 85)
    outdoors.moon(scene, 286, 34, 11)
    outdoors.cloud_bank(scene, 320, 48, 44, WATER, 2.2)
    outdoors.mountains(scene, skyline(88, 20, 60, 6), NIGHT, 2)
    outdoors.forest(scene, 112, 18, NIGHT, 1)
    outdoors.meadow(scene, skyline(118, 4, 90, 5), MOSS, 1.5)
    scene.paint(reach(FIRE_X - 10, FIRE_Y + 4, 88, 24) + clouds(12, 3) * 0.6 < 1.2, WOOD, 0.7 + clouds(7, 2))
    ruin(scene)
    for x, foot, height in ((34, 124, 84), (6, 140, 128), (392, 130, 92), (422, 146, 134), (168, 119, 40)):
        outdoors.pine(scene, x, foot, height, MOSS, 0.3)
    tent(scene)
    scene.solid(box(262, 143, 52, 10), WOOD, 1.6 + roundness(Y - 148, 5) + noise(X / 9, Y * 1.0))
    scene.solid(oval(262, 147.5, 3, 5), WOOD, 3.4 - oval(262, 147.5, 1, 2))
    scene.paint(strokes([((296, 143), (299, 138))], width=2), WOOD, 2)
    hearth(scene)
    scene.vignette(0.8)
    scene.place("books", 170, 152)
    scene.place("lantern", 288, 145)
    scene.place("mushrooms", 326, 156)
    return scene
