"""Which chain two actions in a row would make."""

from integer_spell.rules.engine.context import Context
from integer_spell.rules.state.battle import Link
from integer_spell.rules.state.units import Unit
from integer_spell.rules.tables.rows import ActionTag, ChainRow


def matching_chain(context: Context, first: Link | None, second: Link) -> ChainRow | None:
    if first is None or first.target != second.target or second.round - first.round > 1:
        return None
    for row in () if context.is_teaching else context.content.chains.values():
        if all(tag in first.tags for tag in row.first) and all(tag in second.tags for tag in row.second):
            return row
    return None


def chain_finished_by(context: Context, target: Unit, tags: tuple[ActionTag, ...]) -> ChainRow | None:
    """By an action with these tags, if it landed on the target now."""
    battle = context.battle
    return matching_chain(context, battle.link, Link(target.id, battle.round, tags, 0, None))
