"""`records`: list the death records, and swap them with other players."""

from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from integer_spell.cli.options import Commands, add_json, add_save_dir
from integer_spell.cli.output import InputProblem, complain, print_json, printable

if TYPE_CHECKING:
    from integer_spell.storage.folder_store import FolderStore


def add_to(commands: Commands) -> None:
    actions = commands.add_parser("records", help="death records").add_subparsers(
        required=True, metavar="ACTION"
    )
    listing = actions.add_parser("list", help="show every record")
    add_json(listing)
    export = actions.add_parser("export", help="write one record to a file that needs nothing else")
    export.add_argument("id", metavar="ID", help="as `records list` shows it, such as tower-3")
    export.add_argument("file", type=Path, metavar="FILE")
    adopt = actions.add_parser("import", help="add another player's record to the save folder")
    adopt.add_argument("file", type=Path, metavar="FILE")
    for parser, run in ((listing, run_list), (export, run_export), (adopt, run_import)):
        add_save_dir(parser)
        parser.set_defaults(run=run)


def run_list(options: Namespace) -> int:
    from integer_spell.storage.graves import record_id
    from integer_spell.storage.graveyard import Graveyard
    from integer_spell.storage.in_force import InForce

    with _opened(options, look_only=True) as store:
        records = Graveyard(store, InForce(store.root)).records()
    for record in records:
        name = record_id(record.dungeon, record.depth)
        if options.json:
            corpses = [{"name": c.name, "x": c.cell[0], "y": c.cell[1], "hp": c.hp} for c in record.corpses]
            print_json({"id": name, "dungeon": record.dungeon, "depth": record.depth, "corpses": corpses})
        else:
            fallen = (f"{printable(c.name)} (generation {c.generation}, HP {c.hp})" for c in record.corpses)
            print(f"{name}: {', '.join(fallen)}")
    if not records and not options.json:
        print(f"There are no death records in {store.root}.")
    return 0


def run_export(options: Namespace) -> int:
    from integer_spell.storage.exchange import export_record, is_save_file
    from integer_spell.storage.graves import RECORD_ID
    from integer_spell.storage.graveyard import Graveyard
    from integer_spell.storage.in_force import InForce

    with _opened(options, look_only=True) as store:
        parts = RECORD_ID.fullmatch(options.id)
        graveyard = Graveyard(store, InForce(store.root))
        grave = graveyard.grave_at(parts[1], int(parts[2])) if parts else None
        if grave is None or grave.record is None:
            raise InputProblem(
                f"{store.root} has no record {options.id[:60]!r}; `records list` shows the ids"
            )
        if is_save_file(options.file, store.root):
            raise InputProblem(f"{options.file} belongs to the save folder; give the export another name")
        export_record(graveyard, grave, options.file)
    print(f"Wrote {options.id} to {options.file}.")
    return 0


def run_import(options: Namespace) -> int:
    from integer_spell.storage.exchange import import_record, read_shared_record
    from integer_spell.storage.graves import record_id
    from integer_spell.storage.in_force import InForce

    # A file that is refused leaves no trace, not even a new save folder.
    with _opened(options, look_only=True) as store:
        shared, in_force = read_shared_record(options.file), InForce(store.root)
    with _opened(options) as store:
        added = import_record(store, in_force, shared)
        if not store.flush():
            raise InputProblem(f"{options.file} was not imported: {store.root} cannot be written")
    record = shared.record
    name = record_id(record.dungeon, record.depth)
    print(
        f"Added {added} of its {len(record.corpses)} corpses to {name}."
        if added
        else f"{name} already had these."
    )
    if record.dungeon not in in_force.content.dungeons:
        print(f"Your tables have no dungeon {record.dungeon!r}. The record is kept until they do.")
    return 0


@contextmanager
def _opened(options: Namespace, *, look_only: bool = False) -> Iterator["FolderStore"]:
    """The save folder. Whatever turns out to be wrong with it goes to standard error."""
    from integer_spell.storage.folder_store import FolderStore, default_folder
    from integer_spell.storage.notices import StorageError

    try:
        store = FolderStore(options.save_dir or default_folder(), look_only=look_only)
        try:
            yield store
        finally:
            store.close()
            for notice in store.notices:
                complain(printable(str(notice)))
    except StorageError as error:
        raise InputProblem(printable(str(error))) from error
