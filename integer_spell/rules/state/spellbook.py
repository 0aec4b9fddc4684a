"""The spellbook that the pair share: slots, and a notebook with a page for each integer."""

from typing import Annotated

from msgspec import Meta, Struct

from integer_spell.arithmetic.entry import LONGEST_NAME
from integer_spell.rules.vocabulary import Count, Effect, Id, Integer

LONGEST_MEMO = 4000
STRONGEST_DEFAULT = 1_000_000
# A slot's strength that stands for the focus of whoever casts it.
AT_FOCUS = 0
Effects = Annotated[tuple[Id, ...], Meta(max_length=256)]


class Spell(Struct, frozen=True):
    """Its memo is that of its integer's page."""

    name: Annotated[str, Meta(max_length=LONGEST_NAME)]
    integer: Integer
    # Or AT_FOCUS.
    strength: Count
    # The effect of a parent that tempering has added to its own.
    kept: Annotated[str, Meta(max_length=40)] = ""


class Page(Struct, frozen=True, omit_defaults=True, gc=False):
    memo: Annotated[str, Meta(max_length=LONGEST_MEMO)] = ""
    # Empty until the integer is discovered.
    effects: Effects = ()
    # What a monster's cast, a sign or a loose page has let slip.
    hints: Effects = ()


class Spellbook(Struct):
    # The key of the law under which its discoveries were made.
    law: Annotated[str, Meta(max_length=80)]
    slots: Annotated[list[Spell | None], Meta(max_length=8)]
    pages: dict[Integer, Page] = {}
    # Of that law's conditions, which a designer may edit. Empty in what the first release stored.
    law_digest: Annotated[str, Meta(max_length=16)] = ""

    def known(self, integer: int) -> tuple[Effect, ...]:
        """The integer's effects if it has been discovered, else nothing."""
        page = self.pages.get(integer)
        return page.effects if page else ()

    def slot_of(self, integer: int) -> int | None:
        return next((at for at, spell in enumerate(self.slots) if spell and spell.integer == integer), None)

    def snapshot(self) -> "Spellbook":
        return Spellbook(self.law, list(self.slots), dict(self.pages), self.law_digest)
