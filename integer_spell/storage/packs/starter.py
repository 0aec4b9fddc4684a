"""Starts a pack: a small campaign that already plays, for its designer to make their own."""

import csv
import re
import secrets
import shutil
from pathlib import Path

from integer_spell.content.assets import asset_path
from integer_spell.content.library import load_library
from integer_spell.content.packs.added_files import PICTURE_FOLDERS
from integer_spell.content.packs.listing import refusal
from integer_spell.content.packs.manifest import example_pack, is_pack_id
from integer_spell.content.tables.changes import REMOVE
from integer_spell.content.tables.export import write_workbook
from integer_spell.content.tables.schema import columns_of, schemas
from integer_spell.content.tiled.starter import write_kit, write_starter
from integer_spell.storage.workbench import Workbench

# In the starter's files, this stands for the pack's id, which starts each of its ids so that none is taken.
_STAND_IN = "PACK"
_FLOORS = ("first", "second", "lair")
_LONGEST_PREFIX = 24


def start_pack(folder: Path, *, from_example: bool = False) -> None:
    """Raises PackError and OSError."""
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise refusal(folder, "this already exists, and is not an empty folder")
    if from_example:
        shutil.copytree(example_pack(), folder, copy_function=shutil.copyfile, dirs_exist_ok=True)
        write_kit(folder / "floors", Workbench(folder).known)
        return
    pack_id = _id_for(folder.absolute().name)
    for name in ("tables", "story", *(f"images/{kind}" for kind in PICTURE_FOLDERS)):
        (folder / name).mkdir(parents=True)
    sheets = {}
    for path in sorted((starter := asset_path("starter_pack")).rglob("*.*")):
        text = path.read_text("utf-8-sig").replace(_STAND_IN, pack_id)
        if path.suffix == ".csv":
            sheets[path.stem] = _with_every_column(path.stem, text)
        else:
            (folder / path.relative_to(starter)).write_text(text, "utf-8")
    write_workbook(folder / "tables" / "tables.xlsx", sheets)
    known = Workbench(folder).known
    for name in _FLOORS:
        write_starter(folder / "floors" / f"{name}.tmx", pack_id, known)


def _id_for(name: str) -> str:
    """It also names the pack's dungeon, region and law. One that may be somebody else's gets a suffix."""
    word = re.sub(r"[^a-z0-9]+", "_", name.lower())[:_LONGEST_PREFIX].strip("_")
    content = load_library().content
    taken = {*content.dungeons, *content.regions, *(row.law for row in content.laws)}
    if is_pack_id(word) and word not in taken and name.isascii():
        return word
    return f"{word if is_pack_id(word) else 'pack'}_{secrets.token_hex(2)}"


def _with_every_column(table: str, text: str) -> list[list[str]]:
    """Those that the starter fills in come first."""
    header, *rows = csv.reader(text.splitlines())
    others = [name for name in (*columns_of(schemas()[table].row_type), REMOVE) if name not in header]
    return [[*header, *others], *rows]
