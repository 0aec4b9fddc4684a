"""The content that a run plays by, which stays as it was when the run began."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache
from typing import NamedTuple

from msgspec import Struct

from integer_spell.content.digests import Digest, digest_of
from integer_spell.content.tables.cell_text import from_cells
from integer_spell.rules.state.plan import FloorPlan
from integer_spell.rules.tables.content import Content
from integer_spell.storage.archive import Archive
from integer_spell.storage.in_force import FLOORS, TABLES, InForce
from integer_spell.storage.notices import StorageError


class ContentDigests(Struct, frozen=True):
    tables: Digest
    floors: Digest


class RunContent(NamedTuple):
    tables: Content
    plans: Callable[[], Sequence[FloorPlan]]
    # The table set and the floor set, as the archive keeps them.
    sets: Callable[[], tuple[bytes, bytes]]
    # Whatever else the floors point at and the archive may lack, by digest.
    art: Callable[[], Mapping[str, bytes]] = dict

    def keep_in(self, archive: Archive) -> ContentDigests:
        tables, floors = map(archive.put, self.sets())
        art = self.art()
        for digest in art:
            if not archive.has(digest) and (content := art.get(digest)):
                archive.put(content)
        return ContentDigests(tables, floors)


def content_from(in_force: InForce) -> RunContent:
    sets = cache(lambda: (in_force.table_set, in_force.floor_set))
    return RunContent(in_force.content, in_force.plans, sets, lambda: in_force.pool.art)


def kept_content(
    digests: ContentDigests, fetch: Callable[[str], bytes | None], in_force: InForce
) -> RunContent | None:
    """None if either set is gone, and is not the one in force either. Raises StorageError."""
    tables_in_force = digests.tables == digest_of(in_force.table_set)
    table_set = in_force.table_set if tables_in_force else fetch(digests.tables)
    floor_set = fetch(digests.floors) or in_force.floor_set
    if table_set is None or digest_of(floor_set) != digests.floors:
        return None
    try:
        tables = in_force.content if tables_in_force else from_cells(TABLES.decode(table_set))
    except ValueError as error:
        raise StorageError(f"the tables that it was played with cannot be read: {error}") from error
    return RunContent(tables, cache(lambda: FLOORS.decode(floor_set)), lambda: (table_set, floor_set))
