"""What is said of a nature that has yet to be seen."""

from functools import cache

from integer_spell.arithmetic.conditions import Requirement, meets
from integer_spell.content.locale import Translator
from integer_spell.rules.engine.context import Context
from integer_spell.rules.state.units import Unit

_KILLS_FOR_A_CLUE = 2
_ATTACKS = range(3, 1000, 2)


def hidden_nature_text(tr: Translator, context: Context, monster: Unit) -> str:
    """Once a few of its kind have fallen, it names an integer that would wake the nature, if one would."""
    row, lore = context.content.powers[context.row(monster).nature], context.run.bestiary.get(monster.tag)
    is_earned = lore and lore.defeated >= _KILLS_FOR_A_CLUE
    clue = _least_attack(row.condition) if is_earned and row.condition else None
    return tr("battle.nature.unknown") if clue is None else tr("battle.nature.clue", n=clue)


@cache
def _least_attack(condition: Requirement) -> int | None:
    return next((integer for integer in _ATTACKS if meets(condition, integer)), None)
