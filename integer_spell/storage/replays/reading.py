"""Reads a replay file into its parts."""

from base64 import b85decode
from collections import deque
from collections.abc import Iterator
from copy import deepcopy
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

import msgspec
from backports import zstd

from integer_spell.rules.engine.context import World
from integer_spell.rules.engine.refit import fit_to_tables, lost_under
from integer_spell.rules.game import Game
from integer_spell.rules.state.commands import BaseCommand
from integer_spell.rules.state.refusal import Refused
from integer_spell.rules.state.run import Run, Setup
from integer_spell.storage.archive import unpacked
from integer_spell.storage.atomic import backup_of
from integer_spell.storage.in_force import InForce
from integer_spell.storage.logs import LONGEST_LOG, read_log
from integer_spell.storage.notices import Notice, StorageError
from integer_spell.storage.replays.frames import Frame, FrameStream
from integer_spell.storage.replays.lines import (
    REPLAY,
    Checkpoint,
    Kept,
    Played,
    ReleasedLine,
    ReplayLine,
    Sitting,
    Versions,
)
from integer_spell.storage.run_content import RunContent, kept_content

# Of the frames on one line, unpacked.
_LONGEST_LINE = 512_000_000


class ReplayError(StorageError):
    """A replay that cannot be read, or does not play out as it was recorded."""


class RecordedSitting(NamedTuple):
    number: int
    head: Sitting
    # Each with the number of its line.
    parts: list[tuple[int, Played]]


@dataclass
class Replay:
    path: Path
    setup: Setup
    # What the first release wrote, from the file's second line on.
    released: list[ReleasedLine] = field(default_factory=list)
    sittings: list[RecordedSitting] = field(default_factory=list)
    kept: dict[str, bytes] = field(default_factory=dict)
    # That its backup was read instead, or that its last line was cut short.
    notices: list[Notice] = field(default_factory=list)

    @property
    def length(self) -> int:
        recorded = sum(part.commands for sitting in self.sittings for _, part in sitting.parts)
        return recorded + sum(isinstance(line, BaseCommand) for line in self.released)

    def frames_of(self, sitting: RecordedSitting) -> Iterator[tuple[int, Frame]]:
        """Each with the number of its line."""
        unpacker, stream, opened = zstd.ZstdDecompressor(), FrameStream(), False
        for number, part in sitting.parts:
            try:
                lines = unpacker.decompress(b85decode(part.frames), _LONGEST_LINE).splitlines()
                commands = 0
                for frame in map(stream.decode, lines):
                    if (frame.command is not None) != opened:
                        raise ValueError("only a sitting's first frame has no command")
                    opened, commands = True, commands + opened
                    yield number, frame
                if commands != part.commands:
                    raise ValueError(f"it holds {commands} commands, not {part.commands}")
            except (ValueError, RecursionError, EOFError, zstd.ZstdError) as error:
                raise self.damaged(number, error) from error

    def content_of(self, sitting: RecordedSitting, in_force: InForce) -> RunContent:
        try:
            content = kept_content(sitting.head.content, self.kept.get, in_force)
        except StorageError as error:
            raise self.damaged(sitting.number, error) from error
        if content is None:
            raise ReplayError(
                f"{self.path} is incomplete: it lacks the tables or floors of line {sitting.number}"
            )
        return content

    def damaged(self, number: int, cause: object) -> ReplayError:
        return ReplayError(f"{self.path}, line {number} is damaged: {str(cause)[:200]}")


def read_replay(path: Path) -> Replay:
    try:
        if not path.exists() and not backup_of(path).exists():
            path.stat()
        log = read_log(path, is_sound_replay)
    except OSError as error:
        raise ReplayError(f"cannot read {path}: {error.strerror}") from error
    replay = _parsed(path, log.content)
    replay.notices += [log.notice] if log.notice else []
    return replay


def is_sound_replay(content: bytes) -> bool:
    try:
        replay = _parsed(Path(), content)
        for sitting in replay.sittings:
            deque(replay.frames_of(sitting), maxlen=0)
    except ReplayError:
        return False
    return True


def _parsed(path: Path, content: bytes) -> Replay:
    if len(content) > LONGEST_LOG:
        raise ReplayError(f"{path} is larger than the limit of {LONGEST_LOG:,} bytes")
    first, *rest = content.rstrip().split(b"\n")
    try:
        replay = Replay(path, REPLAY.decode(first))
    except StorageError as error:
        raise ReplayError(f"{path} is not a replay that this version can read: {error}") from error
    if rest and not content.endswith(b"\n") and not _is_whole(rest[-1]):
        rest.pop()
        replay.notices.append(Notice("replay_gap", str(path)))
    decoder = msgspec.json.Decoder(ReplayLine)
    for number, text in enumerate(rest, 2):
        try:
            _take(replay, number, decoder.decode(text))
        except ReplayError:
            raise
        except (ValueError, RecursionError) as error:
            raise replay.damaged(number, error) from error
    # A launch that was killed before its first save leaves a sitting with no frames.
    replay.sittings = [sitting for sitting in replay.sittings if sitting.parts]
    released = replay.released
    if not (
        isinstance(released[0], Versions) and isinstance(released[-1], Checkpoint)
        if released
        else replay.sittings
    ):
        raise ReplayError(f"{path} is incomplete: it must open with its versions and end with a checkpoint")
    return replay


def _is_whole(line: bytes) -> bool:
    return line.endswith(b"]" if line.startswith(b"[") else b"}")


def _take(replay: Replay, number: int, line: ReplayLine) -> None:
    if isinstance(line, Kept):
        replay.kept[line.digest] = unpacked(line.data, line.digest)
    elif isinstance(line, Sitting):
        if line.version > REPLAY.version:
            raise ReplayError(f"{replay.path} goes on in a newer version of the game, from line {number}")
        replay.sittings.append(RecordedSitting(number, line, []))
    elif isinstance(line, Played) and replay.sittings:
        replay.sittings[-1].parts.append((number, line))
    elif isinstance(line, Played) or replay.sittings:
        raise ValueError("it is out of place")
    elif isinstance(line, Versions) and line.rules != 1:
        raise ReplayError(
            f"{replay.path} was played by version {line.rules} of the rules, which was never released"
        )
    else:
        replay.released.append(line)


def game_in(replay: Replay, number: int, world: World, run: Run) -> Game:
    """A game of a recorded run, which must name nothing that its tables lack."""
    try:
        fitted = deepcopy(run)
        fit_to_tables(fitted, world.content)
    except Refused as refusal:
        raise replay.damaged(number, f"its tables have no dungeon {run.dungeon!r}") from refusal
    if lost_under(run, world.content) or fitted.floor != run.floor:
        raise replay.damaged(number, "it names things that its tables do not have")
    return Game(world, run)
