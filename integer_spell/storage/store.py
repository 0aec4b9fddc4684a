"""Named files that are committed at once and reach the disk later, on a thread of their own."""

import errno
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from threading import Lock
from typing import TypeVar

from platformdirs import user_data_path

from integer_spell.storage import atomic
from integer_spell.storage.disk import Changes, Disk
from integer_spell.storage.envelope import Format
from integer_spell.storage.notices import FolderInUseError, NewerFileError, Notice, NoticeKind, StorageError

T = TypeVar("T")
_FAILURES: dict[int | None, NoticeKind] = {
    errno.ENOSPC: "disk_full",
    errno.EDQUOT: "disk_full",
    errno.EROFS: "read_only",
    errno.EACCES: "read_only",
    errno.EPERM: "read_only",
}


def default_folder() -> Path:
    return user_data_path("integer-spell", appauthor=False)


def _check_folder(root: Path) -> None:
    """A folder that cannot be read would pass for an empty one, and its saves for lost."""
    try:
        next(root.iterdir(), None)
    except (FileNotFoundError, NotADirectoryError):
        if root.exists():
            raise StorageError(f"the save folder {root} is a file") from None
    except OSError as error:
        raise StorageError(f"the save folder {root} cannot be read: {error.strerror}") from error


class Store:
    """Keeps its files in memory, and touches no disk."""

    def __init__(self) -> None:
        self.notices: list[Notice] = []
        self._changes: Changes = {}

    def read(self, name: str, form: Format[T]) -> T | None:
        """None if there is no such file, or no sound copy of it. Raises NewerFileError."""
        content = self._changes.get(name)
        return None if content is None else form.decode(content)

    def names(self, folder: str) -> list[str]:
        return sorted(
            name for name, content in self._changes.items() if content and name.startswith(f"{folder}/")
        )

    def commit(self, changes: Changes) -> None:
        """Whatever happens next, the folder gets all of these changes or none."""
        self._changes |= changes

    def read_or_skip(self, name: str, form: Format[T]) -> T | None:
        """For a file that the game can do without: one from a newer version is only reported."""
        try:
            return self.read(name, form)
        except NewerFileError as error:
            self.notices.append(Notice("newer_file", name, str(error)))
            return None

    def extend_log(self, name: str, offset: int, content: bytes) -> None:
        """Continue a file that only grows, from `offset`. It is no part of any commit."""

    def flush(self) -> bool:
        """Wait for the disk. False if something could not be written."""
        return True

    def close(self) -> bool:
        return self.flush()


class FolderStore(Store):
    """What cannot be written stays in memory, where it is still read, and goes with the next commit."""

    def __init__(self, root: Path, *, look_only: bool = False) -> None:
        super().__init__()
        self.root = root
        self._disk = Disk(root, self.notices)
        self._logs: dict[str, tuple[int, bytes]] = {}
        self._newer: set[str] = set()
        self._failure: NoticeKind | None = None
        self._closed = look_only
        self._guard = Lock()
        self._writer = ThreadPoolExecutor(1, "save")
        _check_folder(root)
        if not look_only:
            try:
                self._disk.lock()
            except OSError as error:
                self._report(error)
        try:
            self._changes = self._disk.unfinished()
        except NewerFileError:
            self._disk.unlock()
            raise
        if self._changes and not look_only:
            self._write()

    def read(self, name: str, form: Format[T]) -> T | None:
        with self._guard:
            if name in self._changes:
                return super().read(name, form)
        try:
            return self._disk.read(name, form)
        except NewerFileError:
            self._newer.add(name)
            raise

    def names(self, folder: str) -> list[str]:
        with self._guard:
            waiting = super().names(folder)
        paths = (self.root / folder).glob("*.json*")
        found = {f"{folder}/{path.name.removesuffix('.bak')}" for path in paths}
        return sorted({*waiting, *(name for name in found if name.endswith(".json"))})

    def commit(self, changes: Changes) -> None:
        with self._guard:
            self._changes |= {name: content for name, content in changes.items() if name not in self._newer}
        if not self._closed:
            self._writer.submit(self._write)

    def extend_log(self, name: str, offset: int, content: bytes) -> None:
        with self._guard:
            start, waiting = self._logs.get(name, (offset, b""))
            self._logs[name] = (
                (start, waiting[: offset - start] + content) if start <= offset else (offset, content)
            )

    def flush(self) -> bool:
        if not self._closed:
            self._writer.submit(self._write).result()
        return not self._changes

    def close(self) -> bool:
        saved = self.flush()
        self._closed = True
        self._writer.shutdown()
        self._disk.unlock()
        return saved

    def _write(self) -> None:
        with self._guard:
            changes, logs = dict(self._changes), dict(self._logs)
        if not changes and not logs:
            return
        try:
            self._disk.lock()
            self._write_logs(logs)
            self._disk.write(changes)
        except (OSError, FolderInUseError) as error:
            self._report(error)
            return
        with self._guard:
            self._changes = {
                name: content
                for name, content in self._changes.items()
                if name not in changes or changes[name] is not content
            }
        if self._failure:
            self._failure = None
            self.notices.append(Notice("saving_again"))

    def _write_logs(self, logs: dict[str, tuple[int, bytes]]) -> None:
        for name, log in logs.items():
            # A log must never stand in the way of the save. It is tried again with the next one.
            with suppress(OSError):
                (self.root / name).parent.mkdir(exist_ok=True)
                atomic.write_from(self.root / name, *log)
                with self._guard:
                    if self._logs[name] is log:
                        del self._logs[name]

    def _report(self, error: Exception) -> None:
        kind = _FAILURES.get(getattr(error, "errno", None), "write_failed")
        if kind != self._failure:
            self._failure = kind
            self.notices.append(Notice(kind, str(self.root), getattr(error, "strerror", None) or str(error)))
