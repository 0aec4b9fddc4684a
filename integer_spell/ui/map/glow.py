"""The light of fires and spells. It multiplies the floor's own light, so it shows nothing that is unseen."""

import math
from collections.abc import Collection
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from integer_spell.rules.vocabulary import Cell
from integer_spell.ui.map.lighting import DETAIL, SIDE, Shades

# What a glow adds to the red, green and blue of the light, as shares of them. Below 0, it darkens.
Gain = tuple[float, float, float]

FIRELIGHT: Gain = (0.55, 0.36, -0.05)
_FIRE_RADIUS = 3.2
_FLICKER = (1.0, 0.86, 0.96, 0.8, 1.04, 0.9)
_SHADOW: Gain = (-0.5, -0.56, -0.18)
_CENTRES = (np.arange(SIDE, dtype=np.float32) + 0.5) / DETAIL - 0.5


@dataclass
class Pulse:
    """A glow that swells quickly and dies away. It has yet to begin while its age is below 0."""

    cell: Cell
    gain: Gain
    radius: float
    seconds: float
    age: float = 0.0

    @property
    def strength(self) -> float:
        return math.sin(math.pi * math.sqrt(max(0.0, self.age) / self.seconds))


@lru_cache(maxsize=16)
def _spot(cell: Cell, radius: float) -> Shades:
    distance = np.hypot((_CENTRES - cell[0])[None, :], (_CENTRES - cell[1])[:, None])
    spot: Shades = np.clip(1.25 * (1 - distance / radius), 0, 1)[..., None].astype(np.float32)
    return spot


def _shades(gain: Gain) -> Shades:
    return np.array([*gain, 0], np.float32)


class Glow:
    def __init__(self) -> None:
        self.pulses: list[Pulse] = []
        # The cell of the pair, while the dark hides them.
        self.shadow: Cell | None = None
        self._fires: frozenset[Cell] = frozenset()
        self._firelight: Shades | None = None

    def burn(self, fires: Collection[Cell]) -> None:
        if frozenset(fires) != self._fires:
            self._fires = frozenset(fires)
            spots = [_spot(cell, _FIRE_RADIUS) for cell in fires]
            self._firelight = np.maximum.reduce(spots) * _shades(FIRELIGHT) if spots else None

    def advance(self, seconds: float) -> bool:
        """True if it looks different."""
        if not self.pulses:
            return False
        for pulse in self.pulses:
            pulse.age += seconds
        self.pulses = [pulse for pulse in self.pulses if pulse.age < pulse.seconds]
        return True

    def over(self, light: NDArray[np.uint8], tick: int) -> NDArray[np.uint8]:
        gains = [_spot(each.cell, each.radius) * (_shades(each.gain) * each.strength) for each in self.pulses]
        if self._firelight is not None:
            gains.append(self._firelight * _FLICKER[tick % len(_FLICKER)])
        if self.shadow:
            gains.append(_spot(self.shadow, 3.5) * _shades(_SHADOW))
        if not gains:
            return light
        lit: NDArray[np.uint8] = np.clip(light * (1 + sum(gains)), 0, 255).astype(np.uint8)
        return lit
