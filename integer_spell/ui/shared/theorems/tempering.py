"""Leads to tempering: what it gives, and a synthesis to begin with."""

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


def pairing_to_temper(context: Context, first: int | None = None) -> Synthesise | None:
    """Ink aside. An odd result comes first, then one that is in a slot, then the newest parents."""
    book = context.run.book
    known = [integer for integer in reversed(book.pages) if book.known(integer)][:_NEWEST_PAGES]
    slotted = {spell.integer for spell in book.slots if spell and not spell.kept}
    pairs = combinations(known, 2) if first is None else product([first], known)

    def can_temper(each: Synthesise) -> bool:
        refusal = why_not_tempered(context, each.first, each.second, each.operation)
        return refusal is None or refusal.reason == "not_enough_ink"

    def rank(each: Synthesise) -> tuple[bool, bool]:
        result = synthesis(each.first, each.second, each.operation)
        return result % 2 == 0, result not in slotted

    pairings = (Synthesise(*pair, operation) for pair, operation in product(pairs, _OPERATIONS))
    return next(filter(can_temper, sorted(pairings, key=rank)), None)


def is_time_to_temper(context: Context) -> bool:
    """The pair have the ink and the parents, and no tempered slot."""
    run = context.run
    is_untried = not any(spell and spell.kept for spell in run.book.slots)
    return is_untried and 0 < context.tuning.temper_ink <= run.party.ink and bool(pairing_to_temper(context))


def edge_text(tr: Translator, context: Context) -> str:
    """What any tempered slot gains besides. Empty where the tables give it nothing."""
    row = context.content.theorems.get(TEMPERING)
    return tr("ink.temper.edge", reward=reward_tag(tr, context, unrolled_theorem(row))) if row else ""
