"""What the master can see. Walls, paper and shut doors block sight; water and pits do not."""

from functools import cache, lru_cache

import numpy as np
from numpy.typing import NDArray

from integer_spell.rules.dungeon.stalking import goes_unseen
from integer_spell.rules.engine.context import Context
from integer_spell.rules.state.cells import EVERYWHERE, as_array, bit, disc, from_array, surround
from integer_spell.rules.state.floor import Floor
from integer_spell.rules.state.plan import SIZE
from integer_spell.rules.state.units import Monster
from integer_spell.rules.vocabulary import Cell

FARTHEST = 16
_WINDOW = 2 * FARTHEST + 1


@cache
def _shadows() -> NDArray[np.uint64]:
    """[blocker, lean]: the cells of a window that each of its cells hides from the centre, as packed bits.

    A line that runs exactly between two cells leans each way once, and either will do,
    which makes sight the same in both directions.
    """
    dy, dx = (np.mgrid[:_WINDOW, :_WINDOW] - FARTHEST).reshape(2, -1)
    length = np.maximum(abs(dx), abs(dy))
    step, target = np.nonzero(np.arange(FARTHEST)[:, None] < length)
    shadows = np.zeros((_WINDOW**2, 2, -(-(_WINDOW**2) // 64) * 8), dtype=np.uint8)
    for side, lean in enumerate((0.499, 0.501)):
        along = step / length[target]
        row, column = (np.floor(FARTHEST + d[target] * along + lean).astype(np.intp) for d in (dy, dx))
        bits = np.right_shift(128, target % 8).astype(np.uint8)
        np.bitwise_or.at(shadows[:, side], (row * _WINDOW + column, target // 8), bits)
    return shadows.view(np.uint64)


@lru_cache(maxsize=2)
def _faces(opaque: int) -> NDArray[np.bool_]:
    """With a margin. The first thing in a line's way always borders on open ground."""
    return np.pad(as_array(opaque & surround(EVERYWHERE & ~opaque)), FARTHEST)


@lru_cache(maxsize=8192)
def clear_view(opaque: int, eye: Cell) -> int:
    x, y = eye
    blockers = _faces(opaque & ~bit(eye))[y : y + _WINDOW, x : x + _WINDOW].ravel().nonzero()[0]
    one_way, other_way = np.bitwise_or.reduce(_shadows().take(blockers, axis=0))
    clear = np.unpackbits((~(one_way & other_way)).view(np.uint8), count=_WINDOW**2)
    padded = np.zeros((SIZE + 2 * FARTHEST, SIZE + 2 * FARTHEST), dtype=bool)
    padded[y : y + _WINDOW, x : x + _WINDOW] = clear.view(bool).reshape(_WINDOW, _WINDOW)
    return from_array(padded[FARTHEST:-FARTHEST, FARTHEST:-FARTHEST]) & ~opaque


def forget_views() -> None:
    """Free the caches. They pay over a simulator's many runs, but a player seldom sees a floor twice."""
    clear_view.cache_clear()
    disc.cache_clear()


def line_of_sight(floor: Floor) -> int:
    """The open cells with nothing between them and the master, lit or not."""
    return clear_view(floor.terrain.opaque | floor.shut, floor.cell)


def visible(context: Context) -> int:
    floor = context.run.floor
    return _in_sight(floor.terrain.opaque | floor.shut, floor.cell, context.region.sight, floor.lit)


@lru_cache(maxsize=1)
def _in_sight(opaque: int, eye: Cell, reach: int, lit: int) -> int:
    """One step asks several times."""
    ground = clear_view(opaque, eye) & (disc(eye, reach) | lit)
    # A wall is seen wherever the ground beside it is, so that rooms have no gaps at their corners.
    return ground | surround(ground) & opaque | surround(bit(eye))


def visible_monsters(context: Context) -> list[Monster]:
    view = visible(context)
    return [
        monster
        for monster in context.run.floor.monsters
        if view & bit(monster.cell) and not goes_unseen(context, monster)
    ]


def look_around(context: Context) -> None:
    context.run.floor.seen |= visible(context)
