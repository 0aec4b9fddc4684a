"""What the held theorems and tempering make of the spells in the slots."""

from integer_spell.content.locale import Translator
from integer_spell.rules.engine.context import Context
from integer_spell.rules.state.spellbook import Spell
from integer_spell.rules.state.units import Hero
from integer_spell.rules.theorems.proving import theorems_of
from integer_spell.ui.shared.theorems.reading import slot_multiplier
from integer_spell.ui.shared.theorems.words import times_text
from integer_spell.ui.shared.words import effect_name


def next_caster(context: Context) -> Hero:
    actor = context.actor if context.run.phase == "battle" else None
    return actor if isinstance(actor, Hero) else context.run.party.master


def multiplier_text(context: Context, spell: Spell | None) -> str:
    """Empty where the theorems do not multiply it."""
    caster = next_caster(context)
    if spell is None or not theorems_of(context, caster):
        return ""
    multiplier = slot_multiplier(context, caster, spell)
    return "" if multiplier == 1 else times_text(multiplier)


def kept_text(tr: Translator, context: Context, spell: Spell) -> str:
    return tr("lectern.slot.kept", effect=effect_name(tr, context.content, spell.kept)) if spell.kept else ""
