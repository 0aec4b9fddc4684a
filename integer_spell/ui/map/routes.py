"""Ways across a floor that are only for show: a wire's, or a running apprentice's."""

from integer_spell.rules.state.cells import bit, floods, has, neighbour
from integer_spell.rules.vocabulary import STEPS, Cell


def route(start: Cell, end: Cell, passable: int) -> tuple[Cell, ...]:
    """A shortest way with both its ends, which keeps straight on where it can. Empty if there is none."""
    nearer: list[int] = []
    for reached in floods(bit(end), passable | bit(start)):
        if has(reached, start):
            break
        nearer.append(reached)
    else:
        return ()
    cells, step = [start], STEPS["up"]
    for reached in reversed(nearer):
        step = next(way for way in (step, *STEPS.values()) if has(reached, neighbour(cells[-1], way)))
        cells.append(neighbour(cells[-1], step))
    return tuple(cells)
