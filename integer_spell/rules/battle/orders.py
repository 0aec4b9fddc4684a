"""Checks an action before anything is spent on it."""

from math import ceil

from msgspec import Struct

from integer_spell.rules.battle.targets import struggle_targets
from integer_spell.rules.engine.casting import Casting, carried_item, check_cast
from integer_spell.rules.engine.context import Context
from integer_spell.rules.engine.questions import forbidding
from integer_spell.rules.engine.targets import item_targets, spell_targets
from integer_spell.rules.state.commands import Action, Cast, Flee, Struggle, UseItem
from integer_spell.rules.state.refusal import Refused
from integer_spell.rules.state.units import Unit


class Order(Struct, frozen=True):
    """An action that its actor is able to take. One that has no target is aimed at the actor."""

    action: Action
    actor: Unit
    target: Unit
    legal_targets: list[Unit]
    casting: Casting | None = None
    # Whether it is the apprentice's own proposal, which the master has agreed to.
    adopted: bool = False


def flee_cost(context: Context) -> int:
    earlier_battles = context.run.battles - (context.run.battle is not None)
    return ceil(context.tuning.flee_cost + context.tuning.flee_cost_growth * earlier_battles)


def _check_flight(context: Context, actor: Unit) -> None:
    # Otherwise any band could be walked past untouched, for a few MP.
    if context.battle.round < context.tuning.flee_round:
        raise Refused("too_soon_to_flee", round=context.tuning.flee_round)
    if (cost := flee_cost(context)) > actor.mp:
        raise Refused("not_enough_mp", cost=cost, mp=actor.mp)


def check_action(context: Context, actor: Unit, action: Action) -> Order:
    casting = None
    if isinstance(action, Cast):
        casting = check_cast(context, actor, action)
        legal = spell_targets(context, actor, casting.integer)
    elif isinstance(action, UseItem):
        legal = item_targets(context, actor, carried_item(context, action.item).id)
    elif isinstance(action, Struggle):
        legal = struggle_targets(context, actor)
    else:
        if isinstance(action, Flee):
            _check_flight(context, actor)
        return Order(action, actor, actor, [actor])
    target = context.unit(action.target) if isinstance(action.target, int) else None
    if target is None:
        raise Refused("no_such_target")
    if not any(unit is target for unit in legal):
        if hindrance := forbidding(context, actor, "aim_at_others"):
            raise Refused(hindrance.mechanic.refusal)
        raise Refused("target_down" if target.down else "out_of_reach")
    return Order(action, actor, target, legal, casting)


def objection(context: Context, actor: Unit, action: Action) -> Refused | None:
    """Why the action would be refused, if it would."""
    try:
        check_action(context, actor, action)
    except Refused as refusal:
        return refusal
    return None
