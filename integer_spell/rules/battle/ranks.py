"""Ranks: who stands where, and how far apart that puts them."""

from collections.abc import Sequence

from integer_spell.rules.context import Context
from integer_spell.rules.events.battle import RanksClosed
from integer_spell.rules.units import Unit

RANKS = (1, 2, 3)
RANK_SIZE = 3


def distance(one: Unit, other: Unit) -> int:
    return one.rank + other.rank - 1


def arrange(side: Sequence[Unit]) -> None:
    """Send anyone in an overfull rank to the nearest with room, then move the side up to the front."""
    standing = [unit for unit in side if not unit.down]
    room = dict.fromkeys(RANKS, RANK_SIZE)
    crowded_out = []
    for unit in standing:
        if room[unit.rank]:
            room[unit.rank] -= 1
        else:
            crowded_out.append(unit)
    for unit in crowded_out:
        unit.rank = min((abs(rank - unit.rank), rank) for rank in RANKS if room[rank])[1]
        room[unit.rank] -= 1
    if gap := min((unit.rank for unit in standing), default=1) - 1:
        for unit in side:
            unit.rank = max(1, unit.rank - gap)


def close_ranks(game: Context) -> None:
    units = game.units
    before = [unit.rank for unit in units]
    arrange(game.run.party.heroes)
    arrange(game.battle.monsters)
    if before != [unit.rank for unit in units]:
        game.emit(RanksClosed({unit.id: unit.rank for unit in units}))
