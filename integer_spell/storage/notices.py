"""What the player should be told about the save folder."""

from pathlib import Path
from typing import Literal

from msgspec import Struct

from integer_spell.content.locale import Translator

NoticeKind = Literal[
    "backup_used",  # `file` was damaged or missing, and its backup took its place.
    "file_lost",  # `file` was damaged and had no good backup.
    "file_missing",  # Something points at `file`, which is gone along with its backup.
    "file_busy",  # `file` cannot be read just now. It is left as it is, and tried again.
    "older_file",  # An older copy of `file` had come back. The newer state is in use.
    "older_run",  # Both copies of the run are older than its replay.
    "ended_run",  # A run that has ended had come back. `file` is where it now is.
    "replay_gap",  # The replay `file` lacks part of its run.
    "replay_unreadable",
    "replay_unwritten",  # The run was saved, but its replay could not be.
    "newer_file",  # `file` comes from a newer version, and is neither read nor written.
    "disk_full",
    "read_only",
    "write_failed",
    "saving_stopped",  # An unexpected exception may have left the run half changed.
    "saving_again",  # Everything that had failed to be written now has been.
    "content_missing",  # The run's own content is gone, so it goes on by that in force.
    "run_waits",  # A run that has no content of its own needs a table to be mended.
    "run_set_aside",  # Such a run was given up for a new one. `file` is where it now is.
    "things_gone",  # Such a run carried things that have left the tables.
    "law_changed",  # `detail` pages told of a law that has since been edited.
    "table_ignored",
    "floor_ignored",
    "scene_ignored",
    "picture_ignored",
    "pack_ignored",  # `file` is its id.
]

_LOSSES: tuple[NoticeKind, ...] = (
    "file_lost", "file_missing", "older_run", "replay_gap", "replay_unreadable", "content_missing",
    "things_gone",
)  # fmt: skip


class Notice(Struct, frozen=True):
    kind: NoticeKind
    # For a damaged file, where it has been set aside.
    file: str = ""
    # The cause, in English.
    detail: str = ""

    @property
    def is_a_loss(self) -> bool:
        """Whether something that was saved cannot be had."""
        return self.kind in _LOSSES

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


class BusyFileError(StorageError):
    """The file is locked or forbidden. That says nothing of what it holds."""

    def __init__(self, path: Path, cause: str) -> None:
        super().__init__(f"{path} cannot be read just now ({cause}). Nothing was changed; try again")
        self.path, self.cause = path, cause
