"""Fog and light as one small picture that multiplies the floor: unseen is dark, remembered is dim."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from integer_spell.rules.state.cells import as_array, from_array, surround
from integer_spell.rules.state.floor import Floor
from integer_spell.rules.state.plan import SIZE, Light
from integer_spell.rules.vocabulary import Cell

Shades = NDArray[np.float32]

DETAIL = 3  # Texels along the side of a cell.
SIDE = SIZE * DETAIL
BRIGHTEST = 1.5  # What a full texel multiplies by.

_REMEMBERED = np.array([0.38, 0.42, 0.58, 0], np.float32)
_AMBIENT = np.array([0.60, 0.59, 0.74, 0], np.float32)
_LANTERN = np.array([0.74, 0.54, 0.10, 0], np.float32)
# A flame would turn white marble to sand.
_REGION_LANTERNS = {"limit": np.array([0.58, 0.58, 0.40, 0], np.float32)}
_CORPSE_GLOW = (110, 190, 255)
_LAMP_STRENGTH = 0.5
_CENTRES = (np.arange(SIDE, dtype=np.float32) + 0.5) / DETAIL - 0.5


def _shine(light: Shades, cell: Cell, radius: float, colour: Shades) -> None:
    """Add a pool, of the whole colour at the cell and easing to none at the radius."""
    across, down = (slice(*_CENTRES.searchsorted((middle - radius, middle + radius))) for middle in cell)
    squared = (_CENTRES[across] - cell[0])[None, :] ** 2 + (_CENTRES[down] - cell[1])[:, None] ** 2
    pool = np.maximum(0, 1 - squared / radius**2)[..., None] ** 2
    np.maximum(light[down, across], pool * colour, out=light[down, across])


def without_pinholes(seen: int) -> int:
    """A lone unseen cell, as behind a pillar, would look like a blot. It is shaded as remembered."""
    cells = np.zeros((SIZE + 2, SIZE + 2), bool)
    cells[1:-1, 1:-1] = as_array(seen)
    return seen | from_array(cells[:-2, 1:-1] & cells[2:, 1:-1] & cells[1:-1, :-2] & cells[1:-1, 2:])


def _feathered(mask: int) -> Shades:
    """A set of cells as brightness that fades inside its edge, so that nothing beyond it shows."""
    sharp = as_array(mask).astype(np.float32).repeat(DETAIL, 0).repeat(DETAIL, 1)
    padded = np.zeros((SIDE + 2, SIDE + 2), np.float32)
    padded[1:-1, 1:-1] = sharp
    tall = padded[:-2] + padded[1:-1] + padded[2:]
    soft = (tall[:, :-2] + tall[:, 1:-1] + tall[:, 2:]) / 9
    feathered: Shades = (sharp * soft * soft)[..., None]
    return feathered


@lru_cache(maxsize=1)
def _remembered(seen: int) -> Shades:
    light: Shades = _feathered(without_pinholes(seen)) * _REMEMBERED
    near = Image.fromarray(as_array(surround(seen)).astype(np.float32))
    light[..., 3] = np.asarray(near.resize((SIDE, SIDE), Image.Resampling.BILINEAR))
    return light


class Lighting:
    """Arrays are indexed [y, x, channel], and hold texel values. The fourth is nearness to the seen."""

    def __init__(self, floor: Floor) -> None:
        lights = [f.thing for f in floor.fixtures if isinstance(f.thing, Light)]
        glows = [Light(cell=corpse.cell, radius=2, colour=_CORPSE_GLOW) for corpse in floor.corpses]
        self._lantern = _REGION_LANTERNS.get(floor.region, _LANTERN)
        self._lamps = np.zeros((SIDE, SIDE, 4), np.float32)
        for light in (*lights, *glows):
            colour = np.array([*light.colour, 0], np.float32) * (_LAMP_STRENGTH / 255)
            _shine(self._lamps, light.cell, light.radius + 1, colour)
        # The two ends of a fade.
        self.before = self.after = np.zeros(self._lamps.shape, np.uint8)

    def relight(self, floor: Floor, in_sight: int, sight: int, progress: float) -> None:
        """Start a fade to the new lighting, from `progress` of the way through the last fade."""
        faded = np.float32(progress)
        self.before = (self.before * (1 - faded) + self.after * faded).astype(np.uint8)
        glow = self._lamps.copy()
        _shine(glow, floor.cell, min(sight, 8) + 2, self._lantern)
        light = _remembered(floor.seen) + _feathered(in_sight) * (glow + (_AMBIENT - _REMEMBERED))
        self.after = (light * np.float32(255 / BRIGHTEST)).astype(np.uint8)

    def hold(self) -> None:
        """End the change, so that every `progress` gives the same light."""
        self.before = self.after

    def tint(self, cell: Cell) -> tuple[int, int, int]:
        """The tint of a sprite on the cell. It is a little brighter than the ground, to stand out from it."""
        texel = self.after[cell[1] * DETAIL + DETAIL // 2, cell[0] * DETAIL + DETAIL // 2].tolist()
        red, green, blue = (min(255, int(value * BRIGHTEST * 1.25)) for value in texel[:3])
        return red, green, blue
