"""Whom a spell or an item may be aimed at."""

from integer_spell.rules.engine.context import Context
from integer_spell.rules.engine.questions import forbidding
from integer_spell.rules.state.units import Unit


def kept_to_itself(context: Context, actor: Unit) -> bool:
    return context.run.battle is not None and forbidding(context, actor, "aim_at_others") is not None


def _anyone(context: Context, actor: Unit, down_too: bool) -> list[Unit]:
    if kept_to_itself(context, actor):
        return [actor]
    return [unit for unit in context.units if not unit.down or (down_too and not unit.is_beyond_raising)]


def spell_targets(context: Context, actor: Unit, integer: int) -> list[Unit]:
    """An undiscovered integer may be tried on the down, or the list itself would give it away."""
    known = context.run.book.known(integer) if actor.side == "party" else context.law.magic(integer).effects
    return _anyone(context, actor, down_too=not known or "heal" in known)


def item_targets(context: Context, actor: Unit, item_id: str) -> list[Unit]:
    return _anyone(context, actor, down_too="heal" in context.content.items[item_id].traits)
