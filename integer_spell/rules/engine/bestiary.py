"""Fills in the bestiary as monsters show what they are."""

from collections.abc import Iterable
from fractions import Fraction

from msgspec.structs import replace

from integer_spell.rules.engine.context import Context
from integer_spell.rules.state.run import MonsterLore, Run
from integer_spell.rules.state.units import Unit
from integer_spell.rules.vocabulary import ELEMENTS, Element

_SPELLS_KEPT = 12
_BLANK = MonsterLore()


def note_met(run: Run, tag: str) -> None:
    lore = run.bestiary.get(tag, _BLANK)
    run.bestiary[tag] = replace(lore, met=lore.met + 1)


def note_defeated(run: Run, tag: str) -> None:
    lore = run.bestiary.get(tag, _BLANK)
    run.bestiary[tag] = replace(lore, defeated=lore.defeated + 1)


def note_elements(run: Run, tag: str, elements: Iterable[Element]) -> None:
    lore = run.bestiary.get(tag, _BLANK)
    tried = {*lore.elements, *elements}
    if len(tried) > len(lore.elements):
        run.bestiary[tag] = replace(lore, elements=tuple(e for e in ELEMENTS if e in tried))


def note_spell(run: Run, tag: str, integer: int) -> None:
    lore = run.bestiary.get(tag, _BLANK)
    if integer not in lore.spells:
        run.bestiary[tag] = replace(lore, spells=(*lore.spells, integer)[-_SPELLS_KEPT:])


def note_nature(run: Run, tag: str, nature: str) -> bool:
    """True if it was news."""
    lore = run.bestiary.get(tag, _BLANK)
    run.bestiary[tag] = replace(lore, nature=nature)
    return lore.nature != nature


def has_hidden_nature(context: Context, monster: Unit) -> bool:
    """A nature is hidden until it has been seen to work. A boss's game never is."""
    nature = context.row(monster).nature
    is_unseen = context.run.bestiary.get(monster.tag, _BLANK).nature != nature
    return bool(nature) and is_unseen and context.content.powers[nature].kind == "nature"


def known_resistances(context: Context, tag: str) -> dict[Element, Fraction]:
    """Those of its kind that a spell or an item has put to the test."""
    lore = context.run.bestiary.get(tag)
    return (
        {element: getattr(context.content.monsters[tag], element) for element in lore.elements}
        if lore
        else {}
    )
