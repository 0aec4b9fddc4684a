"""Death records as files that players swap. One that comes in is trusted in nothing."""

import os
from collections.abc import Collection
from pathlib import Path

from integer_spell.rules.dungeon.reach import is_passable
from integer_spell.rules.state.graves import DeathRecord
from integer_spell.rules.state.plan import IMPASSABLE, MonsterSpot, RuneDoor
from integer_spell.storage.atomic import write_whole
from integer_spell.storage.envelope import Format
from integer_spell.storage.graveyard import GRAVE, Grave, grave_format, grave_name, move_onto
from integer_spell.storage.notices import StorageError
from integer_spell.storage.store import Store

MOST_BYTES = 16_000_000
MOST_CORPSES = 2000
MOST_PAGES = 50_000
# Each has to be searched for an answer.
MOST_CONDITIONS = 32


def _validate(record: DeathRecord) -> None:
    plan, corpses = record.plan, record.corpses
    if not 1 <= len(corpses) <= MOST_CORPSES:
        raise ValueError(f"a record has 1 to {MOST_CORPSES:,} corpses, not {len(corpses):,}")
    if len({corpse.id for corpse in corpses}) < len(corpses):
        raise ValueError("two of its corpses have the same id")
    for corpse in corpses:
        if len(corpse.book.pages) > MOST_PAGES:
            raise ValueError(f"a notebook has at most {MOST_PAGES:,} pages")
        if plan.tile(corpse.cell) in IMPASSABLE:
            raise ValueError(f"the corpse at {corpse.cell} lies in a {plan.tile(corpse.cell)} cell")
    conditions = {thing.condition for thing in plan.things if isinstance(thing, RuneDoor)}
    conditions |= {thing.ward for thing in plan.things if isinstance(thing, MonsterSpot)}
    if len(conditions) > MOST_CONDITIONS:
        raise ValueError(f"a floor has at most {MOST_CONDITIONS} different conditions on its doors and wards")
    if plan.role == "lesson":
        raise ValueError("nobody can fall on the lesson's floor")
    if not is_passable(plan):
        raise ValueError("its floor is not passable: it needs one start, and stairs that can be reached")


SHARED_RECORD = Format("death-record", DeathRecord, validate=_validate, editable=True, most_bytes=MOST_BYTES)


def export_record(record: DeathRecord, path: Path) -> None:
    content = SHARED_RECORD.encode(record)
    try:
        SHARED_RECORD.decode(content)
        if path.is_dir():
            raise StorageError("it is a folder")
        if path.exists() and not path.is_file():
            path.write_bytes(content)  # A pipe or a device must be written to, never replaced.
        else:
            write_whole(Path(os.path.realpath(path)), content)
    except (StorageError, OSError) as error:
        raise StorageError(f"cannot export to {path}: {_cause(error)}") from error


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


def read_shared_record(path: Path, dungeons: Collection[str]) -> DeathRecord:
    try:
        with path.open("rb") as file:
            record = SHARED_RECORD.decode(file.read(MOST_BYTES + 1))
        if record.dungeon not in dungeons:
            raise StorageError(f"its dungeon {record.dungeon!r} is not one of {', '.join(dungeons)}")
    except (StorageError, OSError) as error:
        raise StorageError(f"cannot import {path}: {_cause(error)}") from error
    return record


def import_record(store: Store, record: DeathRecord) -> int:
    """Add the corpses that this folder has never had, and count them. A floor already recorded stays."""
    name = grave_name(record.dungeon, record.depth)
    grave = store.read(name, grave_format(name)) or Grave()
    home = grave.record or DeathRecord(
        dungeon=record.dungeon, depth=record.depth, plan=record.plan, corpses=[]
    )
    known = {*grave.departed, *(corpse.id for corpse in home.corpses)}
    newcomers = [corpse for corpse in record.corpses if corpse.id not in known]
    if home.plan.rows != record.plan.rows:
        move_onto(home.plan, newcomers)
    if newcomers:
        home.corpses += newcomers
        store.commit({name: GRAVE.encode(Grave(home, grave.departed))})
    return len(newcomers)


def _cause(error: Exception) -> str:
    return getattr(error, "strerror", None) or str(error)
