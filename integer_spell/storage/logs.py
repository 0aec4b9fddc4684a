"""Files that only grow. Each has a backup, and the longer of the two is the newer."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from integer_spell.content.tiled.files import Stamp, stamp_of
from integer_spell.storage import atomic
from integer_spell.storage.disk import SUPERSEDED
from integer_spell.storage.notices import Notice

LONGEST_LOG = 128_000_000
# Asked only when the two copies tell different stories.
IsSound = Callable[[bytes], bool]


class Log(NamedTuple):
    content: bytes
    # Says why the content is the backup's, if the player should know.
    notice: Notice | None = None


class LogSoFar(NamedTuple):
    """What a growing log held at one moment. A copy of it for each save would take megabytes."""

    log: bytearray
    length: int

    def since(self, offset: int) -> bytes:
        return bytes(self.log[offset : self.length])


def read_log(path: Path, is_sound: IsSound, *, at_least: int = 0, patient: bool = True) -> Log:
    """Empty if there is none. Raises OSError if a copy is locked, unless the other is `at_least` so long."""
    copies, locked = [], None
    for copy in (path, atomic.backup_of(path)):
        try:
            copies.append(atomic.read_whole(copy, LONGEST_LOG, patient=patient) or b"")
        except OSError as error:
            locked = locked or error
    if locked:
        if not copies or len(copies[0]) < max(at_least, 1):
            raise locked
        return Log(copies[0])
    main, backup = copies
    if main.startswith(whole_lines(backup)):
        return Log(main)
    if backup.startswith(whole_lines(main)):
        return Log(backup, Notice("older_file", str(path)))
    if not is_sound(main) and is_sound(backup):
        return Log(backup, Notice("backup_used", str(path), "it is not a sound replay of this run"))
    return Log(main)


class LogWriter:
    def __init__(self, root: Path) -> None:
        self._root = root
        # How much of each copy this has written, and what the file looked like afterwards.
        self._written: dict[Path, tuple[int, Stamp]] = {}

    def write(self, name: str, content: LogSoFar) -> None:
        """Raises OSError if neither copy could be written."""
        main, errors = self._root / name, []
        main.parent.mkdir(exist_ok=True)
        for path in (main, atomic.backup_of(main)):
            try:
                self._write_copy(path, content)
            except OSError as error:
                errors.append(error)
        if len(errors) == 2:
            raise errors[0]

    def _write_copy(self, path: Path, content: LogSoFar) -> None:
        """One that was put back or deleted meanwhile is made whole again."""
        offset, stamp = self._written.pop(path, (0, None))
        if stamp is None or stamp != stamp_of(path):
            offset = self._shared_start(path, content.since(0))
        atomic.write_from(path, offset, content.since(offset))
        self._written[path] = content.length, stamp_of(path)

    def _shared_start(self, path: Path, content: bytes) -> int:
        """A file that tells another story is kept. Only a last line that was cut short is overwritten."""
        found = whole_lines(atomic.read_whole(path, LONGEST_LOG) or b"")
        if content.startswith(found):
            return len(found)
        atomic.set_aside(path, self._root / SUPERSEDED)
        return 0


def whole_lines(content: bytes) -> bytes:
    return content[: content.rfind(b"\n") + 1]
