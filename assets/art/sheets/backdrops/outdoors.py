"""Sky, hills and trees, for the scenes in the open."""

import numpy as np

from assets.art.sheets.backdrops.scene import NIGHT, STONE, WATER, Scene
from assets.art.sheets.backdrops.shapes import EVERYWHERE, Field, Mask, X, Y, box, grown, oval, reach, shifted
from assets.art.sheets.backdrops.textures import chance, clouds, noise, skyline


def stars(scene: Scene, where: Mask, density: Field | float = 0.006) -> None:
    luck = chance(X, Y, 11) / density
    scene.paint(where & (luck < 1), STONE, 3 + np.floor(chance(X, Y, 12) ** 3 * 4))
    bright = where & (luck < 0.04)
    scene.paint(grown(bright) & where, NIGHT, 4)
    scene.paint(bright, STONE, 7)


def night_sky(scene: Scene, horizon: int) -> None:
    scene.paint(EVERYWHERE, WATER, 0.7 + 2.2 * np.clip(Y / horizon, 0, 1) ** 2 + clouds(110, 9) * 0.45)


def moon(scene: Scene, x: int, y: int, radius: int) -> None:
    scene.light(x, y, (radius * 3, radius * 3), 2.2)
    seas = clouds(radius * 0.4, radius * 0.33, 6) > 0.57
    limb = reach(x - radius * 0.25, y - radius * 0.2, radius) > 1.05
    scene.paint(oval(x, y, radius), STONE, 7 - seas * 0.9 - limb * 1.0)


def mountains(scene: Scene, top: Field, ramp: str, level: float, mist: float = 0.6) -> None:
    """A mountain range, lit on its left slopes and fading into mist below."""
    below = Y - top
    slopes = noise((X + below * 0.9) / 13, Y / 30, 1) + noise(X / 3, Y / 3) * 0.2 - below / 60 > 0.5
    scene.paint(below >= 0, ramp, level + slopes * 0.9 + np.clip(below / 35, 0, 1) * mist)


def cloud_bank(scene: Scene, x: int, y: int, half: int, ramp: str, level: float) -> None:
    """A flat-bottomed heap of puffs, each lit on top."""
    for puff in range(half // 2):
        along = float(chance(puff, x, y)) * 2 - 1
        size = (1.15 - abs(along)) * half * (0.07 + 0.1 * float(chance(puff, y))) + 1
        mask = oval(x + along * half, y - size * 0.3, size * 2.4, size) & (y + puff % 3 >= Y)
        scene.paint(mask, ramp, level + ~shifted(mask, 1, 2) * 0.9 - np.clip((Y - y + 4) / 7, 0, 1) * 0.7)


def pine(scene: Scene, x: int, foot: int, height: int, ramp: str, level: float) -> None:
    down = Y - (foot - height)
    tier = max(3, height // 9)
    spread = down * 0.17 + (down % tier) * 0.55 + (chance(X // 2, Y) - 0.5) * height / 30
    boughs = (down >= 0) & (down < height * 0.9) & (abs(X - x) <= spread)
    lit = ~shifted(boughs, 2, 2)
    scene.paint(
        boughs | box(x - height // 50, foot - height, height // 25 + 1, height), ramp, level + lit * 0.9
    )


def meadow(scene: Scene, top: Field, ramp: str, level: float) -> Mask:
    ground = top - chance(X, 0, 5) ** 3 * 4 <= Y
    tufts = chance(X, (Y + X % 3) // 3, 6) < np.clip(clouds(26, 6, 2) - 0.5, 0, 1) * 1.3
    scene.paint(ground, ramp, level + tufts * 0.9 + (clouds(50, 9, 7) - 0.5) + (top + 2 > Y) * 0.8)
    return ground


def forest(scene: Scene, foot: int, height: int, ramp: str, level: float) -> None:
    """A far line of small pines."""
    for step in (7, 11):
        tree = X // step
        top = skyline(foot, 8, 70, foot) - height * (0.4 + 0.6 * chance(tree, step))
        scene.paint(top + abs(X % step - step // 2) * 2.6 - Y % 3 <= Y, ramp, level)
