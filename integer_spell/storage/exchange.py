"""Death records as files that players swap. One that comes in is trusted in nothing."""

import os
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from integer_spell.content.decoding import cause_of
from integer_spell.content.design.limits import excess_of
from integer_spell.content.digests import Digest
from integer_spell.rules.dungeon.reach import is_passable
from integer_spell.rules.engine.law import law_with_key
from integer_spell.rules.state.graves import Corpse, DeathRecord
from integer_spell.rules.state.plan import FloorPlan, Secret
from integer_spell.rules.tables.content import Content
from integer_spell.storage.archive import LARGEST_PIECE, Archive, packed, unpacked
from integer_spell.storage.atomic import write_whole
from integer_spell.storage.corpse_pages import PAGES, pageless
from integer_spell.storage.envelope import Format
from integer_spell.storage.floor_art import art_listing
from integer_spell.storage.graves import GRAVE, RECORD_ID, Grave, grave_format, grave_name, joined, record_id
from integer_spell.storage.graveyard import Graveyard
from integer_spell.storage.in_force import InForce
from integer_spell.storage.notices import StorageError
from integer_spell.storage.store import Store

MOST_BYTES = 2_000_000_000
_MOST_PIPED = 256_000_000
# How many times its own size a file may unpack to, beyond one piece of the archive. Notebooks reach about 30.
MOST_PACKING = 1000


class SharedRecord(Struct):
    record: DeathRecord
    # The digest of each corpse's pages, by its id. Version 1 has the pages in the record.
    corpse_pages: dict[str, Digest] = {}
    # The pages and the floor's art, packed, by digest.
    kept: dict[Digest, bytes] = {}


def _validate(shared: SharedRecord) -> None:
    plan, corpses = shared.record.plan, shared.record.corpses
    if not RECORD_ID.fullmatch(record_id(shared.record.dungeon, shared.record.depth)):
        raise ValueError(f"its dungeon {shared.record.dungeon!r} is not an id")
    if not corpses:
        raise ValueError("it has no corpses")
    if len({corpse.id for corpse in corpses}) < len(corpses):
        raise ValueError("two of its corpses have the same id")
    # They may have fallen on ice that they made, on ash, or in a secret way.
    secrets = {thing.cell for thing in plan.things if isinstance(thing, Secret)}
    for corpse in corpses:
        if plan.tile(corpse.cell) in (("pit",) if corpse.cell in secrets else ("wall", "pit")):
            raise ValueError(f"the corpse at {corpse.cell} lies in a {plan.tile(corpse.cell)} cell")
    if not set(shared.corpse_pages.values()) <= shared.kept.keys():
        raise ValueError("it lacks the pages of one of its corpses")
    if plan.variants or plan.mirror:
        raise ValueError("its floor still has variants to choose from, so nobody can have fallen on it")
    if excess := excess_of(plan.things):
        raise ValueError(excess)
    if plan.role == "lesson":
        raise ValueError("nobody can fall on the lesson's floor")
    if not is_passable(plan):
        raise ValueError("its floor is not passable: it needs one start, and stairs that can be reached")


SHARED_RECORD = Format(
    "death-record",
    SharedRecord,
    2,
    {1: lambda record: {"record": record}},
    validate=_validate,
    editable=True,
    most_bytes=MOST_BYTES,
)


def export_record(graveyard: Graveyard, grave: Grave, path: Path) -> None:
    grave = graveyard.stored(grave)
    assert grave.record
    kept = graveyard.art.files_of(grave.record.plan.art) if grave.record.plan.art else {}
    kept = {digest: packed(content) for digest, content in kept.items()}
    try:
        for digest in set(grave.corpse_pages.values()):
            # One that is locked stops the export. One that is gone is reported, and left out.
            if pages := graveyard.archive.get(digest) or graveyard.archive.get_or_skip(digest):
                kept[digest] = packed(pages)
        pointers = {name: digest for name, digest in grave.corpse_pages.items() if digest in kept}
        content = SHARED_RECORD.encode(SharedRecord(grave.record, pointers, dict(sorted(kept.items()))))
        SHARED_RECORD.decode(content)
        if path.is_dir():
            raise StorageError("it is a folder")
        if path.exists() and not path.is_file():
            path.write_bytes(content)  # A pipe or a device must be written to, never replaced.
        else:
            write_whole(Path(os.path.realpath(path)), content)
    except (StorageError, OSError) as error:
        raise StorageError(f"cannot export to {path}: {cause_of(error)}") from error


def is_save_file(path: Path, folder: Path) -> bool:
    """Whether exporting to `path` would replace a file of the save folder, other than an earlier export."""
    try:
        if (
            not path.is_file()
            or not path.resolve().is_relative_to(folder.resolve())
            or not path.stat().st_size
        ):
            return False
        SHARED_RECORD.decode(path.read_bytes())
    except OSError:
        return False  # Exporting will fail too, and say why.
    except StorageError:
        return True
    return False


def read_shared_record(path: Path) -> SharedRecord:
    try:
        if path.stat().st_size > MOST_BYTES:
            raise StorageError(f"it is larger than the limit of {MOST_BYTES:,} bytes")
        with path.open("rb") as file:
            # A pipe or a device has no size, and may have no end.
            shared = SHARED_RECORD.decode(file.read() if path.is_file() else file.read(_MOST_PIPED))
        pages = set(shared.corpse_pages.values())
        room = LARGEST_PIECE + MOST_PACKING * sum(map(len, shared.kept.values()))
        for digest, data in shared.kept.items():
            content = unpacked(data, digest)
            if (room := room - len(content)) < 0:
                raise StorageError(f"it unpacks to over {MOST_PACKING:,} times its size")
            if digest in pages:
                PAGES.decode(content)
    except (ValueError, OSError) as error:
        raise StorageError(f"cannot import {path}: {cause_of(error)}") from error
    return shared


def import_record(store: Store, in_force: InForce, shared: SharedRecord) -> int:
    """Add the corpses that this folder has never had, and count them. A floor already recorded stays.

    A record of a dungeon that the tables lack is kept like any other, and is met once they have it.
    """
    graveyard, record = Graveyard(store, in_force), shared.record
    name = grave_name(record.dungeon, record.depth)
    grave = store.read(name, grave_format(name)) or Grave()
    known = {*grave.departed, *(corpse.id for corpse in (grave.record.corpses if grave.record else ()))}
    newcomers = [corpse for corpse in record.corpses if corpse.id not in known]
    if not newcomers:
        return 0
    pointers = _keep_pages(graveyard.archive, in_force.content, shared, newcomers)
    plan = grave.record.plan if grave.record and grave.record.plan.rows == record.plan.rows else record.plan
    if grave.record is None:
        plan = _with_art_kept(graveyard.archive, shared)
    arrivals = Grave(replace(record, plan=plan, corpses=pageless(newcomers)), [], pointers)
    store.commit({name: GRAVE.encode(graveyard.stored(joined(grave, arrivals)))})
    return len(newcomers)


def _with_art_kept(archive: Archive, shared: SharedRecord) -> FloorPlan:
    plan, kept = shared.record.plan, shared.kept
    art = art_listing(unpacked(kept[plan.art], plan.art)) if plan.art in kept else None
    for digest in {plan.art, *art.files} & kept.keys() if art else ():
        archive.put(unpacked(kept[digest], digest))
    return plan if art else replace(plan, art="")


def _keep_pages(
    archive: Archive, content: Content, shared: SharedRecord, corpses: list[Corpse]
) -> dict[str, str]:
    """A book is taken at its word when it is read, so what it says of each integer is made true here."""
    pointers, done = {}, dict[tuple[object, ...], str]()
    for corpse in corpses:
        theirs, law = shared.corpse_pages.get(corpse.id), law_with_key(content, corpse.book.law)
        if not theirs and not corpse.book.pages:
            continue
        key = (theirs or corpse.id, corpse.book.law)
        if key not in done:
            pages = PAGES.decode(unpacked(shared.kept[theirs], theirs)) if theirs else corpse.book.pages
            if law:
                pages = {
                    n: replace(page, effects=page.effects and law.magic(n).effects)
                    for n, page in pages.items()
                }
            done[key] = archive.put(PAGES.encode(pages))
        corpse.book.law_digest, pointers[corpse.id] = law.digest if law else "", done[key]
    return pointers
