"""Corpses' notebooks live in the archive. Runs, records and replays hold only their digests."""

from collections.abc import Iterable, Mapping

from msgspec.structs import replace

from integer_spell.rules.state.graves import Corpse
from integer_spell.rules.state.spellbook import Page
from integer_spell.rules.vocabulary import Integer
from integer_spell.storage.archive import Archive
from integer_spell.storage.envelope import Format

Pages = dict[Integer, Page]
PAGES: Format[Pages] = Format("pages", Pages)


def pageless(corpses: Iterable[Corpse]) -> list[Corpse]:
    return [
        replace(corpse, book=replace(corpse.book, pages={})) if corpse.book.pages else corpse
        for corpse in corpses
    ]


class CorpsePages:
    """A corpse's pages never change, so each notebook is encoded or read only once while it is in use."""

    def __init__(self, archive: Archive) -> None:
        self._archive = archive
        self._by_digest: dict[str, Pages] = {}
        self._digests: dict[int, str] = {}

    def keep(self, corpses: Iterable[Corpse]) -> dict[str, str]:
        """The digest of each corpse's pages, by its id. One with no pages is left out."""
        return {
            corpse.id: self._digest_of(corpse.book.pages) for corpse in corpses if self._has_pages(corpse)
        }

    def restore(self, corpses: Iterable[Corpse], digests: Mapping[str, str]) -> None:
        """Give the corpses of a floor their pages back, and forget those of the last."""
        earlier, self._by_digest, self._digests = self._by_digest, {}, {}
        for corpse in corpses:
            if digest := digests.get(corpse.id):
                if digest not in self._by_digest:
                    self._remember(digest, earlier.get(digest) or self._read(digest))
                corpse.book = replace(corpse.book, pages=self._by_digest[digest])

    def _has_pages(self, corpse: Corpse) -> bool:
        """Pages that could not be read just now are empty here, and must still be pointed at."""
        return bool(corpse.book.pages) or id(corpse.book.pages) in self._digests

    def _digest_of(self, pages: Pages) -> str:
        if id(pages) in self._digests:
            return self._digests[id(pages)]
        digest = self._archive.put(PAGES.encode(pages))
        if digest not in self._by_digest:
            self._remember(digest, pages)
        return digest

    def _remember(self, digest: str, pages: Pages) -> None:
        # Holding the pages keeps their id from being used again.
        self._by_digest[digest], self._digests[id(pages)] = pages, digest

    def _read(self, digest: str) -> Pages:
        content = self._archive.get_or_skip(digest)
        return {} if content is None else PAGES.decode(content)
