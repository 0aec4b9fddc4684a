"""Follows a run's events and decides what is written, and what must be written together."""

from collections.abc import Sequence

from integer_spell.content.released_digests import released_tables_digest
from integer_spell.rules.engine.context import World
from integer_spell.rules.engine.refit import fit_to_tables
from integer_spell.rules.game import Game
from integer_spell.rules.new_run import start_game
from integer_spell.rules.state.commands import Command, Move, Wait
from integer_spell.rules.state.events.base import Event
from integer_spell.rules.state.events.battle import Chained
from integer_spell.rules.state.events.dungeon import CorpseChanged, Stepped
from integer_spell.rules.state.events.magic import Discovered, PageWritten
from integer_spell.rules.state.graves import DeathRecord
from integer_spell.rules.state.plan import FloorPlan
from integer_spell.rules.state.refusal import Refused
from integer_spell.rules.state.run import RULES_VERSION, Run, Setup
from integer_spell.storage.chronicle import Chronicle, Farewell, farewell_to
from integer_spell.storage.disk import Changes
from integer_spell.storage.graveyard import Graveyard
from integer_spell.storage.holdings import Holdings
from integer_spell.storage.notices import Notice
from integer_spell.storage.profile import PROFILE, PROFILE_NAME, Codices, Profile
from integer_spell.storage.recording import Inherited, Recorder, Versions
from integer_spell.storage.saved_run import NOTEBOOK_NAME, RUN, RunFiles, SavedRun
from integer_spell.storage.store import Store

STEPS_PER_SAVE = 5


class Keeper:
    def __init__(self, store: Store, holdings: Holdings, *, autosave: bool) -> None:
        self._store, self._holdings, self._autosave = store, holdings, autosave
        self.profile = store.read(PROFILE_NAME, PROFILE) or Profile()
        self.codices, self.chronicle, self.graveyard = Codices(store), Chronicle(store), Graveyard(store)
        self.game: Game | None = None
        self._world = World(holdings.content, self._plans, self._record_at)
        self._files = RunFiles()
        self._recorder: Recorder | None = None
        self._farewells: list[Farewell] = []
        self._unsaved_steps = 0
        # Changes that go with the next save.
        self._waiting: Changes = {}
        if autosave and (saved := self._files.load(store)):
            self._resume(saved)

    def next_generation(self) -> int:
        return self.chronicle.next_number(self.profile.generation)

    def begin(self, setup: Setup) -> list[Event]:
        """The end of an abandoned run and the start of the new one are a single commit."""
        self.save()
        earlier = self._recorder
        self._record(setup.generation, setup)
        try:
            game, events = start_game(self._world, setup)
        except BaseException:
            self._recorder = earlier
            raise
        if self.game and self.game.run.phase != "fallen":
            self._waiting |= self._closing(self.game.run)
        self.game, self._files, self._farewells = game, RunFiles(), []
        self.profile.generation = setup.generation
        self.profile.lesson_given |= setup.lesson or self._autosave
        self._waiting[PROFILE_NAME] = PROFILE.encode(self.profile)
        self._note(game, events)
        if self._autosave:
            self._save(game.run)
        return events

    def follow(self, command: Command, events: list[Event]) -> None:
        assert self.game is not None
        run = self.game.run
        if self._recorder:
            self._recorder.add(command)
        self._note(self.game, events)
        if run.phase == "fallen":
            self._end(run)
        elif self._autosave:
            self._unsaved_steps += 1
            is_a_step = isinstance(command, Move | Wait) and all(
                isinstance(event, Stepped) for event in events
            )
            if not is_a_step or self._unsaved_steps >= STEPS_PER_SAVE:
                self._save(run)

    def save(self) -> None:
        if self._autosave and self.game and self.game.run.phase != "fallen":
            self._save(self.game.run)

    def abandon(self) -> None:
        if self.game and self.game.run.phase != "fallen":
            self._end(self.game.run)
        self.game = None

    def _resume(self, saved: SavedRun) -> None:
        run = saved.run
        self.profile.generation = max(self.profile.generation, run.generation)
        try:
            fit_to_tables(run, self._holdings.content)
        except Refused:
            # The next new run will take its place, and the table that it needs may come back.
            name = f"damaged/run-{run.generation}.json"
            self._store.commit({name: RUN.encode(saved)})
            self._store.notices.append(Notice("run_unplayable", name, run.dungeon))
            return
        self.game, self._farewells = Game(self._world, run), saved.farewells
        self.codices.catch_up(self.game.law.key, run, list(self._files.loose_pages))
        self._record(run.generation, written=saved.replay_bytes)

    def _note(self, game: Game, events: list[Event]) -> None:
        run, touched = game.run, []
        for event in events:
            if isinstance(event, PageWritten):
                self._files.loose_pages[event.integer] = None
            elif isinstance(event, Discovered):
                self.codices.note(game.law.key, event)
            elif isinstance(event, Chained) and self.codices.note(game.law.key, event):
                # Unlike an integer, a chain leaves nothing in the run from which it could be caught up.
                self._waiting |= self.codices.changes()
            elif isinstance(event, CorpseChanged):
                if event.recorded:
                    touched.append(event)
                if event.gone:
                    self._farewells.append(farewell_to(event, run.depth))
        if touched:
            self._waiting |= self.graveyard.applying(run.dungeon, run.depth, touched)
            if not self._autosave:
                self._commit({})

    def _save(self, run: Run) -> None:
        assert self._recorder is not None
        self._recorder.write(self._store, run)
        changes = self._files.saving(SavedRun(run, self._farewells, self._recorder.written))
        self._commit(changes | self.codices.changes() if NOTEBOOK_NAME in changes else changes)

    def _end(self, run: Run) -> None:
        """The run's removal, its record and its chronicle entry are one commit. Last words repeat it."""
        changes = self._closing(run)
        if run.phase == "fallen":
            changes |= self.graveyard.burying(run)
        if self._recorder:
            self._recorder.write(self._store, run)
        self._commit(changes | RunFiles.removing() if self._autosave else changes)

    def _closing(self, run: Run) -> Changes:
        self.profile.remember(run)
        changes = self.chronicle.closing(run, self._farewells) | self.codices.changes()
        return changes | {PROFILE_NAME: PROFILE.encode(self.profile)}

    def _commit(self, changes: Changes) -> None:
        self._store.commit(self._waiting | changes)
        self._waiting, self._unsaved_steps = {}, 0

    def _record(self, generation: int, setup: Setup | None = None, written: int = 0) -> None:
        if self._holdings.folder:
            self._recorder = Recorder(generation, written)
            if setup:
                self._recorder.begin(setup)
            self._recorder.add(Versions(RULES_VERSION, released_tables_digest(self._holdings.content)))

    def _plans(self) -> Sequence[FloorPlan]:
        plans = self._holdings.plans()
        if self._recorder:
            self._recorder.add_floors(plans)
        return plans

    def _record_at(self, dungeon: str, depth: int) -> DeathRecord | None:
        record = self.graveyard.record_at(dungeon, depth)
        if record and self._recorder:
            self._recorder.add(Inherited(record))
        return record
