"""Help in a pinch: out of turn, at most once a round, and the likelier the higher the bond."""

from fractions import Fraction

from integer_spell.rules.battle.orders import objection
from integer_spell.rules.engine.context import Context
from integer_spell.rules.engine.focus import focus_of
from integer_spell.rules.engine.knowledge import cast_of, gentle_heal, healing_item
from integer_spell.rules.engine.questions import forbidding
from integer_spell.rules.state.commands import Action, UseItem
from integer_spell.rules.state.events.party import Rescued
from integer_spell.rules.state.party import HIGHEST_FEELING
from integer_spell.rules.state.units import Unit


def _could_help(context: Context, helper: Unit) -> bool:
    master = context.run.party.master
    if helper.down or context.battle.helped_this_round or master.hp > master.max_hp * context.tuning.pinch_hp:
        return False
    return helper.chant is None and forbidding(context, helper, "rescue") is None


def rescue_chance(context: Context) -> Fraction:
    return context.tuning.rescue_chance * context.run.party.bond / HIGHEST_FEELING


def _dares(context: Context) -> bool:
    dares = context.dice.chance(rescue_chance(context))
    context.battle.helped_this_round = dares
    return dares


def cover_master(context: Context, target: Unit) -> Unit:
    """Who takes a blow that is meant for `target`."""
    party = context.run.party
    helper = party.apprentice
    if (
        target is party.master
        and helper
        and helper.hp > target.hp
        and _could_help(context, helper)
        and _dares(context)
    ):
        context.emit(Rescued("cover"))
        return helper
    return target


def rescue_action(context: Context, helper: Unit) -> Action | None:
    """A heal for a master whom a monster's turn has left low or down."""
    if not _could_help(context, helper):
        return None
    master = context.run.party.master
    wanted = master.max_hp // 2 - master.hp
    means: list[Action] = []
    if (integer := gentle_heal(context)) is not None:
        cast = cast_of(context, helper, integer, min(wanted, focus_of(context, helper)), master)
        if master.hp + cast.strength > 0:
            means.append(cast)
    if item := healing_item(context, wanted):
        means.append(UseItem(item, master.id))
    action = next((action for action in means if not objection(context, helper, action)), None)
    if action is None or not _dares(context):
        return None
    context.emit(Rescued("heal"))
    return action
