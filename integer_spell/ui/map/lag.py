"""How cells look, kept a moment behind the rules, so that nothing changes before the spell has landed."""

from collections.abc import Sequence
from typing import Generic, TypeVar

from integer_spell.rules.vocabulary import Cell

Look = TypeVar("Look")


class Lag(Generic[Look]):
    def __init__(self) -> None:
        self._latest: dict[Cell, Look] = {}
        self._earlier: dict[Cell, Look] = {}
        # For each cell that lags, the looks that it has yet to pass through, and when each ends.
        self._held: dict[Cell, list[tuple[float, Look | None]]] = {}
        self._clock = 0.0

    @property
    def looks(self) -> dict[Cell, Look]:
        looks = self._latest | {cell: stages[0][1] for cell, stages in self._held.items()}
        return {cell: look for cell, look in looks.items() if look is not None}

    def follow(self, looks: dict[Cell, Look]) -> None:
        self._earlier, self._latest = self._latest, looks

    def hold(self, cell: Cell, seconds: float, then: Sequence[Look] = (), each: float = 0) -> None:
        """Keep the look from before the last `follow`, and then pass through some others."""
        if cell not in self._held and self._earlier.get(cell) != self._latest.get(cell):
            stages = enumerate((self._earlier.get(cell), *then))
            self._held[cell] = [(self._clock + seconds + place * each, look) for place, look in stages]

    def advance(self, seconds: float) -> bool:
        """True if a look has changed."""
        if not self._held:
            return False
        self._clock += seconds
        due = [cell for cell, stages in self._held.items() if stages[0][0] <= self._clock]
        for cell in due:
            self._held[cell] = [stage for stage in self._held[cell] if stage[0] > self._clock]
            if not self._held[cell]:
                del self._held[cell]
        return bool(due)
