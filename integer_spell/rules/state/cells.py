"""Sets of cells as the bits of one integer, so that a whole floor is flooded in a few shifts."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from integer_spell.rules.state.plan import BLOCKED, FLAMMABLE, SIZE, SYMBOLS, TileType, grid_of
from integer_spell.rules.vocabulary import Cell

EVERYWHERE = (1 << SIZE * SIZE) - 1
_ALONG = np.arange(SIZE)
_LEFT_EDGE = sum(1 << SIZE * row for row in range(SIZE))
_NOT_LEFT_EDGE = EVERYWHERE ^ _LEFT_EDGE
_NOT_RIGHT_EDGE = EVERYWHERE ^ _LEFT_EDGE << SIZE - 1


def bit(cell: Cell) -> int:
    """The set of just this cell, or the empty set if it is off the floor."""
    x, y = cell
    return 1 << y * SIZE + x if 0 <= x < SIZE and 0 <= y < SIZE else 0


def has(mask: int, cell: Cell) -> bool:
    return bool(mask & bit(cell))


def mask_of(cells: Iterable[Cell]) -> int:
    mask = 0
    for cell in cells:
        mask |= bit(cell)
    return mask


def cells_in(mask: int) -> list[Cell]:
    return [(x, y) for y, x in np.argwhere(as_array(mask)).tolist()]


def as_array(mask: int) -> NDArray[np.bool_]:
    """Indexed [y, x]."""
    packed = np.frombuffer(mask.to_bytes(SIZE * SIZE // 8, "little"), dtype=np.uint8)
    return np.unpackbits(packed, bitorder="little").reshape(SIZE, SIZE).view(bool)


def from_array(array: NDArray[np.bool_]) -> int:
    return int.from_bytes(np.packbits(array, bitorder="little").tobytes(), "little")


def _sideways(mask: int) -> int:
    return mask | mask << 1 & _NOT_LEFT_EDGE | mask >> 1 & _NOT_RIGHT_EDGE


def spread(mask: int) -> int:
    """The set with its four neighbours."""
    return _sideways(mask) | mask >> SIZE | mask << SIZE & EVERYWHERE


def surround(mask: int) -> int:
    """The set with its eight neighbours."""
    wide = _sideways(mask)
    return wide | wide >> SIZE | wide << SIZE & EVERYWHERE


def floods(start: int, passable: int) -> Iterator[int]:
    """The cells within 0, 1, 2... steps of `start`, until no more can be reached."""
    reached, earlier = start, 0
    while reached != earlier:
        yield reached
        reached, earlier = reached | spread(reached) & passable, reached


def flood(start: int, passable: int) -> int:
    return max(floods(start, passable), default=0)


@lru_cache(maxsize=4096)
def disc(centre: Cell, radius: int) -> int:
    across, down = ((_ALONG - middle) ** 2 for middle in centre)
    return from_array(across + down[:, None] <= radius * (radius + 1))


class Terrain(NamedTuple):
    walls: int
    # What blocks sight, besides shut doors.
    opaque: int
    walkable: int
    doors: int
    locks: int
    stairs: int
    hazards: int
    flammable: int
    water: int
    ice: int


@lru_cache(maxsize=64)
def terrain_of(rows: tuple[str, ...]) -> Terrain:
    def where(*types: TileType) -> int:
        return from_array(np.isin(grid_of(rows), [SYMBOLS[name] for name in types]))

    return Terrain(
        walls=where("wall"),
        opaque=where("wall", "paper"),
        walkable=EVERYWHERE
        ^ where("wall", "water", "pit", *FLAMMABLE)
        ^ from_array(grid_of(rows) == BLOCKED),
        doors=where("door"),
        locks=where("locked_door"),
        stairs=where("stairs"),
        hazards=where("spikes", "drain"),
        flammable=where(*FLAMMABLE),
        water=where("water"),
        ice=where("ice"),
    )


def neighbour(cell: Cell, step: Cell) -> Cell:
    return cell[0] + step[0], cell[1] + step[1]
