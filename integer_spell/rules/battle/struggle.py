"""A struggle: the blow itself, then each inscription that the actor wears."""

from integer_spell.rules.engine.aftereffects import leave_wound
from integer_spell.rules.engine.context import Context
from integer_spell.rules.engine.force import backlash
from integer_spell.rules.engine.hits import Hit
from integer_spell.rules.engine.monsters import grown
from integer_spell.rules.engine.questions import ability_of, react
from integer_spell.rules.engine.ranks import distance
from integer_spell.rules.engine.vitals import change_hp
from integer_spell.rules.formula import Formula
from integer_spell.rules.state.events.battle import InscriptionFlared
from integer_spell.rules.state.units import Monster, Unit


def as_far_as(context: Context, blow: Formula, actor: Unit, target: Unit) -> Formula:
    too_far = target.side != actor.side and distance(actor, target) > actor.reach
    return blow.times("far", context.tuning.far_struggle) if too_far else blow


def _blow(context: Context, actor: Unit, target: Unit) -> Formula:
    """One that has been announced is as large as it was said to be."""
    if isinstance(actor, Monster) and actor.intent:
        return Formula(actor.intent.size)
    rolls = context.dice.roll(ability_of(context, actor)), context.dice.roll(ability_of(context, target))
    return Formula(max(1, rolls[0] - rolls[1]), rolls=rolls)


def strike(context: Context, actor: Unit, target: Unit) -> int:
    """Gives the size of the blow, before any ward."""
    blow = as_far_as(context, _blow(context, actor, target), actor, target)
    react(context, target, "on_attacked")
    impact = change_hp(context, Hit("struggle", target, blow, actor))
    if isinstance(actor, Monster):
        leave_wound(context, actor, target, grown(context.tuning, context.row(actor).dot, actor.level))
    before, told = actor.powers, len(context.events)
    react(context, actor, "after_struggle", target)
    flares = [event for event in context.events[told:] if isinstance(event, InscriptionFlared)]
    backlash(context, actor, [element for flare in flares for element in flare.elements], before)
    return impact.sized.size.result
