"""Time, sleep and meals, which the camp and its kitchen both deal in."""

from integer_spell.rules.engine.context import Context
from integer_spell.rules.engine.heroes import grow_into
from integer_spell.rules.engine.holding import clear_statuses
from integer_spell.rules.engine.recruits import refreshed
from integer_spell.rules.state.events.dungeon import Rested
from integer_spell.rules.state.meal import Meal
from integer_spell.rules.state.refusal import Refused
from integer_spell.rules.state.run import Pastime


def why_no_time_for(context: Context, pastime: Pastime) -> Refused | None:
    """Cooking takes many moves, and the rest one each."""
    camp, most = context.camp, context.tuning.pastimes
    if camp.morning:
        return Refused("night_is_over")
    if pastime in camp.pastimes:
        return None if pastime == "cook" else Refused("already_done")
    return Refused("no_time_left", most=most) if most and len(camp.pastimes) >= most else None


def has_time_for(context: Context, pastime: Pastime) -> bool:
    return why_no_time_for(context, pastime) is None


def spend_time_on(context: Context, pastime: Pastime) -> None:
    """Where camp is no choice, the pair sleep before whatever else they do."""
    if refusal := why_no_time_for(context, pastime):
        raise refusal
    if context.tuning.pastimes and pastime not in context.camp.pastimes:
        context.camp.pastimes.append(pastime)
    if pastime == "sleep" or not context.tuning.pastimes:
        sleep_at_camp(context)


def sleep_at_camp(context: Context) -> None:
    """Does nothing if the pair have slept already."""
    if context.camp.rested:
        return
    context.camp.rested = True
    for hero in context.run.party.heroes:
        clear_statuses(context, hero)
        hero.slept = bool(context.tuning.sleep_hp)
        refreshed(context.content, hero, context.run.party.meal)
    context.emit(Rested(0))


def serve_meal(context: Context, meal: Meal) -> None:
    """In place of the last."""
    context.run.party.meal = meal
    for hero in context.run.party.heroes:
        grow_into(context, hero)
