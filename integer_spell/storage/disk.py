"""The files of one save folder: the lock, commits of several files at once, and recovery from damage."""

from contextlib import suppress
from pathlib import Path
from typing import Annotated, TypeVar

from filelock import FileLock, Timeout
from msgspec import Meta

from integer_spell.storage import atomic
from integer_spell.storage.envelope import Format
from integer_spell.storage.notices import DamagedFileError, FolderInUseError, NewerFileError, Notice

T = TypeVar("T")
# Each file's new content under its name in the folder. None removes it.
Changes = dict[str, bytes | None]

JOURNAL_NAME = "commit.json"
_Name = Annotated[str, Meta(pattern=r"\A([a-z]+/)?[a-z0-9_-]+\.json\Z")]
JOURNAL: Format[dict[str, str | None]] = Format("commit", dict[_Name, str | None])


class Disk:
    """Until it is locked it changes nothing, so it can also look at a folder that is in use."""

    def __init__(self, root: Path, notices: list[Notice]) -> None:
        self.root, self.notices = root, notices
        self._lock = FileLock(root / "lock", timeout=0, thread_local=False)
        # Damaged files that could not be moved yet. Nothing is written until they have been.
        self._damaged: set[Path] = set()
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

    def unfinished(self) -> Changes:
        """The commit that was under way when the game last stopped. It counts as made."""
        journal = self.read(JOURNAL_NAME, JOURNAL)
        self._journal_waits = journal is not None
        return {name: None if text is None else text.encode() for name, text in (journal or {}).items()}

    def read(self, name: str, form: Format[T]) -> T | None:
        """The file, or failing that its backup. Raises NewerFileError."""
        path = self.root / name
        faults: list[tuple[Path, str]] = []
        for copy in (path, atomic.backup_of(path)):
            try:
                with copy.open("rb") as file:
                    content = file.read(min(copy.stat().st_size, form.most_bytes) + 1)
                value = form.decode(content)
            except (FileNotFoundError, NotADirectoryError):
                continue
            except NewerFileError as error:
                raise NewerFileError(f"{copy} was left untouched: {error}") from None
            except (DamagedFileError, OSError) as error:
                faults.append((self._set_aside(copy), str(error)))
                continue
            if copy != path:
                file_name, cause = faults[0] if faults else (path, "it is missing")
                self.notices.append(Notice("backup_used", str(file_name), cause))
                self._restore(path, content)
            return value
        if faults:
            self.notices.append(Notice("file_lost", str(faults[0][0]), faults[0][1]))
        return None

    def write(self, changes: Changes) -> None:
        """Make all of the changes or none. After an OSError, pass them again along with any later ones."""
        self.lock()
        for path in sorted(self._damaged):
            if path.exists():
                atomic.set_aside(path, self.root / "damaged")
            self._damaged.discard(path)
        together = len(changes) > 1 or self._journal_waits
        if together:
            self._journal_waits = True
            texts = {name: None if content is None else content.decode() for name, content in changes.items()}
            atomic.write_whole(self.root / JOURNAL_NAME, JOURNAL.encode(texts))
        for name, content in changes.items():
            self._put(self.root / name, content, together)
        if together:
            atomic.remove(self.root / JOURNAL_NAME)
            self._journal_waits = False

    @staticmethod
    def _put(path: Path, content: bytes | None, together: bool) -> None:
        if content is None:
            atomic.remove(path)
            return
        path.parent.mkdir(exist_ok=True)
        # A backup from before a commit would undo one half of it, so both copies get the new content.
        keep_old = path.exists() and not together
        atomic.write_whole(path, content, keep_old=keep_old)
        if not keep_old:
            atomic.write_whole(atomic.backup_of(path), content)

    def _set_aside(self, path: Path) -> Path:
        if self._lock.is_locked:
            with suppress(OSError):
                return atomic.set_aside(path, self.root / "damaged")
        self._damaged.add(path)
        return path

    def _restore(self, path: Path, content: bytes) -> None:
        if self._lock.is_locked and path not in self._damaged:
            # If this fails, the backup is simply read again next time.
            with suppress(OSError):
                atomic.write_whole(path, content)
