"""What a spell would do if it had an element that the pair have only reason to expect."""

from collections.abc import Iterable
from copy import copy

from msgspec.structs import replace

from integer_spell.rules.engine.context import Context
from integer_spell.rules.engine.preview import Preview
from integer_spell.rules.state.spellbook import Page
from integer_spell.rules.vocabulary import Effect

# The others go by an integer's sign, or do nothing to the floor.
GROUND_ELEMENTS = ("heat", "cold")


def hinted_elements(context: Context, integer: int) -> tuple[Effect, ...]:
    """None once it is discovered."""
    page = context.run.book.pages.get(integer, Page())
    return () if page.effects else tuple(each for each in GROUND_ELEMENTS if each in page.hints)


def supposing(context: Context, integer: int, elements: Iterable[Effect]) -> Context:
    """For previews only: the same run, with those elements added to what is known of the integer."""
    known = Preview(context, by_parity=True).law.magic(integer).effects
    book = replace(context.run.book, pages={integer: Page(effects=(*known, *elements))})
    supposed = copy(context)
    supposed.run = replace(context.run, book=book)
    return supposed
