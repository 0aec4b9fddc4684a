"""The title's backdrop: the tower by night on the right, and calm sky on the left for the logo and menu."""

import numpy as np
from PIL import Image

from assets.art.sheets.backdrops import outdoors
from assets.art.sheets.backdrops.scene import BRASS, MOSS, NIGHT, STONE, WATER, WOOD, Scene
from assets.art.sheets.backdrops.shapes import (
    EVERYWHERE,
    Mask,
    X,
    Y,
    box,
    grown,
    oval,
    reach,
    rim,
    ring_points,
    sigil,
)  # fmt: skip
from assets.art.sheets.backdrops.spire import Spire
from assets.art.sheets.backdrops.textures import chance, clouds, cobbles, relief, skyline

SPIRE = Spire(x=318, foot=203, radius=46, top_radius=13)
PRIMES = (2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37)
DIGITS = {
    "1": "010110010010111", "2": "111001111100111", "3": "111001011001111",
    "5": "111100111001111", "7": "111001010010010", "9": "111101111001111",
}  # fmt: skip


def numeral(number: int, x: float, y: float) -> Mask:
    mask = ~EVERYWHERE
    for place, digit in enumerate(str(number)):
        left, top = round(x) - len(str(number)) * 2 + place * 4, round(y) - 2
        mask[top : top + 5, left : left + 3] = np.array([int(bit) for bit in DIGITS[digit]]).reshape(5, 3)
    return mask


def sky(scene: Scene) -> None:
    outdoors.night_sky(scene, 225)
    right = np.clip((X - 120) / 130, 0, 1)
    galaxy = np.clip(1 - abs(Y - 130 + (X - 150) * 0.42) / 56, 0, 1) * clouds(30, 16, 5) * right
    scene.shade(EVERYWHERE, galaxy * 0.9)
    scene.light(SPIRE.x, 150, (150, 120), 0.9)
    outdoors.stars(scene, Y < 150, 0.003 + right * 0.003 + galaxy * 0.03)
    scene.shade(sigil(SPIRE.x, 96, 82, 82, points=48, n=4) | rim(oval(SPIRE.x, 96, 96)), 0.65)
    for prime, (x, y) in zip(PRIMES, ring_points(SPIRE.x, 96, 89, 89, 12, 1 / 24), strict=True):
        scene.paint(numeral(prime, x, y), NIGHT, 5)
    outdoors.moon(scene, 290, 66, 29)


def rings(scene: Scene, *, near: bool) -> None:
    """Bands of light that circle the tower: the far half goes behind it, the near half in front."""
    for y, radius in ((36, 36), (112, 64)):
        tilted = Y - y + (X - SPIRE.x) * 0.2
        distance = np.hypot((X - SPIRE.x) / radius, tilted / (radius * 0.2))
        half = (tilted < 0) == near
        runes = rim(distance < 1.16) & (chance(X // 2, y) < 0.55)
        scene.paint(rim(distance < 1) & half, BRASS, 6 if near else 4)
        scene.paint(runes & half, BRASS, 5 if near else 4)


def land(scene: Scene) -> None:
    crest = 199 + np.clip(abs(X - 325) - 50, 0, 170) ** 1.5 / 72 + skyline(0, 3, 30, 2)
    ground = outdoors.meadow(scene, crest, MOSS, 1.3)
    scene.shade(ground, -np.clip((230 - X) / 130, 0, 1))
    down = Y - SPIRE.foot
    path = (down >= -4) & (abs(X - 314 + down * 1.1 + down**2 / 40) < 9 + down * 0.75)
    scene.paint(path, STONE, 2.3 + relief(cobbles(X / 8, Y / 3.2), depth=0.9))
    for step in range(3):
        scene.solid(box(301 - step * 3, 199 + step * 3, 27 + step * 5, 3), STONE, 3)
    scene.light(300, 210, (100, 36), 1.7)
    scene.warmth += path * np.clip(1.1 - down / 55, 0, 1)
    for x, foot, height in ((410, 232, 74), (388, 222, 42), (426, 240, 96), (232, 213, 24), (219, 217, 17)):
        outdoors.pine(scene, x, foot, height, MOSS, 0.4)
    fireflies = (chance(X, Y, 21) < 0.0022) & (reach(300, 205, 120, 30) < 1) & (abs(X - 305) > 45)
    scene.paint(grown(fireflies), WOOD, 2)
    scene.paint(fireflies, BRASS, 6)


def draw() -> Scene:
    scene = Scene()
    sky(scene)
    outdoors.cloud_bank(scene, 404, 166, 50, WATER, 2.9)
    outdoors.cloud_bank(scene, 226, 170, 48, WATER, 2.9)
    outdoors.mountains(scene, skyline(182, 26, 60, 6), NIGHT, 2.1, mist=0.7)
    outdoors.mountains(scene, skyline(203, 18, 45, 3), NIGHT, 1.1, mist=1.3)
    outdoors.forest(scene, 226, 16, NIGHT, 1)
    rings(scene, near=False)
    SPIRE.draw(scene, 2.8)
    rings(scene, near=True)
    land(scene)
    return scene


def pair() -> Image.Image:
    """Kept apart, since a scene with other faces may use the backdrop."""
    scene = Scene()
    scene.place("master_from_behind", 292, 222)
    scene.place("apprentice_from_behind", 276, 225)
    return scene.sprites.crop((264, 196, 306, 226))
