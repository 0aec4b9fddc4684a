"""A session whose run comes from a replay. It takes no commands, and writes nothing anywhere."""

from contextlib import closing, suppress
from pathlib import Path

from integer_spell.rules.game import Game
from integer_spell.rules.state.commands import Command
from integer_spell.rules.state.events.base import Event
from integer_spell.rules.state.refusal import Refused
from integer_spell.storage.holdings import Holdings
from integer_spell.storage.notices import StorageError
from integer_spell.storage.playback import Playback, Replay
from integer_spell.storage.profile import PROFILE, PROFILE_NAME
from integer_spell.storage.session import SETTINGS, SETTINGS_NAME, Session
from integer_spell.storage.store import FolderStore, Store


class Viewing(Session):
    def __init__(self, replay: Replay, holdings: Holdings) -> None:
        super().__init__(Store(), holdings, autosave=False)
        self.playback = Playback(replay, holdings.content, holdings.plans)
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

    def send(self, command: Command) -> list[Event]:
        raise Refused("not_now")
