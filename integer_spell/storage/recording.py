"""Writes a replay: a first line with the run's setup, then one line for each thing that shaped it."""

from collections.abc import Sequence

import msgspec
from msgspec import Struct

from integer_spell.content.released_digests import released_floors_digest
from integer_spell.rules.state.commands import Command
from integer_spell.rules.state.graves import DeathRecord
from integer_spell.rules.state.plan import FloorPlan
from integer_spell.rules.state.run import Run, Setup
from integer_spell.storage.envelope import Format
from integer_spell.storage.store import Store

REPLAY = Format("replay", Setup)


class Versions(Struct, frozen=True, tag=True):
    """Written at every sitting, since the game or its tables may change between two."""

    rules: int
    tables: str


class Floors(Struct, frozen=True, tag=True):
    """The digest of the pool that floors are drawn from."""

    digest: str


class Inherited(Struct, frozen=True, tag=True):
    record: DeathRecord


class Checkpoint(Struct, frozen=True, tag=True):
    """Enough of the state to show that a replay has strayed. It holds no text, which may be reworded."""

    depth: int
    score: int
    dice: int
    # The master's cell, then each hero's HP and MP.
    pair: tuple[int, ...]


Line = Command | Versions | Floors | Inherited | Checkpoint


def checkpoint_of(run: Run) -> Checkpoint:
    vitals = [value for hero in run.party.heroes for value in (hero.hp, hero.mp)]
    return Checkpoint(run.depth, run.score, run.dice.state, (*run.floor.cell, *vitals))


def replay_name(generation: int) -> str:
    return f"replays/{generation:06}.jsonl"


class Recorder:
    """Gathers lines, and hands them to the store when the run is saved."""

    def __init__(self, generation: int, written: int = 0) -> None:
        self.name, self.written = replay_name(generation), written
        self._lines: list[bytes] = []
        self._plans: Sequence[FloorPlan] | None = None

    def begin(self, setup: Setup) -> None:
        self._lines.append(REPLAY.encode(setup))

    def add(self, line: Line) -> None:
        self._lines.append(msgspec.json.encode(line) + b"\n")

    def add_floors(self, plans: Sequence[FloorPlan]) -> None:
        if plans is not self._plans:
            self._plans = plans
            self.add(Floors(released_floors_digest(plans)))

    def write(self, store: Store, run: Run) -> None:
        self.add(checkpoint_of(run))
        content = b"".join(self._lines)
        store.extend_log(self.name, self.written, content)
        self.written += len(content)
        self._lines.clear()
