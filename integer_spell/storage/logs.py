"""Files that only grow. Each has a backup, and the longer of the two is the newer."""

from pathlib import Path
from typing import NamedTuple

from integer_spell.content.tiled.files import Stamp, stamp_of
from integer_spell.storage import atomic
from integer_spell.storage.disk import SUPERSEDED

LONGEST_LOG = 128_000_000


class Log(NamedTuple):
    content: bytes
    # Whether that is the backup's, because the file itself is missing or is an older copy.
    from_backup: bool


def read_log(path: Path) -> Log:
    """Empty if there is none. Raises OSError."""
    main, backup = (atomic.read_whole(copy, LONGEST_LOG) or b"" for copy in (path, atomic.backup_of(path)))
    behind = len(backup) > len(main) and backup.startswith(main)
    return Log(backup if behind else main, behind)


class LogWriter:
    def __init__(self, root: Path) -> None:
        self._root = root
        # How much of each copy this has written, and what the file looked like afterwards.
        self._written: dict[Path, tuple[int, Stamp]] = {}

    def write(self, name: str, content: bytes) -> None:
        """`content` is the whole log. A copy that was put back or deleted meanwhile is made whole again."""
        main = self._root / name
        main.parent.mkdir(exist_ok=True)
        for path in (main, atomic.backup_of(main)):
            offset, stamp = self._written.pop(path, (0, None))
            if stamp is None or stamp != stamp_of(path):
                offset = self._shared_start(path, content)
            atomic.write_from(path, offset, content[offset:])
            self._written[path] = len(content), stamp_of(path)

    def _shared_start(self, path: Path, content: bytes) -> int:
        """A file that tells another story is kept. Only a last line that was cut short is overwritten."""
        found = whole_lines(atomic.read_whole(path, LONGEST_LOG) or b"")
        if content.startswith(found):
            return len(found)
        atomic.set_aside(path, self._root / SUPERSEDED)
        return 0


def whole_lines(content: bytes) -> bytes:
    return content[: content.rfind(b"\n") + 1]
