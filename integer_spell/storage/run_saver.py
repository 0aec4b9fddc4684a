"""Follows a run's events and decides what is written, and what must be written together."""

from typing import cast

import msgspec
from msgspec.structs import replace

from integer_spell.content.telling import Telling
from integer_spell.rules.engine.context import World
from integer_spell.rules.engine.refit import fit_to_law, fit_to_tables
from integer_spell.rules.game import Game
from integer_spell.rules.new_run import start_game
from integer_spell.rules.state.commands import Command, CopySpell, Move, ReadCorpse, Wait
from integer_spell.rules.state.events.base import Event
from integer_spell.rules.state.events.dungeon import CorpseChanged, Stepped
from integer_spell.rules.state.graves import DeathRecord
from integer_spell.rules.state.run import Run, Setup
from integer_spell.rules.tables.feats import FeatRow
from integer_spell.storage.chronicle import Chronicle, farewell_to
from integer_spell.storage.codices import Codices
from integer_spell.storage.disk import Changes
from integer_spell.storage.feats import Feats, Tidings
from integer_spell.storage.floor_art import FloorArt
from integer_spell.storage.graveyard import Graveyard
from integer_spell.storage.in_force import InForce
from integer_spell.storage.measures import marks_of_codex, marks_of_the_past
from integer_spell.storage.notices import Notice
from integer_spell.storage.profile import PROFILE, PROFILE_NAME, Profile
from integer_spell.storage.released_content import keep_released_content
from integer_spell.storage.released_notebook import NOTEBOOK_NAME
from integer_spell.storage.replays.frames import Frame, frame_of
from integer_spell.storage.replays.lines import Why
from integer_spell.storage.replays.recorder import Recorder
from integer_spell.storage.resuming import Resumed, resume
from integer_spell.storage.run_content import RunContent, content_from
from integer_spell.storage.saved_run import RUN, RUN_NAME, SavedRun, corpses_of, without_corpse_pages
from integer_spell.storage.store import Store

STEPS_PER_SAVE = 5


class RunSaver:
    def __init__(self, store: Store, in_force: InForce, *, autosave: bool) -> None:
        self._store, self._in_force, self._autosave = store, in_force, autosave
        self.profile = store.read(PROFILE_NAME, PROFILE) or Profile()
        self.codices, self.chronicle, self.graveyard = (
            Codices(store),
            Chronicle(store),
            Graveyard(store, in_force),
        )
        self.game: Game | None = None
        # What goes into run.json beside the run. It is set whenever `game` is, and for a run that must wait.
        self.saved: SavedRun | None = None
        self.content = content_from(in_force)
        self._recorder: Recorder | None = None
        self._unsaved_steps = 0
        # Changes that go with the next save.
        self._waiting: Changes = {}
        # The run as it was opened or last saved, so that closing writes only if something has changed.
        self._as_saved = b""
        if autosave and (resumed := resume(store, in_force, self.chronicle, self.graveyard)):
            self._continue(resumed)
        self.feats = Feats(self.profile, in_force.content, earning=autosave)
        # Opening alone writes nothing, so what it earns is saved once the player has been told.
        self._profile_waits = not self.profile.past_counted
        self._past_feats = self._catch_up_feats()

    def take_up(self, in_force: InForce) -> None:
        self._in_force = in_force
        self.graveyard.art = FloorArt(self.graveyard.archive, in_force)
        self.feats = Feats(self.profile, in_force.content, earning=self._autosave)

    def take_past_feats(self) -> list[FeatRow]:
        feats, self._past_feats = self._past_feats, []
        if self._autosave and (feats or self._profile_waits):
            self._write_profile()
            self._profile_waits = False
        return feats

    def next_generation(self) -> int:
        return self.chronicle.next_number(self.profile.generation)

    def begin(self, setup: Setup, *, chosen: bool) -> list[Event]:
        """The end of an abandoned run and the start of the new one are a single commit.

        If its school and rigour were `chosen` by the player, they are offered again next time.
        """
        self.save()
        keep_released_content(self.graveyard.archive, self._in_force.folder)
        content = content_from(self._in_force)
        game, events = start_game(self._world(content), setup)
        if self.saved and not self.saved.run.is_over:
            if self.game is None:
                self._store.tell(Notice("run_set_aside", self._store.retire(RUN_NAME)))
                self._store.retire(NOTEBOOK_NAME)
            self._waiting |= self._closing(self.saved)
        self.game, self.saved, self.content = game, SavedRun(game.run), content
        self._recorder = Recorder(self._store, setup) if self._in_force.folder else None
        self.profile.generation = setup.generation
        if chosen:
            self.profile.school, self.profile.rigour = game.run.school, setup.rigour
        self.profile.lesson_given |= setup.lesson or self._autosave
        self._waiting |= self._profile_file()
        self.saved.settled_with = self._in_force.fingerprint if self._autosave else ""
        self._note(events)
        self._open_sitting("start", events)
        if self._autosave:
            self._save()
        elif self._in_force.folder:
            content.keep_in(self.graveyard.archive)
        return events

    def note_theorems_taught(self) -> None:
        self.profile.theorems_taught = True
        self._waiting |= self._profile_file()
        if self._autosave:
            self._save()

    def note_guidance(self, *ideas_met: str) -> None:
        self.profile.guided = True
        self.profile.ideas_met += ideas_met
        self._write_profile()

    def note_scene_seen(self, name: str, telling: Telling) -> None:
        self.profile.scenes_seen[name] = telling
        self._write_profile()

    def note_told(self, news: Tidings) -> None:
        self.feats.note_told(news)
        self._write_profile()

    def _write_profile(self) -> None:
        """Without the run, which may just have ended."""
        if self._autosave:
            self._store.commit(self._profile_file())
        else:
            self._waiting |= self._profile_file()

    def _profile_file(self) -> Changes:
        return {PROFILE_NAME: PROFILE.encode(self.profile)}

    def before_command(self) -> None:
        """A sitting is recorded from its first command, so that merely opening the game writes nothing."""
        if self._recorder and not self._recorder.sitting_open:
            self._open_sitting("resume", [])

    def follow(self, command: Command, events: list[Event]) -> None:
        assert self.game is not None
        self._note(events)
        if self._recorder:
            self._recorder.add(self._frame(command, events))
        if self.game.run.is_over:
            self._end()
        elif self._autosave:
            self._unsaved_steps += 1
            is_a_step = isinstance(command, Move | Wait) and all(
                isinstance(event, Stepped) for event in events
            )
            if not is_a_step or self._unsaved_steps >= STEPS_PER_SAVE:
                self._save()

    def save(self) -> None:
        living = self._autosave and self.game and not self.game.run.is_over
        if living and (self._unsaved_steps or self._run_as_saved() != self._as_saved):
            self._save()

    def abandon(self) -> None:
        if self.game and not self.game.run.is_over:
            self._end()
        self.game = self.saved = None

    def settle(self, *, switching: bool) -> None:
        """The player has been asked about the content in force, and has chosen."""
        assert self.game and self.saved
        self.saved.settled_with = self._in_force.fingerprint
        if switching:
            self.content, self.saved.content = content_from(self._in_force), None
            fit_to_tables(self.game.run, self.content.tables)
            self.game.enter_world(self._world(self.content))
            self._fit_knowledge(self.game)
            self._open_sitting("switch", [])
        if self._autosave:
            self._save()

    def _continue(self, resumed: Resumed) -> None:
        self.saved, run = resumed.saved, resumed.saved.run
        self.profile.generation = max(self.profile.generation, run.generation)
        if resumed.content is None:
            return
        self.content = resumed.content
        self.game = Game(self._world(self.content), run)
        self._fit_knowledge(self.game)
        self._recorder = Recorder.resumed(self._store, self.saved)
        self._as_saved = self._run_as_saved()

    def _catch_up_feats(self) -> list[FeatRow]:
        """The chronicle and the codices are read only for a profile from before there were feats."""
        profile = self.profile
        if not profile.past_counted:
            past = marks_of_the_past(self._in_force.content, profile, self.chronicle.entries(), self.saved)
            self.feats.raise_marks([*past, *map(marks_of_codex, self.codices.stored())])
            profile.past_counted = all(notice.kind != "file_busy" for notice in self._store.notices)
        if self.game:
            self.feats.measure(self.game.run, self.codices.of(self.game.law))
        return self.feats.award(generation=0)

    def _earn_feats(self) -> None:
        """The profile is written with the run's next save, so neither can be ahead of the other."""
        assert self.game and self.saved
        has_won = self.feats.measure(self.game.run, self.codices.of(self.game.law))
        earned = self.feats.award(self.game.run.generation)
        self.profile.untold += [("feat", feat.id) for feat in earned]
        self.saved.feats += [feat.id for feat in earned]
        if has_won or earned:
            self._waiting |= self._profile_file()

    def _fit_knowledge(self, game: Game) -> None:
        if forgotten := fit_to_law(game):
            self._store.tell(Notice("law_changed", detail=str(forgotten)))
        self.codices.catch_up(game.law, game.run.book)

    def _world(self, content: RunContent) -> World:
        return World(content.tables, content.plans, self._record_at, self.graveyard.recorded_floor)

    def _record_at(self, dungeon: str, depth: int) -> DeathRecord | None:
        if changes := self.graveyard.bringing_up_to_date(dungeon, depth):
            self._store.commit(changes)
        return self.graveyard.record_at(dungeon, depth)

    def _note(self, events: list[Event]) -> None:
        assert self.game and self.saved
        run = self.game.run
        self.codices.note(self.game.law, events)
        self._earn_feats()
        changed = [event for event in events if type(event) is CorpseChanged]
        self.saved.farewells += [farewell_to(event, run.depth) for event in changed if event.gone]
        if touched := [event for event in changed if event.recorded]:
            self._waiting |= self.graveyard.applying(run, touched)
            if not self._autosave:
                self._commit({})

    def _frame(self, command: Command | None, events: list[Event]) -> Frame:
        assert self.game
        # Only a corpse that is being read needs its notebook pointed at.
        wanted = command.corpse if isinstance(command, ReadCorpse | CopySpell) else None
        read = [corpse for corpse in corpses_of(self.game.run) if corpse.id == wanted]
        return frame_of(self.game, command, events, self.graveyard.pages.keep(read))

    def _open_sitting(self, why: Why, events: list[Event]) -> None:
        if self._recorder:
            self._recorder.open_sitting(why, self.content.sets(), self._frame(None, events))

    def _run_as_saved(self) -> bytes:
        assert self.game
        return msgspec.json.encode(without_corpse_pages(self.game.run))

    def _save(self) -> None:
        assert self.game and self.saved
        saved, run = self.saved, self.game.run
        changes = self.codices.changes()
        if saved.content is None:
            saved.content = self.content.keep_in(self.graveyard.archive)
            changes |= {NOTEBOOK_NAME: None} if self._store.has(NOTEBOOK_NAME) else {}
        if self._recorder:
            saved.replay_bytes = self._recorder.write()
        saved.saves += 1
        saved.corpse_pages = self.graveyard.pages.keep(corpses_of(run))
        self._as_saved = self._run_as_saved()
        # The run has just been encoded, and a long notebook should not be encoded twice.
        changes[RUN_NAME] = RUN.encode(replace(saved, run=cast(Run, msgspec.Raw(self._as_saved))))
        self._commit(changes)

    def _end(self) -> None:
        """The run's removal, its record and its chronicle entry are one commit. Last words repeat it."""
        assert self.saved
        changes = self._closing(self.saved)
        if self.saved.run.phase == "fallen":
            changes |= self.graveyard.burying(self.saved.run)
        if self._recorder:
            self._recorder.write()
        self._commit(changes | {RUN_NAME: None, NOTEBOOK_NAME: None} if self._autosave else changes)

    def _closing(self, saved: SavedRun) -> Changes:
        self.profile.remember(saved.run)
        tables = saved.content.tables if saved.content else None
        entry = self.chronicle.closing(saved.run, saved.farewells, saved.feats, tables)
        return entry | self.codices.changes() | self._profile_file()

    def _commit(self, changes: Changes) -> None:
        self._store.commit(self._waiting | changes)
        self._waiting, self._unsaved_steps = {}, 0
