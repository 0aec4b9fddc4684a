"""A nemesis in words: its name, and the theorem that it holds."""

from integer_spell.content.locale import Translator
from integer_spell.rules.engine.context import Context
from integer_spell.rules.state.theorems import Theorem
from integer_spell.rules.state.units import Monster, Nemesis, Unit
from integer_spell.rules.tables.content import Content
from integer_spell.ui.shared.theorems.words import theorem_text


def nemesis_of(unit: Unit) -> Nemesis | None:
    return unit.nemesis if isinstance(unit, Monster) else None


def titled(tr: Translator, name: str, unit: Unit) -> str:
    """The unit's name, and for a nemesis whose bane it is."""
    nemesis = nemesis_of(unit)
    return tr("nemesis.name", name=name, victim=nemesis.victim) if nemesis else name


def prize_of(unit: Unit) -> Theorem | None:
    nemesis = nemesis_of(unit)
    return nemesis.theorem if nemesis else None


def holding_text(tr: Translator, context: Context, unit: Unit) -> str:
    """Its theorem, with the whole rule. Empty if it holds none."""
    if (prize := prize_of(unit)) is None:
        return ""
    name = tr.name(context.content.theorems[prize.id])
    return tr("nemesis.holds", theorem=name, rule=theorem_text(tr, context, prize))


def prize_text(tr: Translator, content: Content, unit: Unit) -> str:
    """What beating a nemesis brings."""
    prize = prize_of(unit)
    return (
        tr("nemesis.prize", theorem=tr.name(content.theorems[prize.id])) if prize else tr("nemesis.no_prize")
    )
