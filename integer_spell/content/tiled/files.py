"""Finds and opens the files of one floor, within the limits, and remembers which they were."""

import base64
import os
import unicodedata
from difflib import get_close_matches
from pathlib import Path
from typing import Any

from integer_spell.content.tiled import limits
from integer_spell.content.tiled.problems import FloorError, LimitError, MissingFileError, quoted

Stamp = tuple[int, int, int] | None
# Tiled 1.8 takes an object's classes from this file. Later versions take them from the project.
OBJECT_TYPES_FILE = "objecttypes.xml"
# How many folders above a map's own are searched for its project.
_PROJECT_REACH = 3
_MOST_HINTS = 16


def stamp_of(path: Path) -> Stamp:
    """Something that changes whenever the file is saved. None if there is no file."""
    try:
        status = path.stat()
    except (OSError, ValueError):
        return None
    return status.st_mtime_ns, status.st_size, status.st_ino


def are_unchanged(stamps: dict[Path, Stamp]) -> bool:
    return all(stamp_of(path) == stamp for path, stamp in stamps.items())


def named(kind: str, path: Path) -> str:
    return f"the {kind} {quoted(str(path), 200)}"


def leaves_pack(reference: str) -> str:
    return f"the path {quoted(reference, 200)} leaves the pack; copy that file into it, and point to the copy"


def class_files_near(folder: Path) -> list[Path]:
    """The project and the object types of the nearest folder that has either."""
    folder = Path(os.path.normpath(folder.absolute()))
    for home in (folder, *folder.parents[:_PROJECT_REACH]):
        names = [
            name for name in _names_in(home) if name.endswith(".tiled-project") or name == OBJECT_TYPES_FILE
        ]
        if found := [home / name for name in sorted(names) if not name.startswith(".")]:
            return found
    return []


class Files:
    def __init__(self, *, class_defaults: bool = True, within: Path | None = None) -> None:
        """`within` is the folder of the floor's pack, outside which nothing is looked at."""
        self._within = within and Path(os.path.normpath(within.absolute()))
        self.with_class_defaults = class_defaults
        # Missing files are listed too, so that a watcher sees them arrive.
        self.stamps: dict[Path, Stamp] = {}
        # What was read, the map first, and the file that each reference turned out to name.
        self.contents: dict[Path, bytes] = {}
        self.links: dict[tuple[Path, str], Path] = {}
        # The Base64 of each image that is inside another file, under a made-up path.
        self._embedded: dict[Path, str] = {}
        self.budget = limits.Budget()
        self._listings: dict[Path, dict[str, list[str]]] = {}
        self._hints_left = _MOST_HINTS

    def beside(self, file: Path, reference: str) -> Path:
        """The file that another one refers to. As in Tiled, the working directory plays no part."""
        path = Path(os.path.normpath(file.absolute().parent / reference.replace("\\", "/")))
        if not self.may_read(path):
            raise LimitError(leaves_pack(reference))
        if not stamp_of(path):
            self.stamps.setdefault(path, None)
            path = self._respelt(path)
        self.links[file, reference] = path
        return path

    def may_read(self, path: Path) -> bool:
        return not self._within or path.is_relative_to(self._within)

    def with_image(self, entry: dict[str, Any], file: Path) -> dict[str, Any]:
        """The entry with its image's full path. Arcade would look in the working directory first."""
        reference = entry.get("image")
        if not reference:
            return entry
        self.budget.spend("images")
        if not reference.startswith("data:"):
            return entry | {"image": str(self.beside(file, reference))}
        path = file / f"embedded {len(self._embedded) + 1}"
        self._embedded[path] = reference.partition(",")[2]
        return entry | {"image": str(path)}

    def read(self, path: Path, kind: str, largest: int) -> bytes:
        self.contents[path] = self.read_aside(path, kind, largest)
        return self.contents[path]

    def read_text(self, path: Path, kind: str) -> bytes:
        data = self.read(path, kind, limits.LARGEST_FILE)
        self.budget.spend("text", len(data))
        self.budget.spend("entries", data.count(b"{") + data.count(b"<"))
        return data

    def read_image(self, path: Path) -> bytes:
        if path in self._embedded:
            return base64.b64decode(self._embedded[path])
        return self.contents.get(path) or self.read(path, "image", limits.LARGEST_IMAGE_FILE)

    def read_aside(self, path: Path, kind: str = "project", largest: int = limits.LARGEST_FILE) -> bytes:
        """Without making it part of the floor's art, which players share."""
        self.stamps.setdefault(path, stamp_of(path))
        try:
            if not path.exists():
                raise MissingFileError(f"{named(kind, path)} is missing{self._hint(path)}")
            if not path.is_file():
                raise FloorError(f"{named(kind, path)} is not a file")
            if path.stat().st_size > largest:
                raise LimitError(f"{named(kind, path)} is over the limit of {largest // limits.MEBIBYTE} MB")
            return path.read_bytes()
        except OSError as error:
            raise FloorError(f"{named(kind, path)} cannot be read: {error.strerror}") from error

    def _respelt(self, path: Path) -> Path:
        """Windows and macOS ignore letter case, and macOS how an accent is encoded."""
        found = Path(path.anchor)
        for part in path.parts[1:]:
            alike = [part] if stamp_of(found / part) else self._listing(found).get(_folded(part), [])
            if len(alike) != 1:
                return path
            found /= alike[0]
        return found

    def _listing(self, folder: Path) -> dict[str, list[str]]:
        if folder not in self._listings:
            # The file may yet arrive there, under any spelling.
            self.stamps.setdefault(folder, stamp_of(folder))
            listing = self._listings[folder] = {}
            for name in sorted(_names_in(folder)):
                listing.setdefault(_folded(name), []).append(name)
        return self._listings[folder]

    def _hint(self, path: Path) -> str:
        """Looks for the end of the path around the map, as for C:/art/cave.png, and then for a like name."""
        self._hints_left -= 1
        if self._hints_left < 0 or not self.contents:
            return ""
        home = next(iter(self.contents)).absolute().parent
        moved = (
            self._respelt(base.joinpath(*path.parts[-n:])) for n in (3, 2, 1) for base in (home, home.parent)
        )
        alike = get_close_matches(path.name, _names_in(path.parent), n=1, cutoff=0.8)
        near = next(
            (
                each
                for each in (*moved, *map(path.with_name, alike))
                if self.may_read(each) and stamp_of(each) and each.is_file()
            ),
            None,
        )
        return f"; {named('file', near)} nearly matches" if near else ""


def _names_in(folder: Path) -> list[str]:
    try:
        return os.listdir(folder)  # noqa: PTH208  Far quicker in a folder of many floors.
    except (OSError, ValueError):
        return []


def _folded(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()
