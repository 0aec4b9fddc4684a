"""A master's candle, which burns down by one with each floor, and the age that shows it."""

from integer_spell.rules.engine.context import Context
from integer_spell.rules.engine.heroes import grow_into
from integer_spell.rules.engine.itinerary import REGION_FLOORS, boss_depth_from
from integer_spell.rules.state.events.dungeon import SceneReached
from integer_spell.rules.state.events.party import Aged
from integer_spell.rules.state.units import FRAIL, GREY, GROWN

_FRAIL_FLOORS = 2


def floors_left(context: Context) -> int | None:
    """This one included. None where nobody ages."""
    ends = context.run.party.candle_ends
    return max(1, ends - context.run.depth + 1) if ends and context.tuning.master_regions else None


def in_last_region(context: Context) -> bool:
    left = floors_left(context)
    return left is not None and left <= REGION_FLOORS


def is_last_night(context: Context) -> bool:
    return context.run.camp is not None and floors_left(context) == 1


def light_candle(context: Context) -> None:
    """For a new master. It ends at the camp that is nearest to a whole span from here."""
    party, regions = context.run.party, context.tuning.master_regions
    if regions:
        soonest = context.run.depth + regions * REGION_FLOORS - REGION_FLOORS // 2
        party.candle_ends = boss_depth_from(context.dungeon, soonest)
        party.master.age = GROWN


def burn_candle(context: Context) -> None:
    """As a floor is entered."""
    master = context.run.party.master
    if not context.run.party.candle_ends:
        light_candle(context)
    if (left := floors_left(context)) is None:
        return
    age = FRAIL if left <= _FRAIL_FLOORS else GREY if left <= REGION_FLOORS else GROWN
    if age > master.age:
        is_news, master.age = master.age < GREY, age
        grow_into(context, master)
        context.emit(Aged(master.snapshot()))
        if is_news:
            context.emit(SceneReached("candle"))
