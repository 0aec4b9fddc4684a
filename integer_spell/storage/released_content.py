"""The content that the first release's replays were played with. They name it only by a digest."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

import msgspec

from integer_spell.content.digests import digest_of
from integer_spell.content.editions import FIRST
from integer_spell.content.floor_files import maps_in
from integer_spell.content.floor_pool import FloorPool
from integer_spell.content.library import load_content, own_sheets_in
from integer_spell.content.released_digests import released_floors_digest, released_tables_digest
from integer_spell.content.tables.cell_text import from_cells
from integer_spell.rules.state.plan import FloorPlan
from integer_spell.rules.tables.content import Content
from integer_spell.storage.archive import Archive
from integer_spell.storage.atomic import read_whole
from integer_spell.storage.envelope import Format
from integer_spell.storage.in_force import FLOORS, TABLES, InForce
from integer_spell.storage.notices import StorageError
from integer_spell.storage.run_content import content_from
from integer_spell.storage.store import Store

T = TypeVar("T")
_PLAIN_FLOORS = Format(FLOORS.name, list[dict[str, object]])
# A piece of the archive that is only a mark.
_DONE = b"The first release's content has been kept."
_LABEL_BYTES = 40


def keep_released_content(archive: Archive, folder: Path | None) -> None:
    """Keep the player's own tables and floors as old replays knew them. A typo means trying again."""
    if folder is None or archive.has(digest_of(_DONE)) or not _has_released_replays(folder):
        return
    if any(own_sheets_in(folder)) or maps_in(folder / "floors"):
        own = InForce(folder, edition=FIRST)
        content_from(own).keep_in(archive)
        if own.clean:
            archive.put(_DONE)


def _has_released_replays(folder: Path) -> bool:
    earliest = min(folder.glob("replays/[0-9]*.jsonl"), default=None)
    with suppress(OSError):
        return bool(earliest and b'"version":1,' in (read_whole(earliest, _LABEL_BYTES) or b""))
    return False


def released_tables(digest: str, store: Store, folder: Path | None) -> Content | None:
    """The first edition with the player's own tables, as they are or as they were kept, or without them."""

    def candidates() -> Iterator[Content]:
        yield load_content(folder, FIRST)
        yield load_content(None, FIRST)
        yield from map(from_cells, _kept(store, TABLES))

    return next((content for content in candidates() if released_tables_digest(content) == digest), None)


def released_floors(
    digest: str | None, store: Store, folder: Path | None, content: Content
) -> Sequence[FloorPlan] | None:
    def candidates() -> Iterator[list[dict[str, object]]]:
        yield msgspec.to_builtins(InForce(folder, content, edition=FIRST).plans())
        yield msgspec.to_builtins(FloorPool(edition=FIRST).plans())
        yield from _kept(store, _PLAIN_FLOORS)

    found = next((plans for plans in candidates() if digest in (None, released_floors_digest(plans))), None)
    return None if found is None else msgspec.convert(found, tuple[FloorPlan, ...])


def _kept(store: Store, form: Format[T]) -> Iterator[T]:
    """Every piece of the archive that is of that format."""
    for name in store.names("kept"):
        with suppress(StorageError):
            yield form.decode(Archive(store).get(Path(name).stem) or b"")
