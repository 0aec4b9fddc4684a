"""Holds a replay to the rules: each recorded command must give the recorded events and run."""

from copy import deepcopy
from typing import NamedTuple

from msgspec.structs import replace

from integer_spell.rules.engine.context import World
from integer_spell.rules.new_run import start_game
from integer_spell.rules.state.commands import CopySpell, ReadCorpse
from integer_spell.rules.state.events.base import Event
from integer_spell.rules.state.graves import DeathRecord
from integer_spell.rules.state.refusal import Refused
from integer_spell.rules.state.run import RULES_VERSION, Run
from integer_spell.storage.archive import Archive, kept_name
from integer_spell.storage.corpse_pages import PAGES
from integer_spell.storage.in_force import InForce
from integer_spell.storage.replays.frames import Frame, frame_of, run_in
from integer_spell.storage.replays.lines import checkpoint_of
from integer_spell.storage.replays.reading import RecordedSitting, Replay, ReplayError, game_in
from integer_spell.storage.replays.released import ReleasedPlay, send_recorded
from integer_spell.storage.saved_run import corpses_of
from integer_spell.storage.store import Store


class UnconfirmedError(ReplayError):
    """The replay can be watched, but these rules cannot show that it holds."""


class Verdict(NamedTuple):
    run: Run
    # The lines at which the run is not where the replay had left it, since a save was lost or put back.
    jumps: list[int]


def check_replay(replay: Replay, store: Store, in_force: InForce) -> Verdict:
    """`store` is its save folder, for the notebooks of the corpses that it read. Raises ReplayError."""
    if other := [each.head.rules for each in replay.sittings if each.head.rules != RULES_VERSION]:
        raise UnconfirmedError(
            f"{replay.path} was played by version {other[0]} of the rules, not {RULES_VERSION}. "
            "It cannot be checked here, but --watch shows it"
        )
    run, jumps = None, []
    if replay.released:
        play = ReleasedPlay(replay, store, in_force.folder)
        while play.upcoming:
            play.step()
        run = play.game.run
    for sitting in replay.sittings:
        check = _SittingCheck(replay, sitting, Archive(store), in_force)
        if sitting.head.why == "resume" and (
            run is None or checkpoint_of(run) != checkpoint_of(check.game.run)
        ):
            jumps.append(sitting.number)
        run = check.play_out()
    assert run is not None
    return Verdict(run, jumps)


class _SittingCheck:
    def __init__(self, replay: Replay, sitting: RecordedSitting, archive: Archive, in_force: InForce) -> None:
        self._replay, self._archive = replay, archive
        self._frames = replay.frames_of(sitting)
        if (first := next(self._frames, None)) is None:
            raise replay.damaged(sitting.number, "it has no frames")
        self._number, self._frame = first
        content = replay.content_of(sitting, in_force)
        world = World(
            content.tables, content.plans, self._record_at, lambda _, depth: self._frame.waiting.get(depth)
        )
        if sitting.head.why != "start":
            self.game = game_in(replay, self._number, world, run_in(deepcopy(self._frame), {}))
            return
        try:
            self.game, events = start_game(world, replay.setup)
        except Refused as refusal:
            raise UnconfirmedError(
                f"{replay.path}: the rules refuse its setup ({refusal.reason})"
            ) from refusal
        self._compare(events)

    def play_out(self) -> Run:
        for self._number, self._frame in self._frames:  # noqa: B020 - the look-ups of `World` read them
            command = self._frame.command
            assert command is not None
            if isinstance(command, ReadCorpse | CopySpell):
                self._fetch_pages(command.corpse)
            try:
                events = send_recorded(self.game, command, self._place)
            except ReplayError as error:
                raise UnconfirmedError(str(error)) from error
            self._compare(events)
        return self.game.run

    @property
    def _place(self) -> str:
        return f"{self._replay.path}, line {self._number}"

    def _record_at(self, dungeon: str, depth: int) -> DeathRecord | None:
        """What the pair inherited is there to see in the frame in which they arrive."""
        floor = self._frame.run.floor
        return (
            DeathRecord(dungeon=dungeon, depth=depth, plan=floor.plan, corpses=floor.corpses)
            if floor.inherited
            else None
        )

    def _fetch_pages(self, corpse_id: str) -> None:
        digest = self._frame.corpse_pages.get(corpse_id)
        for corpse in corpses_of(self.game.run):
            if corpse.id == corpse_id and digest and not corpse.book.pages:
                if (content := self._archive.get(digest)) is None:
                    raise UnconfirmedError(
                        f"{self._place}: checking needs a corpse's notebook, {kept_name(digest)} in its save "
                        "folder. Give --save-dir, or see it with --watch"
                    )
                corpse.book = replace(corpse.book, pages=PAGES.decode(content))

    def _compare(self, events: list[Event]) -> None:
        frame = self._frame
        found = frame_of(self.game, frame.command, events, frame.corpse_pages)
        if found == frame:
            return
        recorded, given = checkpoint_of(frame.run), checkpoint_of(found.run)
        if recorded != given:
            raise UnconfirmedError(f"{self._place}: it recorded {recorded}, but the rules give {given}")
        part = next(name for name in Frame.__struct_fields__ if getattr(found, name) != getattr(frame, name))
        raise UnconfirmedError(f"{self._place}: the rules give other {part} than it recorded")
