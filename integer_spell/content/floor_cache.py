"""What reading and checking each floor came to, so that it is done once.

An entry counts only while every file that the floor depends on is as it was. The cache as a whole counts
only while the tables' ids and the game's code are. Anything else, or any damage, means reading again.
"""

import os
from contextlib import suppress
from functools import cache
from pathlib import Path

import msgspec
from msgspec import Struct

from integer_spell.content.digests import digest_of
from integer_spell.content.tiled.files import Stamp, class_files_near, stamp_of
from integer_spell.content.tiled.known_ids import KnownIds
from integer_spell.content.tiled.problems import Problem
from integer_spell.rules.state.plan import FloorPlan

_PACKAGE = Path(__file__).parents[1]
_SEAL_BYTES = 32


class Summary(Struct, frozen=True):
    """Of one floor: its plan or else its errors, and the digests of its art."""

    plan: FloorPlan | None
    errors: tuple[Problem, ...] = ()
    art: tuple[str, ...] = ()


class _Entry(Struct):
    summary: Summary
    files: list[bytes]
    state: str


class FloorCache:
    def __init__(self, file: Path, known: KnownIds) -> None:
        self._file = file
        code = sorted((path.name, stamp_of(path)) for path in _PACKAGE.rglob("*.py"))
        self._key = msgspec.json.encode(known, order="deterministic") + repr(code).encode()
        # Floors share their folders and tilesets, so each is looked at once.
        self._stamp_of = cache(lambda name: stamp_of(Path(os.fsdecode(name))))
        self._class_files = cache(lambda folder: repr(class_files_near(folder)))
        self._stored = self._loaded()
        self._used: dict[bytes, _Entry] = {}
        self._changed = False

    def get(self, path: Path) -> Summary | None:
        entry = self._stored.get(name := _name_of(path))
        if not entry or entry.state != self._state(path, list(map(self._stamp_of, entry.files))):
            return None
        self._used[name] = entry
        return entry.summary

    def put(self, path: Path, summary: Summary, stamps: dict[Path, Stamp]) -> None:
        entry = _Entry(summary, list(map(_name_of, stamps)), self._state(path, list(stamps.values())))
        with suppress(UnicodeError):  # An error names its file, whose name need not be valid Unicode.
            msgspec.json.encode(summary.errors)
            self._used[_name_of(path)], self._changed = entry, True

    def write(self) -> None:
        """Keeps only the floors that were asked for. The seal shows up a write that was cut short."""
        if self._changed:
            self._changed, content = False, msgspec.json.encode(self._used)
            with suppress(OSError):
                self._file.unlink(missing_ok=True)
                self._file.write_bytes(self._seal(content) + content)

    def _state(self, path: Path, stamps: list[Stamp]) -> str:
        return repr(stamps) + self._class_files(path.parent)

    def _seal(self, content: bytes) -> bytes:
        return digest_of(self._key + content).encode()

    def _loaded(self) -> dict[bytes, _Entry]:
        with suppress(OSError, ValueError):
            data = self._file.read_bytes()
            if data[:_SEAL_BYTES] == self._seal(data[_SEAL_BYTES:]):
                return msgspec.json.decode(data[_SEAL_BYTES:], type=dict[bytes, _Entry])
        return {}


def _name_of(path: Path) -> bytes:
    return os.fsencode(path.absolute())
