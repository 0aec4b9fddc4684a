"""The one object through which views and bots start or continue a run and send it commands."""

import secrets
from collections.abc import Sequence
from pathlib import Path
from typing import Self
from uuid import uuid4

from integer_spell.content.story import Story
from integer_spell.rules.game import Game
from integer_spell.rules.state.codex import Codex
from integer_spell.rules.state.commands import Command
from integer_spell.rules.state.events.base import Event
from integer_spell.rules.state.plan import FloorPlan
from integer_spell.rules.state.refusal import Refused
from integer_spell.rules.state.run import MonsterLore, Run, Setup
from integer_spell.rules.tables.content import Content
from integer_spell.rules.vocabulary import Language
from integer_spell.storage.crash import write_crash_log
from integer_spell.storage.envelope import Format
from integer_spell.storage.holdings import Holdings
from integer_spell.storage.keeper import Keeper
from integer_spell.storage.messages import MESSAGES, MESSAGES_NAME, MOST_MESSAGES, Messages, Said
from integer_spell.storage.notices import Notice
from integer_spell.storage.settings import SETTINGS_VERSION, Settings
from integer_spell.storage.store import FolderStore, Store, default_folder

SETTINGS_NAME = "settings.json"
SETTINGS = Format("settings", Settings, SETTINGS_VERSION, editable=True)
# Short enough to read out to a friend.
_RANDOM_SEEDS = 1_000_000_000


class Session:
    """Make one with `open` or `in_memory`. As a context manager, it closes itself."""

    def __init__(self, store: Store, holdings: Holdings, *, autosave: bool) -> None:
        self._store, self._holdings, self._autosave = store, holdings, autosave
        self.folder, self.content, self.pool = holdings.folder, holdings.content, holdings.pool
        self.settings = store.read_or_skip(SETTINGS_NAME, SETTINGS) or Settings()
        self._keeper = Keeper(store, holdings, autosave=autosave)
        self.profile = self._keeper.profile
        self.chronicle, self.graveyard = self._keeper.chronicle, self._keeper.graveyard
        # After an unexpected exception the run may be half changed, and must not replace the last save.
        self._trusted = True

    @classmethod
    def open(cls, folder: Path | None = None, *, autosave: bool = True) -> Self:
        """Raises StorageError if the folder is in use or comes from a newer version.

        Without `autosave`, a run leaves only its end, and a saved run is neither continued nor touched.
        """
        folder = folder or default_folder()
        store = FolderStore(folder)
        try:
            return cls(store, Holdings(folder), autosave=autosave)
        except BaseException:
            store.close()
            raise

    @classmethod
    def in_memory(cls, content: Content | None = None, plans: Sequence[FloorPlan] | None = None) -> Self:
        """Uses no save folder. Records and generations last as long as the object does."""
        return cls(Store(), Holdings(None, content, plans), autosave=False)

    @property
    def has_run(self) -> bool:
        """Whether `game` exists. It still does after game over, for the recap and last words."""
        return self._keeper.game is not None

    @property
    def can_continue(self) -> bool:
        return self.has_run and self.run.phase != "fallen"

    @property
    def game(self) -> Game:
        assert self._keeper.game is not None, "no run has been started"
        return self._keeper.game

    @property
    def run(self) -> Run:
        return self.game.run

    @property
    def story(self) -> Story:
        return self._holdings.story

    @property
    def bestiary(self) -> dict[str, MonsterLore]:
        return self.profile.bestiary | self.run.bestiary if self.has_run else self.profile.bestiary

    def codex(self, law: str | None = None) -> Codex:
        """Of the law with that key, or else of the run's."""
        return self._keeper.codices.of(law or self.game.law.key)

    def start(
        self,
        seed: int | None = None,
        dungeon: str = "tower",
        *,
        master_name: str = "",
        apprentice_name: str = "",
        language: Language = "en",
        lesson: bool | None = None,
    ) -> list[Event]:
        """Begin the next generation, abandoning a living run. The lesson is given once unless asked for."""
        if dungeon not in self.content.dungeons:
            raise Refused("unknown_dungeon", dungeon=dungeon)
        setup = Setup(
            seed=secrets.randbelow(_RANDOM_SEEDS) if seed is None else seed,
            dungeon=dungeon,
            generation=self._keeper.next_generation(),
            id=uuid4().hex,
            master_name=master_name,
            apprentice_name=apprentice_name,
            language=language,
            lesson=not self.profile.lesson_given if lesson is None else lesson,
            bestiary=dict(self.bestiary),
        )
        return self._keeper.begin(setup)

    def send(self, command: Command) -> list[Event]:
        """Apply a command and save what it did. Raises Refused, having changed nothing."""
        try:
            events = self.game.send(command)
            if self._trusted:
                self._keeper.follow(command, events)
        except Refused:
            raise
        except BaseException:
            self._trusted = False
            raise
        return events

    def abandon(self) -> None:
        """End a living run with an entry in the chronicle, and no corpses."""
        self._keeper.abandon()

    def save(self) -> None:
        """Save now. Like every save, it reaches the disk in the background."""
        if self._trusted:
            self._keeper.save()

    def save_settings(self) -> None:
        self._store.commit({SETTINGS_NAME: SETTINGS.encode(self.settings)})

    def save_messages(self, lines: Sequence[Said]) -> None:
        """Keep the message history for the next launch, if the run is one that is saved."""
        if self._autosave and self.can_continue:
            kept = Messages(self.run.id, list(lines[-MOST_MESSAGES:]))
            self._store.commit({MESSAGES_NAME: MESSAGES.encode(kept)})

    def saved_messages(self) -> list[Said]:
        kept = self._store.read_or_skip(MESSAGES_NAME, MESSAGES) if self._autosave else None
        return kept.lines if kept and kept.run == self.run.id else []

    def take_notices(self) -> list[Notice]:
        """What the player has not yet been told. Cheap enough to call on every frame."""
        queues = (self._holdings.notices, self._store.notices)
        return [queue.pop(0) for queue in queues for _ in range(len(queue))]

    def flush(self) -> bool:
        """Wait until every save so far is on the disk. False if one could not be written."""
        return self._store.flush()

    def crashed(self, error: BaseException) -> Path | None:
        """Keep the last good save, and write a log. Gives the log's path, to show to the player."""
        self._trusted = False
        return write_crash_log(self.folder, error, self.run if self.has_run else None)

    def close(self) -> bool:
        """Save, wait for the disk and free the folder. False if something could not be written."""
        try:
            self.save()
        finally:
            self._trusted = False
            saved = self._store.close()
        return saved

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: type[BaseException] | None, *_: object) -> None:
        self._trusted &= kind is None or not issubclass(kind, Exception)
        self.close()
