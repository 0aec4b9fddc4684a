"""The store of a save folder. Commits reach the disk later, on a thread of their own."""

import errno
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from threading import Lock
from typing import TypeVar

from platformdirs import user_data_path

from integer_spell.content.decoding import cause_of
from integer_spell.storage import atomic
from integer_spell.storage.disk import SUPERSEDED, Changes, Disk, Formats
from integer_spell.storage.envelope import Format
from integer_spell.storage.layout import format_of
from integer_spell.storage.logs import IsSound, LogSoFar, LogWriter, read_log, whole_lines
from integer_spell.storage.notices import (
    BusyFileError,
    NewerFileError,
    Notice,
    NoticeKind,
    StorageError,
)
from integer_spell.storage.store import Store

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
        if root.is_file():
            raise StorageError(f"the save folder {root} is a file")
        with suppress(FileNotFoundError, NotADirectoryError):
            next(root.iterdir(), None)
    except OSError as error:
        raise StorageError(f"the save folder {root} cannot be read: {error.strerror}") from error


class FolderStore(Store):
    """What cannot be written stays in memory, where it is still read, and goes with the next commit."""

    def __init__(self, root: Path, *, look_only: bool = False, formats: Formats = format_of) -> None:
        super().__init__()
        self.root, self._formats = root, formats
        self._disk, self._log_writer = Disk(root, self.notices), LogWriter(root)
        self._logs: dict[str, LogSoFar] = {}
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
            self._changes = self._disk.unfinished(formats)
        except StorageError:
            self._disk.unlock()
            raise
        if not look_only:
            self._write()

    @property
    def failing(self) -> bool:
        return self._failure not in (None, "replay_unwritten")

    def read(self, name: str, form: Format[T]) -> T | None:
        with self._guard:
            if name in self._changes or name in self._kept:
                return super().read(name, form)
        try:
            return self._disk.read(name, form)
        except NewerFileError:
            self._newer.add(name)
            raise

    def has(self, name: str) -> bool:
        with self._guard:
            if name in self._changes or name in self._kept:
                return super().has(name)
        return (self.root / name).exists() or atomic.backup_of(self.root / name).exists()

    def names(self, folder: str) -> list[str]:
        with self._guard:
            waiting = super().names(folder)
        found = {
            f"{folder}/{path.name.removesuffix('.bak')}" for path in (self.root / folder).glob("*.json*")
        }
        return sorted({*waiting, *filter(self._formats, found)})

    def commit(self, changes: Changes) -> None:
        with self._guard:
            self._changes |= {name: content for name, content in changes.items() if name not in self._newer}
        if not self._closed:
            self._writer.submit(self._write)

    def keep(self, name: str, content: Callable[[], bytes]) -> None:
        with self._guard:
            super().keep(name, content)

    def retire(self, name: str) -> str:
        self.flush()
        copies = [path for path in (atomic.backup_of(self.root / name), self.root / name) if path.exists()]
        places = [self._disk.set_aside(path, SUPERSEDED) for path in copies]
        return str(places[-1] if places else self.root / name)

    def read_log(self, name: str, is_sound: IsSound, at_least: int) -> bytes:
        try:
            log = read_log(self.root / name, is_sound, at_least=at_least, patient=False)
        except OSError as error:
            raise BusyFileError(self.root / name, error.strerror or str(error)) from error
        if log.notice:
            self.tell(log.notice)
        return whole_lines(log.content)

    def write_log(self, name: str, log: bytearray) -> None:
        with self._guard:
            self._logs[name] = LogSoFar(log, len(log))

    def flush(self) -> bool:
        if not self._closed:
            self._writer.submit(self._write).result()
        return not (self._changes or self._kept or self._logs)

    def close(self) -> bool:
        saved = self.flush()
        self._closed = True
        self._writer.shutdown()
        self._disk.unlock()
        return saved

    def _write(self) -> None:
        with self._guard:
            changes, kept, logs = dict(self._changes), dict(self._kept), dict(self._logs)
        if not (changes or kept or logs):
            return
        try:
            self._disk.make_ready()
            for name, content in kept.items():
                self._disk.put(name, content())
                with self._guard:
                    del self._kept[name]
            log_error = self._write_logs(logs)
            self._disk.write(changes)
        except Exception as error:  # Of any kind: on this thread, no one else would hear of it.
            self._report(error)
            return
        with self._guard:
            self._changes = {
                name: content
                for name, content in self._changes.items()
                if name not in changes or changes[name] is not content
            }
        if log_error:
            self._report(log_error, "replay_unwritten")
        elif self._failure:
            self._failure = None
            self.notices.append(Notice("saving_again"))

    def _write_logs(self, logs: dict[str, LogSoFar]) -> OSError | None:
        """A log must never stand in the way of the save. It is tried again with the next one."""
        failure = None
        for name, content in logs.items():
            try:
                self._log_writer.write(name, content)
            except OSError as error:
                failure = error
                continue
            with self._guard:
                if self._logs[name] is content:
                    del self._logs[name]
        return failure

    def _report(self, error: Exception, kind: NoticeKind | None = None) -> None:
        kind = kind or _FAILURES.get(getattr(error, "errno", None), "write_failed")
        if kind != self._failure:
            self._failure = kind
            self.notices.append(Notice(kind, str(self.root), cause_of(error)))
