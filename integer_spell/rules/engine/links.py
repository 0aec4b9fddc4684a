"""Which chain two actions in a row would make."""

from integer_spell.rules.engine.context import Context
from integer_spell.rules.state.battle import Link
from integer_spell.rules.tables.rows import ChainRow


def matching_chain(context: Context, first: Link | None, second: Link) -> ChainRow | None:
    if first is None or first.target != second.target or second.round - first.round > 1:
        return None
    for row in () if context.is_teaching else context.content.chains.values():
        if all(tag in first.tags for tag in row.first) and all(tag in second.tags for tag in row.second):
            return row
    return None
