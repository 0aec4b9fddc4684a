"""Finds the maps in a folder, and gives each its id."""

from pathlib import Path

from integer_spell.content.editions import CURRENT, Edition
from integer_spell.rules.state.plan import LONGEST_TEXT

MAP_SUFFIXES = (".tmx", ".tmj", ".json")
# Stands where a pack's id would, in the ids of the save folder's own floors.
OWN = "own"
# The JSON files in these are no maps.
_PASSED_OVER = ("tilesets", "templates", "extensions", "__macosx")


def maps_in(folder: Path, *, deep: bool = True, outer: tuple[Path, ...] = ()) -> list[Path]:
    """With `deep`, those in the folders under it too."""
    try:
        paths, real = sorted(folder.iterdir()), folder.resolve()
    except (OSError, RuntimeError):
        return []
    maps = []
    # A link may lead back to a folder on the way here.
    for path in () if real in outer else paths:
        if path.name.startswith("."):
            continue
        if path.suffix.lower() in MAP_SUFFIXES:
            maps.append(path)
        elif deep and path.name.casefold() not in _PASSED_OVER:
            maps += maps_in(path, outer=(*outer, real))
    return maps


def shipped_maps(edition: Edition = CURRENT) -> list[Path]:
    return maps_in(edition.floors)


def floors_in(folder: Path, home: str, *, deep: bool = True) -> list[tuple[str, Path]]:
    return [(floor_id_of(path, folder, home), path) for path in maps_in(folder, deep=deep)]


def floor_id_of(path: Path, folder: Path, home: str) -> str:
    """Such as "own:cellar/first". `home` keeps it apart from a namesake elsewhere."""
    name = "/".join((*path.parts[len(folder.parts) : -1], path.stem))
    # A file name need not be valid Unicode, and an id has to be saved.
    return f"{home}:{name.encode(errors='replace').decode()}"[:LONGEST_TEXT]


def home_of(floor_id: str) -> str:
    """The id of its pack, or OWN. Empty for a floor that comes with the game."""
    return floor_id.partition(":")[0] if ":" in floor_id else ""
