"""Materials, and how light from the top left falls on a shape.

A material is a ramp of palette codes: deep shadow, shadow, body colour, light and, if it shines, a glint.
"""

import numpy as np
from numpy.typing import NDArray

from assets.art.sheets.monsters.shapes import Mask, moved

Tones = NDArray[np.int64]

BONE = "cef7"
BRASS = "bcyY7"
BRONZE = "abcde"
CLOTH_BLUE = "1nmM"
CLOTH_RED = "aqro"
COAL = "0123"
COPPER = "qroyY"
FLESH = "qrpP"
ICE = "nmMI7"
INK = "1uvVP"
IRON = "12345"
LEAF = "ghGH"
LEATHER = "abcd"
MARBLE = "45677"
NIGHT = "01uv"
PAPER = "def7"
SLATE = "1234"
SNOW = "4567"
STEEL = "23457"
TAN = "bcde"
TIN = "34567"
VIOLET = "1uvV"

# Each colour's neighbour on the shadow side, for contact shadows and the lines between parts.
DARKER = dict(zip("01234567abcdefqroyYghGHnmMIuvVpP", "001234560abcdeaqroy0ghG1nmM1uvVp", strict=True))

_LIGHT = np.array([-0.52, -0.64, 0.565])
_TONE_STEPS = [-0.22, 0.33, 0.8, 0.985]


def rounded(mask: Mask, furry: bool = False) -> Tones:
    """Light a shape as if it were rounded, highest where it is furthest from its edge."""
    pressure = np.zeros((mask.shape[0] + 2, mask.shape[1] + 2))
    if mask.any():
        # Most shapes are a small part of their canvas, and there is no pressure outside them.
        (top, left), (bottom, end) = np.argwhere(mask).min(axis=0), np.argwhere(mask).max(axis=0) + 1
        shape, near = mask[top:bottom, left:end], pressure[top : bottom + 2, left : end + 2]
        for _ in range(120):
            beside = near[:-2, 1:-1] + near[2:, 1:-1] + near[1:-1, :-2] + near[1:-1, 2:]
            near[1:-1, 1:-1] = (beside / 4 + 0.6) * shape
    down, right = np.array(np.gradient(np.sqrt(pressure) * 1.25))[:, 1:-1, 1:-1]
    light = (_LIGHT[2] - right * _LIGHT[0] - down * _LIGHT[1]) / np.sqrt(right**2 + down**2 + 1)
    if furry:
        # Slanting tufts break the borders between tones.
        rows, columns = np.indices(mask.shape)
        light += np.array([0.13, 0.04, -0.13, -0.04])[(columns + rows // 2 + rows // 5 * 2) % 4]
    return np.digitize(np.round(light, 6), _TONE_STEPS)


def bevelled(mask: Mask) -> Tones:
    """A flat plate whose edges catch the light."""
    tones = np.full(mask.shape, 2)
    tones[~moved(mask, -1, 0) | ~moved(mask, 0, -1)] = 1
    tones[~moved(mask, 0, 1) | (~moved(mask, 1, 0) & moved(mask, 0, -1))] = 3
    return tones
