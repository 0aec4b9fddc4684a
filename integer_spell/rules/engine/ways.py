"""A monster's next step: toward some cells, or away from one."""

from functools import lru_cache

from integer_spell.rules.state.cells import bit, floods, neighbour
from integer_spell.rules.vocabulary import STEPS, Cell, Direction


@lru_cache(maxsize=4096)
def toward(start: Cell, goals: int, passable: int, farthest: int = 1024) -> Direction | None:
    if goals & bit(start):
        return None
    exits = [(direction, bit(neighbour(start, step))) for direction, step in STEPS.items()]
    any_exit = sum(mask for _, mask in exits)
    for _, reached in zip(range(farthest), floods(goals, passable), strict=False):
        if reached & any_exit:
            return next(direction for direction, mask in exits if reached & mask)
    return None


def away(start: Cell, threat: Cell, passable: int) -> Direction | None:
    def gap(cell: Cell) -> int:
        return abs(cell[0] - threat[0]) + abs(cell[1] - threat[1])

    for direction, step in STEPS.items():
        if passable & bit(cell := neighbour(start, step)) and gap(cell) > gap(start):
            return direction
    return None


def forget_ways() -> None:
    """Free the cache of routes, as `forget_views` does for sight."""
    toward.cache_clear()
