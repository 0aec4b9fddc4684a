"""A session whose run comes from a replay. It takes no commands, and writes nothing anywhere."""

from collections.abc import Mapping
from contextlib import closing, suppress
from pathlib import Path

from integer_spell.rules.game import Game
from integer_spell.rules.state.commands import Command
from integer_spell.rules.state.events.base import Event
from integer_spell.rules.state.refusal import Refused
from integer_spell.storage.archive import Archive
from integer_spell.storage.floor_art import FloorArt
from integer_spell.storage.folder_store import FolderStore
from integer_spell.storage.in_force import InForce
from integer_spell.storage.notices import StorageError
from integer_spell.storage.profile import PROFILE, PROFILE_NAME
from integer_spell.storage.replays.playback import Playback
from integer_spell.storage.replays.reading import Replay
from integer_spell.storage.session import Session
from integer_spell.storage.settings import SETTINGS, SETTINGS_NAME
from integer_spell.storage.store import Store


class Viewing(Session):
    def __init__(self, replay: Replay, store: Store, in_force: InForce) -> None:
        """`store` is the replay's save folder, opened only to look. The floors' art comes from there."""
        super().__init__(Store(), in_force, autosave=False)
        self.playback = Playback(replay, store, in_force)
        self.art = FloorArt(Archive(store), in_force)
        self.folder = None  # Not even a crash log goes there.

    def look_up_player(self, folder: Path) -> None:
        """Use the language, volumes, keys and best score in that save folder, if they can be read."""
        with suppress(StorageError), closing(FolderStore(folder, look_only=True)) as store:
            self.settings = store.read_or_skip(SETTINGS_NAME, SETTINGS) or self.settings
            self.profile = store.read_or_skip(PROFILE_NAME, PROFILE) or self.profile

    @property
    def has_run(self) -> bool:
        return True

    @property
    def game(self) -> Game:
        return self.playback.game

    @property
    def _files_of_run(self) -> Mapping[str, str]:
        return self.playback.files

    def plan_ahead(self) -> None:
        """A replay has no pool of floors to draw from."""

    def send(self, command: Command) -> list[Event]:
        raise Refused("not_now")
