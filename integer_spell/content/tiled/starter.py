"""Sets a designer up in any folder: a starter floor, tilesets, templates and a Tiled project."""

import json
import sys
from pathlib import Path
from xml.etree import ElementTree

from integer_spell.content.assets import tiled_path
from integer_spell.content.floor_files import MAP_SUFFIXES
from integer_spell.content.packs.manifest import pack_around
from integer_spell.content.tiled.known_ids import KnownIds
from integer_spell.content.tiled.problems import FloorError, quoted, unknown
from integer_spell.content.tiled.project import PROJECT_FILE, project_files, refresh_project

_KIT_FOLDERS = ("tilesets", "templates")
# All regions' tilesets share one layout, so the starter can be painted with any.
_STARTER_TILESET = "library"


def write_starter(path: Path, region: str, known: KnownIds) -> tuple[Path, Path]:
    """Returns the floor's path and the project's. Of what exists, only the project's lists change."""
    if path.is_dir():
        raise FloorError(f"{path} is a folder; name the floor too, as in {path / 'my_floor.tmx'}")
    if not path.suffix:
        path = path.with_suffix(".tmx")
    if path.suffix.lower() not in MAP_SUFFIXES:
        raise FloorError(f"a floor's name ends in {' or '.join(MAP_SUFFIXES)}, not {quoted(path.suffix)}")
    if path.exists():
        raise FloorError(f"{path} already exists")
    if region not in known["region"]:
        raise FloorError(unknown("region", region, known["region"]))
    # A floor made in a folder of an existing project shares that project's files.
    pack, above = pack_around(path), path.absolute().parents
    nearby = above[: above.index(pack) + 1] if pack else above[:2]
    climb = next((steps for steps, folder in enumerate(nearby) if (folder / PROJECT_FILE).is_file()), 0)
    home = above[climb] if climb else path.parent
    write_kit(home, known)
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("x", encoding="utf-8", newline="") as file:
        file.write(_starter_text(path, region, home, "../" * climb))
    return path, home / PROJECT_FILE


def _starter_text(path: Path, region: str, home: Path, way_home: str) -> str:
    if path.suffix.lower() == ".tmx":
        text = tiled_path("starter.tmx").read_text("utf-8")
    else:
        # Written again, since Tiled's JSON escapes the slashes that are looked for below.
        text = json.dumps(json.loads(tiled_path("starter.tmj").read_bytes()), ensure_ascii=False)
    if _has_the_usual_layout(home / f"tilesets/{region}.tsx"):
        text = text.replace(f"tilesets/{_STARTER_TILESET}.tsx", f"tilesets/{region}.tsx")
    text = text.replace(f'"{_STARTER_TILESET}"', f'"{region}"')
    for folder in _KIT_FOLDERS:
        text = text.replace(f'"{folder}/', f'"{way_home}{folder}/')
    return text


def _has_the_usual_layout(tileset: Path) -> bool:
    """A pack's region may have a tileset of its name that was painted over one of the game's."""
    try:
        own, usual = (
            ElementTree.parse(path).getroot()
            for path in (tileset, tiled_path(f"tilesets/{_STARTER_TILESET}.tsx"))
        )
    except (OSError, ElementTree.ParseError):
        return False
    return all(own.get(name) == usual.get(name) for name in ("tilecount", "columns"))


def write_kit(home: Path, known: KnownIds) -> None:
    # Tiled may not have the game on its PATH, but can always run this bundle or this Python. With -P,
    # no module is imported from the map's folder.
    arguments = () if getattr(sys, "frozen", False) else ("-P", "-m", "integer_spell")
    project = project_files(known, (sys.executable, *arguments))
    contents = {home / name: text.encode(errors="replace") for name, text in project.items()}
    for folder in _KIT_FOLDERS:
        contents |= {home / folder / file.name: file.read_bytes() for file in tiled_path(folder).iterdir()}
    for target, data in contents.items():
        if not target.exists():
            target.parent.mkdir(parents=True, exist_ok=True)
            target.write_bytes(data)
    refresh_project(home, known)
