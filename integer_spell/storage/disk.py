"""The files of one save folder: the lock, the two copies of each, and commits of several at once."""

import errno
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Any, TypeVar

from filelock import FileLock, Timeout
from msgspec import Meta

from integer_spell.storage import atomic
from integer_spell.storage.copies import Copies
from integer_spell.storage.envelope import Format
from integer_spell.storage.notices import (
    BusyFileError,
    DamagedFileError,
    FolderInUseError,
    Notice,
    NoticeKind,
)

T = TypeVar("T")
# Each file's new content under its name in the folder. None removes it.
Changes = dict[str, bytes | None]
# The format of a file that the game would have named so, or else None.
Formats = Callable[[str], Format[Any] | None]

JOURNAL_NAME = "commit.json"
_Name = Annotated[str, Meta(pattern=r"\A([a-z]+/)?[a-z0-9_-]+\.json\Z")]
JOURNAL: Format[dict[str, str | None]] = Format("commit", dict[_Name, str | None])
DAMAGED, SUPERSEDED = "damaged", "superseded"


class Disk:
    """Until it is locked it changes nothing, so it can also look at a folder that is in use."""

    def __init__(self, root: Path, notices: list[Notice]) -> None:
        self.root, self._notices = root, notices
        self._lock = FileLock(root / "lock", timeout=0, thread_local=False)
        # Files that could not be moved yet, and where to. Nothing is written until they have been.
        self._to_set_aside: dict[Path, str] = {}
        # Files of which a copy could not be read. What it holds is merged into whatever replaces it.
        self._unread: dict[str, Format[Any]] = {}
        self._journal_waits = False

    def lock(self) -> None:
        """Raises FolderInUseError, or OSError if the folder cannot be written."""
        if self._lock.is_locked:
            return
        self.root.mkdir(parents=True, exist_ok=True)
        try:
            self._lock.acquire()
        except Timeout:
            raise FolderInUseError(f"another copy of the game is using the save folder {self.root}") from None

    def unlock(self) -> None:
        self._lock.release(force=True)

    def unfinished(self, formats: Formats) -> Changes:
        """What is still news in the commit that was under way when the game last stopped.

        A sync can bring back an old one. That shows by some file being further on than the commit has it.
        """
        journal = self.read(JOURNAL_NAME, JOURNAL)
        if journal is None:
            return {}
        changes, stale = Changes(), False
        for name, text in journal.items():
            form = formats(name)
            if form is None or text is None:
                changes |= {name: None} if form else {}
                continue
            with suppress(DamagedFileError):
                committed, found = form.decode(text.encode()), None
                # One that is still locked is merged when it is written.
                with suppress(BusyFileError):
                    found = self.read(name, form)
                newest = committed if found is None else form.merge(committed, found)
                stale |= newest != committed
                changes[name] = text.encode() if newest == committed else form.encode(newest)
        self._journal_waits = not stale
        if not stale:
            return changes
        self.tell("older_file", self.set_aside(self.root / JOURNAL_NAME, SUPERSEDED))
        return {name: content for name, content in changes.items() if content is not None}

    def read(self, name: str, form: Format[T]) -> T | None:
        """The newest that the file and its backup know. Raises NewerFileError and BusyFileError."""
        main, backup = self.root / name, atomic.backup_of(self.root / name)
        copies = Copies(main, form)
        if copies.busy:
            self._unread[name] = form
            if not copies.sound:
                raise BusyFileError(*next(iter(copies.busy.items())))
            self.tell("file_busy", *next(iter(copies.busy.items())))
        # A damaged backup beside a sound file is no loss, and the next save replaces it.
        faults = [] if main in copies.sound else list(copies.damaged.items())
        faults = [(self.set_aside(path, DAMAGED), cause) for path, cause in faults]
        if not copies.sound:
            if faults:
                self.tell("file_lost", *faults[0])
            return None
        newest = copies.newest()
        if main in copies.busy or (main in copies.sound and copies.sound[main].value == newest):
            return newest
        if main in copies.sound:
            self.tell("older_file", self.set_aside(main, SUPERSEDED))
        else:
            self.tell("backup_used", *(faults[0] if faults else (main, "it is missing")))
        self._restore(
            main,
            copies.sound[backup].content if copies.sound[backup].value == newest else form.encode(newest),
        )
        return newest

    def write(self, changes: Changes) -> None:
        """Make all of the changes or none. After an OSError, pass them again along with any later ones."""
        self.make_ready()
        if len(changes) > 1 or self._journal_waits or changes.keys() & self._unread.keys():
            self._journal_waits = True
            texts = {name: None if content is None else content.decode() for name, content in changes.items()}
            atomic.write_whole(self.root / JOURNAL_NAME, JOURNAL.encode(texts))
        # One that may still be locked goes last, so that it holds up no other.
        for name in sorted(changes, key=lambda name: name in self._unread):
            self.put(name, changes[name])
        if self._journal_waits:
            atomic.remove(self.root / JOURNAL_NAME)
            self._journal_waits = False

    def make_ready(self) -> None:
        self.lock()
        for path, folder in sorted(self._to_set_aside.items()):
            if path.exists():
                atomic.set_aside(path, self.root / folder)
            del self._to_set_aside[path]

    def put(self, name: str, content: bytes | None) -> None:
        """Both copies get the same content, so either can be lost or put back without harm."""
        path = self.root / name
        if content is None:
            atomic.remove(path)
            return
        if form := self._unread.get(name):
            copies = Copies(path, form)
            if copies.busy:
                raise OSError(errno.EBUSY, f"{name} cannot be read just now")
            if copies.sound:
                content = form.encode(form.merge(form.decode(content), copies.newest()))
        path.parent.mkdir(exist_ok=True)
        atomic.write_whole(path, content)
        atomic.write_whole(atomic.backup_of(path), content)

    def set_aside(self, path: Path, folder: str) -> Path:
        """Gives where the file now is."""
        if self._lock.is_locked:
            with suppress(OSError):
                return atomic.set_aside(path, self.root / folder)
        self._to_set_aside[path] = folder
        return path

    def tell(self, kind: NoticeKind, path: Path, detail: str = "") -> None:
        if (notice := Notice(kind, str(path), detail)) not in self._notices:
            self._notices.append(notice)

    def _restore(self, path: Path, content: bytes) -> None:
        if self._lock.is_locked and path not in self._to_set_aside:
            # If this fails, the backup is simply read again next time.
            with suppress(OSError):
                atomic.write_whole(path, content)
