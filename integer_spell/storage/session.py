"""The one object through which views and bots start or continue a run and send it commands."""

import secrets
from collections.abc import Mapping, Sequence
from contextlib import suppress
from datetime import date
from pathlib import Path
from typing import NamedTuple, Self
from uuid import uuid4

from msgspec.structs import replace

from integer_spell.content.editions import CURRENT, Edition
from integer_spell.content.packs.added_files import NO_FILES, AddedFiles
from integer_spell.content.story import Story, load_story
from integer_spell.content.tables.cell_text import from_cells
from integer_spell.content.telling import Telling
from integer_spell.rules.dungeon.descent import fresh_plan
from integer_spell.rules.engine.law import Law
from integer_spell.rules.engine.recruits import names_in_line
from integer_spell.rules.game import Game
from integer_spell.rules.state.codex import Codex
from integer_spell.rules.state.commands import Command
from integer_spell.rules.state.events.base import Event
from integer_spell.rules.state.plan import FloorPlan
from integer_spell.rules.state.refusal import Refused
from integer_spell.rules.state.run import MonsterLore, Run, Setup
from integer_spell.rules.tables.content import Content
from integer_spell.rules.tables.feats import FeatRow
from integer_spell.rules.vocabulary import Language
from integer_spell.storage.chronicle import Generation
from integer_spell.storage.crash import write_crash_log
from integer_spell.storage.daily import daily_run
from integer_spell.storage.feats import Tidings
from integer_spell.storage.folder_store import FolderStore, default_folder
from integer_spell.storage.in_force import TABLES, InForce
from integer_spell.storage.messages import MESSAGES, MESSAGES_NAME, MOST_MESSAGES, Messages, Said
from integer_spell.storage.notices import Notice
from integer_spell.storage.run_saver import RunSaver
from integer_spell.storage.settings_saver import SettingsSaver
from integer_spell.storage.store import Store

# Short enough to read out to a friend.
_RANDOM_SEEDS = 1_000_000_000
# How many generations back a name counts as worn.
_WORN_GENERATIONS = 3


class _Added(NamedTuple):
    """`Session.added_files`, kept with what it was made from. Every picture that is drawn asks for it."""

    own: Mapping[str, str]
    in_force: AddedFiles
    both: AddedFiles


class Session:
    """Make one with `open` or `in_memory`. As a context manager, it closes itself."""

    def __init__(self, store: Store, in_force: InForce, *, autosave: bool) -> None:
        self._store, self.in_force, self._autosave = store, in_force, autosave
        self.folder = in_force.folder
        self._settings_saver = SettingsSaver(store)
        self.settings = self._settings_saver.settings
        self._saver = RunSaver(store, in_force, autosave=autosave)
        self.profile, self.feats = self._saver.profile, self._saver.feats
        self.chronicle, self.graveyard = self._saver.chronicle, self._saver.graveyard
        self.art = self.graveyard.art
        self._messages = store.read_or_skip(MESSAGES_NAME, MESSAGES) if autosave else None
        self._added: _Added | None = None
        self._story: Story | None = None
        # After an unexpected exception the run may be half changed, and must not replace the last save.
        self._trusted = True

    @classmethod
    def open(cls, folder: Path | None = None, *, autosave: bool = True, edition: Edition = CURRENT) -> Self:
        """Raises StorageError if the folder is in use, comes from a newer version or cannot be read just now.

        Without `autosave`, a run leaves only its end, and a saved run is neither continued nor touched.
        Such a run is not the player's: it has every school, theorem and rigour, and earns no feat.
        """
        folder = folder or default_folder()
        store = FolderStore(folder)
        try:
            return cls(store, InForce(folder, edition=edition), autosave=autosave)
        except BaseException:
            store.close()
            raise

    @classmethod
    def in_memory(cls, content: Content | None = None, plans: Sequence[FloorPlan] | None = None) -> Self:
        """Uses no save folder. Records and generations last as long as the object does. Nothing is locked."""
        return cls(Store(), InForce(None, content, plans), autosave=False)

    @property
    def has_run(self) -> bool:
        """Whether `game` exists. It still does after game over, for the recap and last words."""
        return self._saver.game is not None

    @property
    def can_continue(self) -> bool:
        return self.has_run and not self.run.is_over

    @property
    def is_saving(self) -> bool:
        """False from when a save fails until one succeeds, and for good after `stop_saving`."""
        return self._trusted and not self._store.failing

    @property
    def game(self) -> Game:
        assert self._saver.game is not None, "no run has been started"
        return self._saver.game

    @property
    def run(self) -> Run:
        return self.game.run

    @property
    def content(self) -> Content:
        """The run's own tables. With no run, those in force."""
        return self.game.content if self.has_run else self.in_force.content

    @property
    def added_files(self) -> AddedFiles:
        """The pictures and scenes of packs: the run's own, and those in force beneath them."""
        in_force, own = self.in_force.files, self._files_of_run
        if self._added is None or self._added.own is not own or self._added.in_force is not in_force:
            digests = {**in_force.digests, **own}
            both = in_force if digests == in_force.digests else self.art.added_files(digests)
            self._added, self._story = _Added(own, in_force, both), None
        return self._added.both

    @property
    def _files_of_run(self) -> Mapping[str, str]:
        return self._saver.content.files if self.has_run else NO_FILES.digests

    @property
    def story(self) -> Story:
        if (files := self.added_files) is self.in_force.files:
            return self.in_force.story
        self._story = self._story or load_story(self.folder, self.content, files)
        return self._story

    def take_up(self, in_force: InForce) -> None:
        """Other content is now in force, as after a change of packs. A run keeps its own."""
        self.in_force = in_force
        self._saver.take_up(in_force)
        self.feats, self.art = self._saver.feats, self.graveyard.art

    @property
    def bestiary(self) -> dict[str, MonsterLore]:
        return self.profile.bestiary | self.run.bestiary if self.has_run else self.profile.bestiary

    def tables_for(self, entry: Generation) -> Content:
        """Those in force, unless they have lost something of that generation's, as when a pack has gone."""
        content = self.in_force.content
        is_whole = (
            entry.dungeon in content.dungeons
            and entry.killer in ("", *content.monsters)
            and all(theorem.id in content.theorems for theorem in entry.theorems)
        )
        kept = None if is_whole or not entry.tables else self.graveyard.archive.get_or_skip(entry.tables)
        with suppress(ValueError):
            return from_cells(TABLES.decode(kept)) if kept else content
        return content

    def plan_ahead(self) -> FloorPlan | None:
        """The next floor as far as can be told now, for a screen to prepare. It changes nothing."""
        if not self.can_continue:
            return None
        depth = self.run.depth + 1
        return self.graveyard.recorded_plan(self.run.dungeon, depth) or fresh_plan(self.game, depth)

    def codex(self, law: Law | None = None) -> Codex:
        """Of that law, or else of the run's."""
        return self._saver.codices.of(law or self.game.law)

    def offers_other_content(self) -> bool:
        """Whether the content in force differs from the run's, loads cleanly and was not turned down."""
        saved, in_force = self._saver.saved, self.in_force
        if not (self.can_continue and saved and self._autosave) or saved.settled_with == in_force.fingerprint:
            return False
        if self._saver.content.sets() == (in_force.table_set, in_force.floor_set):
            saved.settled_with = in_force.fingerprint
            return False
        return in_force.clean and self.run.dungeon in in_force.content.dungeons

    def choose_content(self, *, switching: bool) -> None:
        """Answer that offer. It is not made again until the content in force changes."""
        self._saver.settle(switching=switching)

    def start(
        self,
        seed: int | None = None,
        dungeon: str = "tower",
        *,
        master_name: str = "",
        apprentice_name: str = "",
        language: Language = "en",
        lesson: bool | None = None,
        school: str = "",
        rigour: int = 0,
    ) -> list[Event]:
        """Begin the next generation, abandoning a living run. The lesson is given once unless asked for."""
        if dungeon not in self.in_force.content.dungeons:
            raise Refused("unknown_dungeon", dungeon=dungeon)
        self.feats.check_open(school, rigour)
        seed = secrets.randbelow(_RANDOM_SEEDS) if seed is None else seed
        setup = replace(
            self._setup(seed, dungeon, school, master_name, apprentice_name, language),
            lesson=not self.profile.lesson_given if lesson is None else lesson,
            rigour=rigour,
            locked=self.feats.locked_theorems(),
            worn_names=self._worn_names(),
        )
        return self._begin(setup, chosen=self._autosave)

    def start_daily(
        self, day: date, *, master_name: str = "", apprentice_name: str = "", language: Language = "en"
    ) -> list[Event]:
        """Begin that day's run, which takes no account of what is locked."""
        daily = daily_run(self.in_force.content, day)
        return self._begin(self._setup(*daily, master_name, apprentice_name, language), chosen=False)

    def _begin(self, setup: Setup, *, chosen: bool) -> list[Event]:
        events = self._saver.begin(setup, chosen=chosen)
        self.in_force.pool.write_cache()
        return events

    def _setup(
        self, seed: int, dungeon: str, school: str, master: str, apprentice: str, language: Language
    ) -> Setup:
        return Setup(
            seed=seed,
            dungeon=dungeon,
            school=school,
            generation=self._saver.next_generation(),
            id=uuid4().hex,
            master_name=master,
            apprentice_name=apprentice,
            language=language,
            bestiary=dict(self.bestiary),
        )

    def _worn_names(self) -> tuple[str, ...]:
        latest = self.profile.generation
        entries = map(self.chronicle.entry, range(latest, max(0, latest - _WORN_GENERATIONS), -1))
        names = [
            name for entry in entries if entry for name in (*entry.names, *(one.name for one in entry.line))
        ]
        return tuple(dict.fromkeys([*(sorted(names_in_line(self.run)) if self.has_run else ()), *names]))

    def send(self, command: Command) -> list[Event]:
        """Apply a command and save what it did. Raises Refused, having changed nothing."""
        try:
            if self._trusted:
                self._saver.before_command()
            events = self.game.send(command)
            if self._trusted:
                self._saver.follow(command, events)
        except Refused:
            raise
        except BaseException:
            self.stop_saving()
            raise
        return events

    def stop_saving(self) -> None:
        """After an unexpected exception. The last good save is kept."""
        self._trusted = False
        self._store.tell(Notice("saving_stopped"))

    def abandon(self) -> None:
        """End a living run with an entry in the chronicle, and no corpses."""
        self._saver.abandon()

    def save(self) -> None:
        """Save now. Like every save, it reaches the disk in the background."""
        if self._trusted:
            self._saver.save()

    def save_settings(self) -> None:
        self._settings_saver.save()

    def save_messages(self, lines: Sequence[Said]) -> None:
        """Keep the message history for the next launch, if the run is one that is saved."""
        latest = list(lines[-MOST_MESSAGES:])
        if self._autosave and self.can_continue and latest != self.saved_messages():
            self._messages = Messages(
                self.run.id, latest, 1 + (self._messages.saves if self._messages else 0)
            )
            self._store.commit({MESSAGES_NAME: MESSAGES.encode(self._messages)})

    def note_theorems_taught(self) -> None:
        self._saver.note_theorems_taught()

    def note_guidance(self, *ideas_met: str) -> None:
        """The player is one who is guided, and has now met these ideas."""
        self._saver.note_guidance(*ideas_met)

    def note_scene_seen(self, name: str, telling: Telling) -> None:
        self._saver.note_scene_seen(name, telling)

    def note_told(self, news: Tidings) -> None:
        self._saver.note_told(news)

    def saved_messages(self) -> list[Said]:
        return self._messages.lines if self._messages and self._messages.run == self.run.id else []

    def take_past_feats(self) -> list[FeatRow]:
        """Those that were earned on opening, for what had been done before. It gives them once."""
        return self._saver.take_past_feats()

    def take_notices(self) -> list[Notice]:
        """What the player has not yet been told. Cheap enough to call on every frame."""
        queues = (self.in_force.notices, self._store.notices)
        return [queue.pop(0) for queue in queues for _ in range(len(queue))] if any(queues) else []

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
            self._settings_saver.try_again()
        finally:
            self._trusted = False
            saved = self._store.close()
        return saved

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: type[BaseException] | None, *_: object) -> None:
        self._trusted &= kind is None or not issubclass(kind, Exception)
        self.close()
