"""Reads a replay and plays it by the rules, a command at a time."""

from collections import deque
from collections.abc import Callable, Sequence
from itertools import takewhile
from pathlib import Path
from typing import NamedTuple

import msgspec

from integer_spell.content.released_digests import released_floors_digest, released_tables_digest
from integer_spell.rules.engine.context import World
from integer_spell.rules.new_run import start_game
from integer_spell.rules.state.commands import BaseCommand, Command
from integer_spell.rules.state.events.base import Event
from integer_spell.rules.state.plan import FloorPlan
from integer_spell.rules.state.refusal import Refused
from integer_spell.rules.state.run import RULES_VERSION, Setup
from integer_spell.rules.tables.content import Content
from integer_spell.storage.notices import StorageError
from integer_spell.storage.recording import (
    REPLAY,
    Checkpoint,
    Floors,
    Inherited,
    Line,
    Versions,
    checkpoint_of,
)

MOST_BYTES = 128_000_000


class ReplayError(StorageError):
    """A replay that cannot be read, comes from other rules, or does not play out as it was recorded."""


class Replay(NamedTuple):
    path: Path
    setup: Setup
    # From the file's second line on.
    lines: list[Line]


def read_replay(path: Path) -> Replay:
    try:
        with path.open("rb") as file:
            content = file.read(MOST_BYTES + 1)
    except OSError as error:
        raise ReplayError(f"cannot read {path}: {error.strerror}") from error
    if len(content) > MOST_BYTES:
        raise ReplayError(f"{path} is larger than the limit of {MOST_BYTES:,} bytes")
    first, *rest = content.rstrip().split(b"\n")
    try:
        replay = Replay(path, REPLAY.decode(first), [])
    except StorageError as error:
        raise ReplayError(f"{path} is not a replay that this version can read: {error}") from error
    decoder = msgspec.json.Decoder(Line)
    for number, text in enumerate(rest, 2):
        try:
            replay.lines.append(line := decoder.decode(text))
        except (ValueError, RecursionError) as error:
            raise ReplayError(f"{path}, line {number} is damaged: {str(error)[:200]}") from error
        # Other rules may have other commands, which must not be mistaken for damage.
        if isinstance(line, Versions) and line.rules != RULES_VERSION:
            raise ReplayError(f"{path} was played by version {line.rules} of the rules, not {RULES_VERSION}")
    if not (
        replay.lines and isinstance(replay.lines[0], Versions) and isinstance(replay.lines[-1], Checkpoint)
    ):
        raise ReplayError(f"{path} is incomplete: it must open with its versions and end with a checkpoint")
    return replay


class Playback:
    """`game` is the run so far and `opening` the events of its start. Every method raises ReplayError."""

    def __init__(self, replay: Replay, content: Content, plans: Callable[[], Sequence[FloorPlan]]) -> None:
        self._path = replay.path
        _check_versions(replay, content, plans())
        # Each is known only from its line on: it may have been imported in the middle of the run.
        header = takewhile(lambda line: not isinstance(line, BaseCommand), replay.lines)
        self._records = {line.record.depth: line.record for line in header if isinstance(line, Inherited)}
        world = World(content, plans, lambda dungeon, depth: self._records.get(depth))
        try:
            self.game, self.opening = start_game(world, replay.setup)
        except Refused as refusal:
            raise ReplayError(f"{self._path}: the rules refuse its setup ({refusal.reason})") from refusal
        self._lines = deque(enumerate(replay.lines, 2))
        self.length = sum(isinstance(line, BaseCommand) for line in replay.lines)
        self.position = 0
        self._pass_checkpoints()

    @property
    def finished(self) -> bool:
        return self.position == self.length

    @property
    def upcoming(self) -> Command | None:
        """What `step` will play."""
        line = self._lines[0][1] if self._lines else None
        return line if isinstance(line, BaseCommand) else None

    def step(self) -> tuple[Command, list[Event]]:
        number, command = self._lines.popleft()
        assert isinstance(command, BaseCommand)
        try:
            events = self.game.send(command)
        except Refused as refusal:
            cause = f"the rules refuse {type(command).__name__} here ({refusal.reason})"
            raise ReplayError(f"{self._path}, line {number}: {cause}") from refusal
        self.position += 1
        self._pass_checkpoints()
        return command, events

    def _pass_checkpoints(self) -> None:
        while self._lines and not isinstance(self._lines[0][1], BaseCommand):
            number, line = self._lines.popleft()
            if isinstance(line, Inherited):
                self._records[line.record.depth] = line.record
            if isinstance(line, Checkpoint) and line != (found := checkpoint_of(self.game.run)):
                raise ReplayError(
                    f"{self._path}, line {number}: it recorded {line}, but the rules give {found}"
                )


def _check_versions(replay: Replay, content: Content, plans: Sequence[FloorPlan]) -> None:
    tables, floors = released_tables_digest(content), released_floors_digest(plans)
    for line in replay.lines:
        if isinstance(line, Versions) and line.tables != tables:
            raise ReplayError(
                f"{replay.path} was played with other tables ({line.tables[:16]!r}, not {tables!r})"
            )
        if isinstance(line, Floors) and line.digest != floors:
            raise ReplayError(
                f"{replay.path} was played with other floors ({line.digest[:16]!r}, not {floors!r})"
            )
