"""Checks an action before anything is spent on it."""

from math import ceil

from msgspec import Struct

from integer_spell.rules.battle.targets import item_targets, spell_targets, struggle_targets
from integer_spell.rules.commands import Action, Cast, Flee, Struggle, UseItem
from integer_spell.rules.context import Context
from integer_spell.rules.magic.casting import Casting, carried_item, check_cast
from integer_spell.rules.refusal import Refused
from integer_spell.rules.units import Unit


class Order(Struct, frozen=True):
    """An action that its actor is able to take. One that has no target is aimed at the actor."""

    action: Action
    actor: Unit
    target: Unit
    legal_targets: list[Unit]
    casting: Casting | None = None


def flee_cost(game: Context) -> int:
    earlier_battles = game.run.battles - (game.run.battle is not None)
    return ceil(game.tuning.flee_cost + game.tuning.flee_cost_growth * earlier_battles)


def check_action(game: Context, actor: Unit, action: Action) -> Order:
    casting = None
    if isinstance(action, Cast):
        casting = check_cast(game, actor, action)
        legal = spell_targets(game, actor, casting.integer)
    elif isinstance(action, UseItem):
        legal = item_targets(game, actor, carried_item(game, action.item).id)
    elif isinstance(action, Struggle):
        legal = struggle_targets(game, actor)
    else:
        if isinstance(action, Flee) and (cost := flee_cost(game)) > actor.mp:
            raise Refused("not_enough_mp", cost=cost, mp=actor.mp)
        return Order(action, actor, actor, [actor])
    target = game.unit(action.target) if isinstance(action.target, int) else None
    if target is None:
        raise Refused("no_such_target")
    if not any(unit is target for unit in legal):
        if "terrified" in actor.statuses:
            raise Refused("terrified")
        raise Refused("target_down" if target.down else "out_of_reach")
    return Order(action, actor, target, legal, casting)


def objection(game: Context, actor: Unit, action: Action) -> Refused | None:
    """Why the action would be refused, if it would."""
    try:
        check_action(game, actor, action)
    except Refused as refusal:
        return refusal
    return None
