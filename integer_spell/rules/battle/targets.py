"""Whom a struggle can reach, and where powers send an action instead of where it was aimed."""

from collections.abc import Sequence

from integer_spell.rules.engine.context import Context
from integer_spell.rules.engine.questions import answering
from integer_spell.rules.engine.ranks import distance
from integer_spell.rules.engine.targets import kept_to_itself
from integer_spell.rules.state.events.battle import Redirected
from integer_spell.rules.state.units import Unit
from integer_spell.rules.vocabulary import Trait


def is_in_reach(actor: Unit, foe: Unit) -> bool:
    return foe.rank == 1 or distance(actor, foe) <= actor.reach


def struggle_targets(context: Context, actor: Unit) -> list[Unit]:
    """The opponents within reach, then the actor's own allies."""
    if kept_to_itself(context, actor):
        return []
    foes = [foe for foe in context.opponents(actor) if is_in_reach(actor, foe)]
    return foes + [ally for ally in context.standing(actor.side) if ally is not actor]


def redirect(context: Context, actor: Unit, target: Unit, legal: list[Unit], traits: Sequence[Trait]) -> Unit:
    """Where an action with these traits really goes."""
    for active in () if kept_to_itself(context, actor) else answering(context, actor, "aim"):
        if (other := active.mechanic.aim(active, legal, traits)) is not None:
            context.emit(Redirected(actor.id, active.power.id, other.id))
            return other
    return target
