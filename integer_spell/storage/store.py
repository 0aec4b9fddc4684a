"""Named files that are committed at once. This store is in memory, and `folder_store.py` is on disk."""

from collections.abc import Callable
from typing import TypeVar

from integer_spell.storage.disk import Changes
from integer_spell.storage.envelope import Format
from integer_spell.storage.logs import IsSound
from integer_spell.storage.notices import BusyFileError, NewerFileError, Notice

T = TypeVar("T")


class Store:
    def __init__(self) -> None:
        self.notices: list[Notice] = []
        self._changes: Changes = {}
        self._kept: dict[str, Callable[[], bytes]] = {}

    @property
    def failing(self) -> bool:
        """Whether the last try at saving failed."""
        return False

    def read(self, name: str, form: Format[T]) -> T | None:
        """None if there is no such file, or no sound copy of it. Raises NewerFileError and BusyFileError."""
        content = self._changes.get(name) or (self._kept[name]() if name in self._kept else None)
        return None if content is None else form.decode(content)

    def read_or_skip(self, name: str, form: Format[T]) -> T | None:
        """For a file that the game can do without: one that is newer or locked is only reported."""
        try:
            return self.read(name, form)
        except NewerFileError as error:
            self.tell(Notice("newer_file", name, str(error)))
        except BusyFileError as error:
            self.tell(Notice("file_busy", str(error.path), error.cause))
        return None

    def tell(self, notice: Notice) -> None:
        if notice not in self.notices:
            self.notices.append(notice)

    def has(self, name: str) -> bool:
        """Whether there is a file of that name, sound or not."""
        return bool(self._changes.get(name)) or name in self._kept

    def names(self, folder: str) -> list[str]:
        """Only of files that the game named."""
        held = {name for name, content in self._changes.items() if content} | self._kept.keys()
        return sorted(name for name in held if name.startswith(f"{folder}/"))

    def commit(self, changes: Changes) -> None:
        """Whatever happens next, the folder gets all of these changes or none."""
        self._changes |= changes

    def keep(self, name: str, content: Callable[[], bytes]) -> None:
        """Add a file that never changes. It reaches the disk before any commit that may point at it.

        `content` is called when it is needed, so that the packing is left to the thread that writes.
        """
        self._kept[name] = content

    def retire(self, name: str) -> str:
        """Move both copies of a file out of the way, and give where it now is."""
        self._changes.pop(name, None)
        return name

    def read_log(self, name: str, is_sound: IsSound, at_least: int) -> bytes:
        """The whole lines of a file that only grows. Raises BusyFileError without waiting."""
        return b""

    def write_log(self, name: str, log: bytearray) -> None:
        """`log` is all of it, and from now on may only be added to. It is no part of any commit."""

    def flush(self) -> bool:
        """Wait for the disk. False if something could not be written."""
        return True

    def close(self) -> bool:
        return self.flush()
