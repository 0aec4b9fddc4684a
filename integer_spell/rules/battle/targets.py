"""Whom an action may be aimed at, and where confusion and temptation send it instead."""

from collections.abc import Sequence

from integer_spell.rules.battle.ranks import distance
from integer_spell.rules.context import Context
from integer_spell.rules.events.battle import Redirected
from integer_spell.rules.magic.magic import AFFLICTIONS
from integer_spell.rules.units import Unit
from integer_spell.rules.vocabulary import Trait


def _anyone(game: Context, actor: Unit, down_too: bool) -> list[Unit]:
    if "terrified" in actor.statuses and game.run.battle is not None:
        return [actor]
    return [unit for unit in game.units if down_too or not unit.down]


def spell_targets(game: Context, actor: Unit, integer: int) -> list[Unit]:
    """An undiscovered integer may be tried on the down, or the list itself would give it away."""
    known = game.run.book.known(integer) if actor.side == "party" else game.law.magic(integer).effects
    return _anyone(game, actor, down_too=not known or "heal" in known)


def item_targets(game: Context, actor: Unit, item_id: str) -> list[Unit]:
    return _anyone(game, actor, down_too="heal" in game.content.items[item_id].traits)


def struggle_targets(game: Context, actor: Unit) -> list[Unit]:
    """The opponents within reach, then the actor's own allies."""
    if "terrified" in actor.statuses:
        return []
    foes = [foe for foe in game.opponents(actor) if foe.rank == 1 or distance(actor, foe) <= actor.reach]
    return foes + [ally for ally in game.standing(actor.side) if ally is not actor]


def is_harmful(traits: Sequence[Trait]) -> bool:
    return "damage" in traits or any(trait in AFFLICTIONS for trait in traits)


def redirect(game: Context, actor: Unit, target: Unit, legal: list[Unit], traits: Sequence[Trait]) -> Unit:
    """Where an action with these traits really goes. Terror outweighs temptation, and that confusion."""
    if "terrified" in actor.statuses:
        return target
    if temptation := actor.statuses.get("tempted"):
        if is_harmful(traits):
            allies = [ally for ally in game.standing(actor.side) if ally is not actor]
            tempted_to: Unit | None = game.dice.pick(allies or [actor])
        else:
            tempted_to = None if "dispel" in traits else game.unit(temptation.tempter)
        if tempted_to is not None:
            game.emit(Redirected(actor.id, "tempted", tempted_to.id))
            return tempted_to
    if "confused" in actor.statuses:
        target = game.dice.pick(legal)
        game.emit(Redirected(actor.id, "confused", target.id))
    return target
