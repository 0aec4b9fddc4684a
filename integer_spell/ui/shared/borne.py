"""The theorem that an armament bears, and those that wearing it would cost."""

from collections.abc import Iterator

from integer_spell.content.locale import Translator
from integer_spell.rules.engine.context import Context
from integer_spell.rules.tables.rows import ArmamentRow
from integer_spell.rules.theorems.rolling import unrolled_theorem
from integer_spell.ui.shared.codex.headings import capitalised
from integer_spell.ui.shared.theorems.words import theorem_text


def borne_rule(tr: Translator, context: Context, armament: str | None) -> str:
    """Empty unless it is an armament that bears a theorem."""
    row = context.content.armaments.get(armament or "")
    if row is None or not row.theorem:
        return ""
    theorem = unrolled_theorem(context.content.theorems[row.theorem])
    return capitalised(theorem_text(tr, context, theorem))


def losses(tr: Translator, context: Context, armament: ArmamentRow) -> Iterator[str]:
    """One for each of the pair who would give up a theorem to wear it, in words."""
    for hero in context.run.party.pair:
        worn = context.content.armaments.get(hero.gear.get(armament.slot, ""))
        if worn and worn.theorem and worn.theorem != armament.theorem:
            yield tr("borne.in_place_of", name=hero.name, armament=tr.name(worn))
