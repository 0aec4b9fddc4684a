"""What is said of a nature that has yet to be seen, and of a ward that has cracked."""

from functools import cache
from typing import Literal

from integer_spell.arithmetic.conditions import Requirement, meets
from integer_spell.content.locale import Translator
from integer_spell.content.wording import signed
from integer_spell.rules.engine.context import Context
from integer_spell.rules.engine.natures import cracked_answers
from integer_spell.rules.engine.preview import Preview
from integer_spell.rules.state.units import Unit
from integer_spell.ui.shared.lesson import in_lesson

CrackForm = Literal["whole", "brief", "answer"]
_KILLS_FOR_A_CLUE = 2
_ATTACKS = range(3, 1000, 2)


def hidden_nature_text(tr: Translator, context: Context, monster: Unit) -> str:
    """Once a few of its kind have fallen, it names an integer that would wake the nature, if one would."""
    row, lore = context.content.powers[context.row(monster).nature], context.run.bestiary.get(monster.tag)
    is_earned = lore and lore.defeated >= _KILLS_FOR_A_CLUE
    clue = _least_attack(row.condition) if is_earned and row.condition else None
    return tr("battle.nature.unknown") if clue is None else tr("battle.nature.clue", n=clue)


def may_be_spoilt(masked: Preview) -> bool:
    """Whether to promise nothing. Any unseen nature counts, or the wording would tell which kind it is."""
    return masked.hides_a_nature and not in_lesson(masked.run)


def crack_text(tr: Translator, masked: Preview, monster: Unit, form: CrackForm = "whole") -> str:
    """What to cast at its ward, allowing for the natures that are known. Empty until that has cracked."""
    if (answer := monster.ward_answer) is None:
        return ""
    typed = next(iter(cracked_answers(masked, masked.run.party.master, masked.twin(monster))), None)
    if typed is None:
        words = tr("battle.crack.unreachable", answer=signed(answer))
    elif form == "brief":
        words = signed(typed)
    else:
        key = "plain" if typed == answer else "bent"
        words = tr(f"battle.crack.{key}", n=signed(typed), answer=signed(answer))
    return words if form == "answer" else tr("battle.crack.whole", answer=words)


@cache
def _least_attack(condition: Requirement) -> int | None:
    return next((integer for integer in _ATTACKS if meets(condition, integer)), None)
