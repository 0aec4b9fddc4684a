"""The walls, floors, pillars and doorways that indoor scenes share."""

import numpy as np

from assets.art.sheets.backdrops.scene import Scene
from assets.art.sheets.backdrops.shapes import Field, Mask, X, Y, arch, box
from assets.art.sheets.backdrops.textures import FLOOR, FLOOR_TOP, blocks, relief


def wall(scene: Scene, ramp: str, level: float, brick: tuple[int, int] = (14, 7)) -> None:
    scene.paint(~FLOOR, ramp, level + relief(blocks(X / brick[0], Y / brick[1])))


def floor(scene: Scene, ramp: str, level: Field) -> None:
    """Lay the floor, darker where it meets the wall."""
    scene.paint(FLOOR, ramp, level - np.clip(1 - (Y - FLOOR_TOP) / 7, 0, 1))


def roundness(offset: Field, half: float) -> Field:
    """Shading across a cylinder that is lit from the left or from above."""
    return 0.8 - 1.5 * abs(offset / half + 0.35)


def pillar(scene: Scene, x: int, half: int, ramp: str, level: float, *, fluted: bool = False) -> None:
    bottom = FLOOR_TOP + 4
    grooves = ((X - x) % 3 == 1) if fluted else (Y % 11 == 0)
    shading = level + roundness(X - x, half)
    scene.shade(box(x - half - 4, 0, half * 2 + 11, bottom + 3), -0.6)
    scene.solid(box(x - half, 0, half * 2 + 1, bottom), ramp, shading - grooves * 0.8)
    for top, height, spread in ((bottom - 10, 3, 1), (bottom - 6, 6, 3), (29, 2, 1), (24, 4, 3)):
        scene.solid(box(x - half - spread, top, (half + spread) * 2 + 1, height), ramp, shading)


def archway(scene: Scene, x: int, top: int, half: int, bottom: int, ramp: str, level: float) -> Mask:
    """Build a ring of wedge stones, and return the opening for the caller to fill."""
    spring = top + half
    wedges = np.where(spring > Y, np.floor(np.arctan2(X - x, spring - Y) * half / 6 + 0.5), Y // 7 + 99)
    opening = arch(x, top, half, bottom)
    scene.solid(arch(x, top - 6, half + 6, bottom) & ~opening, ramp, level + relief(wedges))
    return opening
