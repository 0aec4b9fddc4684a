"""Leads to tempering: what it gives, and a synthesis to begin with."""

from collections.abc import Iterator
from itertools import combinations, product
from typing import Literal

from integer_spell.content.locale import Translator
from integer_spell.rules.engine.context import Context
from integer_spell.rules.engine.notebook import synthesis
from integer_spell.rules.state.commands import Synthesise
from integer_spell.rules.tables.theorems import TEMPERING
from integer_spell.rules.theorems.rolling import unrolled_theorem
from integer_spell.rules.theorems.tempering import why_not_tempered
from integer_spell.ui.shared.theorems.words import reward_tag

_OPERATIONS: tuple[Literal["and", "or"], ...] = ("or", "and")
_NEWEST_PAGES = 24


def likely_parents(context: Context) -> list[int]:
    """The newest integers that have been discovered."""
    book = context.run.book
    return [integer for integer in reversed(book.pages) if book.known(integer)][:_NEWEST_PAGES]


def result_of(pairing: Synthesise) -> int:
    return synthesis(pairing.first, pairing.second, pairing.operation)


def pairings_to_temper(context: Context, first: int | None = None) -> Iterator[Synthesise]:
    """Ink aside. An odd result comes first, then one that is in a slot, then the newest parents."""
    known = likely_parents(context)
    slotted = {spell.integer for spell in context.run.book.slots if spell and not spell.kept}
    pairs = combinations(known, 2) if first is None else product([first], known)

    def can_temper(each: Synthesise) -> bool:
        refusal = why_not_tempered(context, each.first, each.second, each.operation)
        return refusal is None or refusal.reason == "not_enough_ink"

    def rank(each: Synthesise) -> tuple[bool, bool]:
        result = result_of(each)
        return result % 2 == 0, result not in slotted

    pairings = (Synthesise(*pair, operation) for pair, operation in product(pairs, _OPERATIONS))
    return filter(can_temper, sorted(pairings, key=rank))


def is_time_to_temper(context: Context) -> bool:
    """The pair have the ink and the parents, and no tempered slot."""
    run = context.run
    is_untried = not any(spell and spell.kept for spell in run.book.slots)
    return is_untried and 0 < context.tuning.temper_ink <= run.party.ink and any(pairings_to_temper(context))


def edge_text(tr: Translator, context: Context) -> str:
    """What any tempered slot gains besides. Empty where the tables give it nothing."""
    row = context.content.theorems.get(TEMPERING)
    return tr("ink.temper.edge", reward=reward_tag(tr, context, unrolled_theorem(row))) if row else ""
