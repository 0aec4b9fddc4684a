"""Plays the part of a replay that the first release wrote, which holds only commands."""

from collections import deque
from collections.abc import Sequence
from itertools import takewhile
from pathlib import Path

from integer_spell.rules.engine.context import World
from integer_spell.rules.game import Game
from integer_spell.rules.new_run import start_game
from integer_spell.rules.state.commands import BaseCommand, Command
from integer_spell.rules.state.events.base import Event
from integer_spell.rules.state.plan import FloorPlan
from integer_spell.rules.state.refusal import Refused
from integer_spell.rules.tables.content import Content
from integer_spell.storage.released_content import released_floors, released_tables
from integer_spell.storage.replays.lines import Checkpoint, Floors, Inherited, Versions, checkpoint_of
from integer_spell.storage.replays.reading import Replay, ReplayError
from integer_spell.storage.store import Store


class ReleasedPlay:
    """`game` is the run so far and `opening` the events of its start. Every method raises ReplayError."""

    def __init__(self, replay: Replay, store: Store, folder: Path | None) -> None:
        self._path = replay.path
        content, plans = _content_of(replay, store, folder)
        # Each is known only from its line on: it may have been imported in the middle of the run.
        header = takewhile(lambda line: not isinstance(line, BaseCommand), replay.released)
        self._records = {line.record.depth: line.record for line in header if isinstance(line, Inherited)}
        world = World(content, lambda: plans, lambda dungeon, depth: self._records.get(depth))
        try:
            self.game, self.opening = start_game(world, replay.setup)
        except Refused as refusal:
            raise ReplayError(f"{self._path}: the rules refuse its setup ({refusal.reason})") from refusal
        self._lines = deque(enumerate(replay.released, 2))
        self._pass_checkpoints()

    @property
    def upcoming(self) -> Command | None:
        """What `step` will play."""
        line = self._lines[0][1] if self._lines else None
        return line if isinstance(line, BaseCommand) else None

    def step(self) -> list[Event]:
        number, command = self._lines.popleft()
        assert isinstance(command, BaseCommand)
        events = send_recorded(self.game, command, f"{self._path}, line {number}")
        self._pass_checkpoints()
        return events

    def _pass_checkpoints(self) -> None:
        # What a command inherited is written before it, and so is taken in here.
        while self._lines and not isinstance(self._lines[0][1], BaseCommand):
            number, line = self._lines.popleft()
            if isinstance(line, Inherited):
                self._records[line.record.depth] = line.record
            if isinstance(line, Checkpoint) and line != (found := checkpoint_of(self.game.run)):
                raise ReplayError(
                    f"{self._path}, line {number}: it recorded {line}, but the rules give {found}"
                )


def send_recorded(game: Game, command: Command, place: str) -> list[Event]:
    try:
        return game.send(command)
    except Refused as refusal:
        raise ReplayError(
            f"{place}: the rules refuse {type(command).__name__} here ({refusal.reason})"
        ) from refusal


def _content_of(replay: Replay, store: Store, folder: Path | None) -> tuple[Content, Sequence[FloorPlan]]:
    tables = {line.tables for line in replay.released if isinstance(line, Versions)}
    floors = {line.digest for line in replay.released if isinstance(line, Floors)}
    content = released_tables(min(tables), store, folder) if len(tables) == 1 else None
    if content is None:
        raise ReplayError(
            f"{replay.path} was played with other tables ({max(tables)[:16]!r}) than its folder has"
        )
    plans = released_floors(min(floors, default=None), store, folder, content) if len(floors) <= 1 else None
    if plans is None:
        raise ReplayError(
            f"{replay.path} was played with other floors ({max(floors)[:16]!r}) than its folder has"
        )
    return content, plans
