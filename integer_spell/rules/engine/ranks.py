"""Ranks: who stands where, and how far apart that puts them."""

from collections.abc import Sequence

from integer_spell.rules.engine.context import Context
from integer_spell.rules.state.events.battle import RanksClosed
from integer_spell.rules.state.units import Unit

RANKS = (1, 2, 3)
RANK_SIZE = 3


def distance(one: Unit, other: Unit) -> int:
    return one.rank + other.rank - 1


def rank_with_room(standing: Sequence[Unit], wanted: int) -> int | None:
    """The one nearest to `wanted`, and of two the one further forward."""
    if len(standing) < RANK_SIZE:
        return wanted
    roomy = [rank for rank in RANKS if sum(unit.rank == rank for unit in standing) < RANK_SIZE]
    return min(roomy, key=lambda rank: abs(rank - wanted), default=None)


def arrange(side: Sequence[Unit]) -> None:
    """Send anyone in an overfull rank to the nearest with room, then move the side up to the front."""
    standing = [unit for unit in side if not unit.down]
    placed: list[Unit] = []
    crowded_out: list[Unit] = []
    for unit in standing:
        (placed if rank_with_room(placed, unit.rank) == unit.rank else crowded_out).append(unit)
    for unit in crowded_out:
        # With no room anywhere, as when a tenth is raised, it squeezes in where it is.
        unit.rank = rank_with_room(placed, unit.rank) or unit.rank
        placed.append(unit)
    if gap := min((unit.rank for unit in standing), default=1) - 1:
        for unit in side:
            unit.rank = max(1, unit.rank - gap)


def close_ranks(context: Context) -> None:
    units = context.units
    before = [unit.rank for unit in units]
    arrange(context.run.party.heroes)
    arrange(context.battle.monsters)
    if before != [unit.rank for unit in units]:
        context.emit(RanksClosed({unit.id: unit.rank for unit in units}))
