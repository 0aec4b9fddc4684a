"""The content that a run plays by, which stays as it was when the run began."""

from collections import ChainMap
from collections.abc import Callable, Mapping, Sequence
from functools import cache, lru_cache
from typing import NamedTuple, cast

from msgspec import Struct, convert

from integer_spell.content.digests import Digest, digest_of
from integer_spell.content.tables.cell_text import from_cells
from integer_spell.rules.state.plan import FloorPlan
from integer_spell.rules.tables.content import Content
from integer_spell.storage.archive import Archive
from integer_spell.storage.in_force import ADDED_FILES, FLOORS, TABLES, InForce
from integer_spell.storage.notices import StorageError

# Resuming a run and recording its sitting ask about the same two, and each takes milliseconds.
digest_of_set = lru_cache(maxsize=2)(digest_of)


class ContentDigests(Struct, frozen=True):
    tables: Digest
    floors: Digest


class _Listed(Struct):
    name: str
    digest: Digest


class RunContent(NamedTuple):
    tables: Content
    plans: Callable[[], Sequence[FloorPlan]]
    # The table set and the floor set, as the archive keeps them.
    sets: Callable[[], tuple[bytes, bytes]]
    # Whatever else the floors point at and the archive may lack, by digest.
    art: Callable[[], Mapping[str, bytes]] = dict
    # The digests of the pictures and scenes that packs added, by name.
    files: Mapping[str, str] = {}

    def keep_in(self, archive: Archive) -> ContentDigests:
        tables, floors = map(archive.put, self.sets())
        art = self.art()
        for digest in art:
            if not archive.has(digest) and (content := art.get(digest)):
                archive.put(content)
        return ContentDigests(tables, floors)


def content_from(in_force: InForce) -> RunContent:
    sets = cache(lambda: (in_force.table_set, in_force.floor_set))
    files = in_force.files

    def art() -> Mapping[str, bytes]:
        added = {digest: files.fetch(digest) or b"" for digest in files.digests.values()}
        return ChainMap(added, cast(dict[str, bytes], in_force.pool.art))

    return RunContent(in_force.content, in_force.plans, sets, art, files.digests)


def kept_content(
    digests: ContentDigests, fetch: Callable[[str], bytes | None], in_force: InForce
) -> RunContent | None:
    """None if either set is gone, and is not the one in force either. Raises StorageError."""
    tables_in_force = digests.tables == digest_of_set(in_force.table_set)
    table_set = in_force.table_set if tables_in_force else fetch(digests.tables)
    floor_set = fetch(digests.floors) or in_force.floor_set
    if table_set is None or digest_of_set(floor_set) != digests.floors:
        return None
    try:
        if tables_in_force:
            tables, files = in_force.content, in_force.files.digests
        else:
            cells = TABLES.decode(table_set)
            tables = from_cells(cells)
            files = {each.name: each.digest for each in convert(cells.get(ADDED_FILES, []), list[_Listed])}
    except ValueError as error:
        raise StorageError(f"the tables that it was played with cannot be read: {error}") from error
    return RunContent(
        tables, cache(lambda: FLOORS.decode(floor_set)), lambda: (table_set, floor_set), files=files
    )
