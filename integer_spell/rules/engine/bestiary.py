"""Fills in the bestiary as monsters show what they are."""

from collections.abc import Iterable
from fractions import Fraction

from msgspec.structs import replace

from integer_spell.rules.engine.context import Context
from integer_spell.rules.state.run import MonsterLore, Run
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


def known_resistances(context: Context, tag: str) -> dict[Element, Fraction]:
    """Those of its kind that a spell or an item has put to the test."""
    lore = context.run.bestiary.get(tag)
    return (
        {element: getattr(context.content.monsters[tag], element) for element in lore.elements}
        if lore
        else {}
    )
