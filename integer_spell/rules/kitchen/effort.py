"""The least that one course could cost, which lets the solver drop a position early."""

from collections.abc import Sequence
from itertools import accumulate, combinations

from integer_spell.rules.kitchen.heat import CARRY_OVER, shared_heat
from integer_spell.rules.kitchen.layout import BOARD, RESTING
from integer_spell.rules.state.puzzle import Puzzle

NEVER = 99


def possible_heats(puzzle: Puzzle, station: int, besides: Sequence[int]) -> set[int]:
    """What a piece might take in a move there, with any of the neighbours who add `besides`."""
    heat, capacity = puzzle.stations[station].heat, puzzle.stations[station].capacity
    return {
        shared_heat(heat, sum(some)) for count in range(capacity) for some in combinations(besides, count)
    }


class Effort(dict[tuple[int, int], list[int]]):
    """By place and heat taken: for each move from now, the fewest moves that serve the course on that one.

    It is timed as if there were always room, and as if neighbours came and went for nothing.
    """

    def __init__(self, wanted: range, heats: dict[int, set[int]], can_rest: bool, horizon: int) -> None:
        self._wanted, self._heats, self._can_rest, self._horizon = wanted, heats, can_rest, horizon

    def __missing__(self, spot: tuple[int, int]) -> list[int]:
        place, progress = spot
        effort = [1 if progress in self._wanted else NEVER] + [NEVER] * self._horizon
        keeps = place in (BOARD, RESTING) or 0 in self._heats.get(place, ())
        for home, heats in self._heats.items() if place != RESTING and progress < self._wanted.stop else ():
            cost = int(home != place)
            keeps |= 0 in heats
            for heat in heats - {0}:
                later = self[home, progress + heat]
                effort[1:] = [min(now, then + cost) for now, then in zip(effort[1:], later, strict=False)]
        if self._can_rest and place >= 0 and progress + CARRY_OVER in self._wanted:
            effort[1:] = [min(now, 2) for now in effort[1:]]
        if keeps:
            # Meat that takes no heat can be served at any later move. Getting there is counted as free.
            effort = list(accumulate(effort, min))
        self[spot] = effort
        return effort
