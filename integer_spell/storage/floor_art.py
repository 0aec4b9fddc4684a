"""Finds what a floor looked like when its plan was made."""

from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING

import msgspec
from msgspec.structs import replace

from integer_spell.content.editions import FIRST
from integer_spell.content.floor_pool import FloorPool
from integer_spell.content.packs.added_files import AddedFiles
from integer_spell.content.tiled.floor import refitted
from integer_spell.content.tiled.kept_art import Art, read_kept
from integer_spell.rules.state.plan import FloorPlan
from integer_spell.storage.archive import Archive
from integer_spell.storage.in_force import InForce

if TYPE_CHECKING:
    from integer_spell.content.tiled.artwork import Artwork


def art_listing(content: bytes | None) -> Art | None:
    try:
        return None if content is None else msgspec.json.decode(content, type=Art)
    except (ValueError, RecursionError):
        return None


class FloorArt:
    def __init__(self, archive: Archive, in_force: InForce) -> None:
        self._archive, self._pool, self._added = archive, in_force.pool, in_force.files
        self._first_edition = FloorPool(edition=FIRST)

    def artwork(self, plan: FloorPlan) -> "Artwork | None":
        """None if it has no art, so that the game's plain tiles stand in."""
        for digest in self._candidates(plan):
            art = art_listing(self._fetch(digest))
            if art and (artwork := refitted(read_kept(art, self._fetch), plan).artwork_in_play(plan)):
                return artwork
        return None

    def with_art(self, plan: FloorPlan) -> FloorPlan:
        """A plan that the first release stored gets the best art that can still be found, for good."""
        digest = "" if plan.art else next(self._candidates(plan), "")
        if not digest:
            return plan
        for content in self.files_of(digest).values():
            self._archive.put(content)
        return replace(plan, art=digest)

    def files_of(self, digest: str) -> dict[str, bytes]:
        """The listing and each of its files that can be had."""
        art = art_listing(self._fetch(digest))
        return {
            name: content for name in ((digest, *art.files) if art else ()) if (content := self._fetch(name))
        }

    def added_files(self, digests: Mapping[str, str]) -> AddedFiles:
        """A run's pictures and scenes, whether or not their packs are still there."""
        return AddedFiles(digests, lambda digest: self._added.fetch(digest) or self._fetch(digest), {})

    def _candidates(self, plan: FloorPlan) -> Iterator[str]:
        """Its own art, and failing that the art of the floor of its name."""
        if plan.art:
            yield plan.art
        for pool in (self._pool, self._first_edition) if plan.art else (self._first_edition, self._pool):
            if namesake := pool.plan_called(plan.id):
                yield namesake.art

    def _fetch(self, digest: str) -> bytes | None:
        read = self._pool.art.get(digest) or self._first_edition.art.get(digest)
        return read or self._archive.get_or_skip(digest)
