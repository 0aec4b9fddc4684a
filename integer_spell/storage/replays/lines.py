"""What a replay file holds: a first line with the run's setup, and then the lines below."""

from typing import Literal, NamedTuple

from msgspec import Struct

from integer_spell.content.digests import Digest
from integer_spell.rules.state.commands import Command
from integer_spell.rules.state.graves import DeathRecord
from integer_spell.rules.state.run import Run, Setup
from integer_spell.rules.vocabulary import Count
from integer_spell.storage.envelope import Format
from integer_spell.storage.migrations import unchanged
from integer_spell.storage.run_content import ContentDigests

REPLAY = Format("replay", Setup, 2, {1: unchanged})
# Why a sitting begins: with the run, with a launch of the game, or with a change to other content.
Why = Literal["start", "resume", "switch"]


class Kept(Struct, frozen=True, tag=True):
    """A table set or a floor set, packed, so that the replay can be played anywhere."""

    digest: Digest
    data: bytes


class Sitting(Struct, frozen=True, tag=True):
    """Begins a stream of frames. The first has no command, and holds the whole notebook."""

    why: Why
    # Of the replay format, since a run may outlast a release.
    version: int
    rules: int
    content: ContentDigests


class Played(NamedTuple):
    """The next part of the sitting's stream. Each save adds one, so it goes without names."""

    commands: Count
    # Lines of JSON, packed, in base 85.
    frames: str


# The first release wrote commands and the four lines below. Its runs go on in the same file.


class Versions(Struct, frozen=True, tag=True):
    rules: int
    tables: str


class Floors(Struct, frozen=True, tag=True):
    """The digest of the pool that floors are drawn from."""

    digest: str


class Inherited(Struct, frozen=True, tag=True):
    record: DeathRecord


class Checkpoint(Struct, frozen=True, tag=True):
    """Enough of the state to show that a replay has strayed."""

    depth: int
    score: int
    dice: int
    # The master's cell, then each hero's HP and MP.
    pair: tuple[int, ...]


ReleasedLine = Command | Versions | Floors | Inherited | Checkpoint
ReplayLine = Kept | Sitting | Played | ReleasedLine


def checkpoint_of(run: Run) -> Checkpoint:
    vitals = [value for hero in run.party.pair for value in (hero.hp, hero.mp)]
    return Checkpoint(run.depth, run.score, run.dice.state, (*run.floor.cell, *vitals))


def replay_name(generation: int) -> str:
    return f"replays/{generation:06}.jsonl"
