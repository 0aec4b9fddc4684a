"""Fills in the bestiary as monsters show what they are."""

from collections.abc import Iterable

from msgspec.structs import replace

from integer_spell.rules.run import MonsterLore, Run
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
