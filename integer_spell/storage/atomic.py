"""File operations that leave either the old content or the new, wherever they are cut short."""

import os
import time
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from pathlib import Path

from integer_spell.platforms.system import flush_folder

# In seconds, between tries at a file that is held.
_PAUSES = (0.02, 0.05, 0.15)


def backup_of(path: Path) -> Path:
    return path.with_name(path.name + ".bak")


def read_whole(path: Path, most_bytes: int, *, patient: bool = True) -> bytes | None:
    """At most one byte past the limit. None if there is no such file.

    A virus scanner or a sync may hold a file for a moment, so it is tried again before OSError is raised.
    """
    for pause in (*_PAUSES, None) if patient else (None,):
        try:
            with path.open("rb") as file:
                return file.read(min(os.fstat(file.fileno()).st_size, most_bytes) + 1)
        except (FileNotFoundError, NotADirectoryError):
            break
        except OSError as error:
            if pause is None or isinstance(error, IsADirectoryError):
                raise
            time.sleep(pause)
    return None


def write_whole(path: Path, content: bytes) -> None:
    """Write, flush, then replace."""
    fresh = path.with_name(path.name + ".tmp")
    try:
        # A leftover may be a second name for a file that is still wanted.
        fresh.unlink(missing_ok=True)
        write_from(fresh, 0, content)
        _patiently(lambda: fresh.replace(path))
    except OSError:
        with suppress(OSError):
            fresh.unlink()
        raise
    flush_folder(path.parent)


def write_from(path: Path, offset: int, content: bytes) -> None:
    """Make `content` the file's end from `offset` on. Doing it twice is harmless."""
    with path.open("r+b" if offset else "wb") as file:
        file.seek(offset)
        file.write(content)
        file.truncate()
        file.flush()
        os.fsync(file.fileno())


def remove(path: Path) -> None:
    """The backup goes first, so that it cannot bring the file back."""
    _patiently(lambda: backup_of(path).unlink(missing_ok=True))
    _patiently(lambda: path.unlink(missing_ok=True))
    flush_folder(path.parent)


def set_aside(path: Path, folder: Path) -> Path:
    """Move a file into `folder`, under a name that nothing there has."""
    folder.mkdir(exist_ok=True)
    names = (folder / f"{path.name}.{number}" for number in count(1))
    return path.replace(next(name for name in names if not name.exists()))


def _patiently(step: Callable[[], object]) -> None:
    """Windows refuses to replace or remove a file while any program has it open."""
    for pause in _PAUSES:
        with suppress(PermissionError):
            step()
            return
        time.sleep(pause)
    step()
