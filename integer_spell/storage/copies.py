"""Reads a file and its backup, and sorts them into the sound, the damaged and those that cannot be read."""

from pathlib import Path
from typing import Generic, NamedTuple, TypeVar

from integer_spell.storage import atomic
from integer_spell.storage.envelope import Format
from integer_spell.storage.notices import DamagedFileError, NewerFileError

T = TypeVar("T")


class SoundCopy(NamedTuple, Generic[T]):
    content: bytes
    value: T


class Copies(Generic[T]):
    """Raises NewerFileError. A copy that is missing is in none of the three."""

    def __init__(self, main: Path, form: Format[T]) -> None:
        self._form = form
        self.sound: dict[Path, SoundCopy[T]] = {}
        # With the cause.
        self.damaged: dict[Path, str] = {}
        self.busy: dict[Path, str] = {}
        for path in (main, atomic.backup_of(main)):
            self._read(path, self.sound.get(main))

    def newest(self) -> T:
        first, *others = (copy.value for copy in self.sound.values())
        return self._form.merge(first, others[0]) if others and others[0] is not first else first

    def _read(self, path: Path, twin: SoundCopy[T] | None) -> None:
        try:
            content = atomic.read_whole(path, self._form.most_bytes)
            if content is not None:
                same = twin is not None and twin.content == content
                self.sound[path] = twin if twin and same else SoundCopy(content, self._form.decode(content))
        except NewerFileError as error:
            raise NewerFileError(f"{path} was left untouched: {error}") from None
        except (DamagedFileError, IsADirectoryError) as error:
            self.damaged[path] = str(error)
        except OSError as error:
            self.busy[path] = error.strerror or str(error)
