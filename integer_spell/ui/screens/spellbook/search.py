"""Finding pages. Only what is written on a page can match, so a search reveals nothing new."""

import re
import unicodedata
from collections.abc import Callable
from contextlib import suppress

from integer_spell.arithmetic.entry import EntryError, read_entry
from integer_spell.rules.state.spellbook import Page, Spellbook

_KATAKANA = re.compile("[ァ-ヶ]")
_KANA_APART = ord("ア") - ord("あ")


def folded(text: str) -> str:
    """The text with case, character width and kana normalised, for comparing."""
    plain = unicodedata.normalize("NFKC", text).casefold().replace("−", "-")
    return _KATAKANA.sub(lambda kana: chr(ord(kana[0]) - _KANA_APART), plain)


class Search:
    """`describe` gives a page's effects or hints in words, and `page_of` an integer's page as it is shown."""

    def __init__(
        self, book: Spellbook, describe: Callable[[Page], str], page_of: Callable[[int], Page]
    ) -> None:
        self._book = book
        self._describe = describe
        self._page_of = page_of
        self._texts: dict[Page, str] = {}

    def find(self, query: str, by_value: bool = False) -> list[int]:
        """Pages with every word of the query, newest first, after the page of the query's own integer."""
        pages = self._book.pages
        found = sorted(pages) if by_value else list(reversed(pages))
        names: dict[int, str] = {}
        for spell in filter(None, self._book.slots):
            names[spell.integer] = f"{names.get(spell.integer, '')} {folded(spell.name)}"
        for word in folded(query).split():
            found = [
                n
                for n in found
                if word in str(n) or word in self._text(self._page_of(n)) or word in names.get(n, "")
            ]
        with suppress(EntryError):
            entry = read_entry(query)
            if not entry.is_name and entry.integer in pages:
                return [entry.integer, *(n for n in found if n != entry.integer)]
        return found

    def _text(self, page: Page) -> str:
        if page not in self._texts:
            self._texts[page] = folded(f"{self._describe(page)}\n{page.memo}")
        return self._texts[page]
