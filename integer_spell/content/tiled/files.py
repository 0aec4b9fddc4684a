"""Opens the files of one floor, within the limits, and remembers which they were."""

import codecs
import os
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

import msgspec

from integer_spell.content.tiled import limits
from integer_spell.content.tiled.problems import FloorError, LimitError, MissingFileError, quoted
from integer_spell.content.tiled.xml_form import as_json

Stamp = tuple[int, int, int] | None


def stamp_of(path: Path) -> Stamp:
    """Something that changes whenever the file is saved. None if there is no file."""
    try:
        status = path.stat()
    except (OSError, ValueError):
        return None
    return status.st_mtime_ns, status.st_size, status.st_ino


def named(kind: str, path: Path) -> str:
    return f"the {kind} {quoted(str(path), 200)}"


class Files:
    def __init__(self) -> None:
        # Missing files are listed too, so that a watcher sees them arrive.
        self.stamps: dict[Path, Stamp] = {}
        # What was read, the map first, and the file that each reference turned out to name.
        self.contents: dict[Path, bytes] = {}
        self.links: dict[tuple[Path, str], Path] = {}
        self._text_read = 0

    def beside(self, file: Path, reference: str) -> Path:
        """The file that another one refers to. As in Tiled, the working directory plays no part."""
        path = Path(os.path.normpath(file.absolute().parent / reference.replace("\\", "/")))
        self.links[file, reference] = path
        return path

    def read(self, path: Path, kind: str, largest: int) -> bytes:
        self.stamps.setdefault(path, stamp_of(path))
        try:
            if not path.exists():
                raise MissingFileError(f"{named(kind, path)} is missing")
            if not path.is_file():
                raise FloorError(f"{named(kind, path)} is not a file")
            if path.stat().st_size > largest:
                raise LimitError(f"{named(kind, path)} is over the limit of {largest // limits.MEGABYTE} MB")
            self.contents[path] = path.read_bytes()
            return self.contents[path]
        except OSError as error:
            raise FloorError(f"{named(kind, path)} cannot be read: {error.strerror}") from error

    def read_text(self, path: Path, kind: str) -> bytes:
        data = self.read(path, kind, limits.LARGEST_FILE)
        self._text_read += len(data)
        if self._text_read > limits.MOST_TEXT:
            most = limits.MOST_TEXT // limits.MEGABYTE
            raise LimitError(f"the map, its tilesets and its templates are over the limit of {most} MB")
        return data

    def document(self, path: Path, kind: str) -> dict[str, Any]:
        return parse_document(self.read_text(path, kind), path, kind)


def parse_document(data: bytes, path: Path, kind: str) -> dict[str, Any]:
    """A map, tileset or template in Tiled's JSON shape. What it holds decides its format, not its name."""
    name = named(kind, path)
    try:
        wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
        text = data.decode("utf-16" if wide else "utf-8-sig").strip()
        if not text:
            raise FloorError(f"{name} is empty")
        if text.startswith("<"):
            if "<!ENTITY" in text:
                raise LimitError(f"{name} defines XML entities, which are not allowed")
            document = as_json(ElementTree.fromstring(text))
        elif text.startswith("{"):
            document = msgspec.json.decode(text)
        else:
            raise FloorError(f"{name} is neither Tiled's XML nor its JSON")
    except UnicodeError as error:
        raise FloorError(f"{name} is not UTF-8 text, as Tiled saves it") from error
    except (ElementTree.ParseError, msgspec.DecodeError) as error:
        raise FloorError(f"{name} is damaged or half written: {error}") from error
    except RecursionError as error:
        raise LimitError(f"{name} nests deeper than the limit of {limits.DEEPEST_NESTING}") from error
    if document.get("type", kind) != kind:
        raise FloorError(f"{name} holds a {quoted(document['type'])}, not a {kind}")
    return document
