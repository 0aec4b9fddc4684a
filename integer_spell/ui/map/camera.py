"""The view, which is the one part of the canvas where a floor is drawn, and the camera that fills it."""

import math
from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from integer_spell.rules.state.cells import as_array, bit
from integer_spell.rules.state.plan import SIZE
from integer_spell.rules.vocabulary import Cell
from integer_spell.ui.base.geometry import PAGE
from integer_spell.ui.map.world import CELL, Point

# Square, as sight is round. It holds every cell in range of a spell, and no panel reaches into it.
_CELLS = 14
VIEW = PAGE.centred(_CELLS * CELL, _CELLS * CELL)
# In cells from the middle of the view: the farthest that the master stands, and that anything shows whole.
_FARTHEST_MASTER, _FARTHEST_WHOLE = 4.5, _CELLS / 2 - 1
_EASING = 7  # The share of the slack taken up in a second.


def framing(focus: Cell, seen: int, wanted: Sequence[Cell] = ()) -> Point:
    """Where to look: at the focus, but at as little unseen ground as can be.

    It then leans towards as many of the `wanted` cells as fit, and the earlier ones count for more.
    """
    known = as_array(seen | bit(focus))
    x, y = (
        _along(focus[axis], np.flatnonzero(known.any(axis=axis)).tolist(), [cell[axis] for cell in wanted])
        for axis in (0, 1)
    )
    return (x + 0.5) * CELL, (SIZE - 0.5 - y) * CELL


def _along(focus: int, known: Sequence[int], wanted: Sequence[int]) -> float:
    low, high = known[0] + _FARTHEST_WHOLE, known[-1] - _FARTHEST_WHOLE
    place = (low + high) / 2 if low > high else _clamp(focus, low, high)
    least, most = min(place, focus - _FARTHEST_MASTER), max(place, focus + _FARTHEST_MASTER)
    for each in wanted:
        if least - _FARTHEST_WHOLE <= each <= most + _FARTHEST_WHOLE:
            least, most = max(least, each - _FARTHEST_WHOLE), min(most, each + _FARTHEST_WHOLE)
    return _clamp(place, least, most)


@lru_cache(maxsize=1)
def cells_in_view(middle: Cell) -> int:
    """All that may show, even as the canvas shakes, while that cell is in the middle of the view."""
    reach = _CELLS // 2 + 1
    columns, rows = (range(max(0, each - reach), min(SIZE, each + reach + 1)) for each in middle)
    row = sum(bit((x, 0)) for x in columns)
    return sum(row * bit((0, y)) for y in rows)


def _clamp(value: float, least: float, most: float) -> float:
    return max(least, min(value, most))


class Camera:
    """It keeps step with the pair for one cell. Any more, as when a door shows a hall, it takes gently."""

    def __init__(self, target: Point) -> None:
        self._from = self._glided = self._to = target
        self._slack = 0.0, 0.0

    @property
    def position(self) -> Point:
        return round(self._glided[0] + self._slack[0]), round(self._glided[1] + self._slack[1])

    def aim_at(self, target: Point) -> None:
        dx, dy = (
            new - old - _clamp(new - old, -CELL, CELL) for old, new in zip(self._to, target, strict=True)
        )
        self._from = self._glided = self._glided[0] + dx, self._glided[1] + dy
        self._to, self._slack = target, (self._slack[0] - dx, self._slack[1] - dy)

    def drift_to(self, target: Point) -> None:
        """All of the way gently."""
        x, y = self.position
        self._from = self._glided = self._to = target
        self._slack = x - target[0], y - target[1]

    def glide(self, progress: float) -> None:
        (x, y), (to_x, to_y) = self._from, self._to
        self._glided = x + (to_x - x) * progress, y + (to_y - y) * progress

    def ease(self, seconds: float) -> bool:
        """True if it moved."""
        if not (length := math.hypot(*self._slack)):
            return False
        kept = max(0, 1 - seconds * _EASING) if length > 2 else 0
        self._slack = self._slack[0] * kept, self._slack[1] * kept
        return True
