"""What the player should be told about the save folder."""

from typing import Literal

from msgspec import Struct

from integer_spell.content.locale import Translator

NoticeKind = Literal[
    "backup_used",  # `file` was damaged or missing, and its backup took its place.
    "file_lost",  # `file` was damaged and had no good backup.
    "file_missing",  # The saved run needs `file`, which is gone along with its backup.
    "newer_file",  # `file` comes from a newer version, and is neither read nor written.
    "disk_full",
    "read_only",
    "write_failed",
    "saving_again",  # Everything that had failed to be written now has been.
    "run_unplayable",  # The saved run's dungeon has left the tables. `file` is a copy of the run.
    "table_ignored",
    "floor_ignored",
    "scene_ignored",
]


class Notice(Struct, frozen=True):
    kind: NoticeKind
    # For a damaged file, where it has been set aside.
    file: str = ""
    # The cause, in English.
    detail: str = ""

    def text(self, translator: Translator) -> str:
        return translator(f"storage.{self.kind}", file=self.file, detail=self.detail)

    def __str__(self) -> str:
        return self.text(Translator("en"))


class StorageError(ValueError):
    """The save folder, or a file given to it, cannot be used. The message is one line for the user."""


class FolderInUseError(StorageError):
    """Another copy of the game is writing to the folder."""


class NewerFileError(StorageError):
    """The file was written by a newer version of the game."""


class DamagedFileError(StorageError):
    """The file is not what its format says it should be."""
