"""Bots' runs, kept as their commands with a digest of the events that they gave.

`python -m tests.support.recorded_runs` records those of the shipped content anew, after a change to its
tables or floors or to `RULES_VERSION`. Those of the first edition are never recorded again.
"""

import lzma
import sys
from functools import cache
from hashlib import sha256
from pathlib import Path

import msgspec
from msgspec import Struct, structs

from integer_spell.bots.policies import make_policy
from integer_spell.content.editions import CURRENT, FIRST
from integer_spell.content.floor_pool import FloorPool
from integer_spell.content.library import load_content
from integer_spell.rules.dice import Dice
from integer_spell.rules.engine.context import World
from integer_spell.rules.engine.death import death_record
from integer_spell.rules.new_run import start_game
from integer_spell.rules.state.commands import Cast, Command
from integer_spell.rules.state.refusal import Refused
from integer_spell.rules.state.run import RULES_VERSION, Setup
from integer_spell.rules.state.units import Unit
from integer_spell.rules.vocabulary import EFFECTS

CASES = Path(__file__).parents[1] / "cases"
FILES = {FIRST: CASES / "runs-first-edition.json.xz", CURRENT: CASES / "runs-shipped.json.xz"}
DUNGEONS = ("tower", "underground", "labyrinth")
# Each is a generation. "reckless" and "dabbler" are `skilled` with some of its battle commands replaced,
# by random ones and by weak spells, so that fights last long enough for every status to matter.
LINE = (
    "dabbler",
    "random",
    "reckless",
    "reckless",
    "dabbler",
    "dabbler",
    "dabbler",
    "beginner",
    "guard",
    "skilled",
)
UNIT_FIELDS = ("id", "tag", "hp", "max_hp", "mp", "max_mp", "ability", "rank", "reach", "ward", "boss")
_UNRELEASED = ("law_digest", "earned_by")


class RecordedRun(Struct):
    setup: Setup
    commands: list[Command]
    # Of the events on each floor, in order, so that a failure says where play went astray.
    digests: list[str]


class Recordings(Struct):
    rules: int
    # Of the tables and floors.
    content: str
    # Successive generations, by dungeon.
    lines: dict[str, list[RecordedRun]]


def load(edition):
    return msgspec.json.decode(lzma.decompress(FILES[edition].read_bytes()), type=Recordings)


def plain(value):
    """An event as plain data. A field that is at its default is left out, so adding one moves no digest.

    So are the fields that the first release did not have, and that its rules now fill in.
    """
    if isinstance(value, Unit):
        return [[plain(getattr(value, name)) for name in UNIT_FIELDS], _statuses(value)]
    if isinstance(value, Struct):
        fields = ((name, getattr(value, name), default) for name, default in _defaults(type(value)))
        return [
            type(value).__name__,
            {name: plain(part) for name, part, usual in fields if part != usual and name not in _UNRELEASED},
        ]
    if isinstance(value, dict):
        return [[key, plain(part)] for key, part in value.items()]
    return [plain(part) for part in value] if isinstance(value, list | tuple) else value


@cache
def _defaults(kind):
    def default(field):
        return field.default if field.default_factory is msgspec.NODEFAULT else field.default_factory()

    return [(field.name, default(field)) for field in structs.fields(kind)]


def _statuses(unit):
    """With every power that came after the first edition."""
    rows = _shipped(FIRST)[0].powers
    shown = (held for held in unit.powers if held.id not in rows or rows[held.id].is_status)
    return [[held.id, held.turns, held.amount] for held in shown]


@cache
def _shipped(edition):
    return load_content(edition=edition), FloorPool(edition=edition).plans()


class Generations:
    """Plays runs one after another, each finding the dead of those before, and digests their events."""

    def __init__(self, edition):
        content, plans = _shipped(edition)
        self._records = {}
        self._world = World(content, lambda: plans, lambda dungeon, depth: self._records.get(depth))
        self.events = []

    def start(self, setup):
        self.game, events = start_game(self._world, setup)
        self._digests = {}
        self._note(events)

    def send(self, command):
        self._note(self.game.send(command))

    def finish(self):
        run = self.game.run
        if run.phase == "fallen":
            self._records[run.depth] = death_record(run, self._records.get(run.depth))
        return [f"depth {depth}: {digest.hexdigest()[:16]}" for depth, digest in self._digests.items()]

    def replay(self, recorded):
        self.start(recorded.setup)
        for command in recorded.commands:
            self.send(command)
        return self.finish()

    def _note(self, events):
        self.events += events
        run = self.game.run
        self._digests.setdefault(run.depth, sha256()).update(repr((plain(events), run.dice.state)).encode())


def record_line(edition, dungeon, first_seed):
    generations, line, bestiary = Generations(edition), [], {}
    for number, name in enumerate(LINE, 1):
        seed = first_seed + number
        setup = Setup(seed=seed, dungeon=dungeon, generation=number, lesson=number == 1, bestiary=bestiary)
        generations.start(setup)
        commands = list(_play(generations, name, seed))
        line.append(RecordedRun(setup, commands, generations.finish()))
        bestiary = dict(generations.game.run.bestiary)
    return line


def _play(generations, name, seed):
    game, whim = generations.game, Dice.seeded(seed, "whim")
    policy, wild = (
        make_policy("skilled" if name in ("reckless", "dabbler") else name, seed),
        make_policy("random", seed),
    )
    refused = False
    while not game.run.is_over:
        if name == "reckless" and game.run.phase == "battle" and (refused or whim.roll(1)):
            command = wild.fight(game)
        elif name == "dabbler" and game.run.phase == "battle" and not refused and whim.roll(3):
            command = _weak_spell(game, whim)
        else:
            command = policy.recover(game) if refused else policy.choose(game)
        try:
            generations.send(command)
        except Refused:
            refused = True
        else:
            refused = False
            yield command


def _weak_spell(game, dice):
    integer = dice.pick(game.law.examples(dice.pick(("heat", "cold", "heal", dice.pick(EFFECTS)))))
    target = dice.pick((game.units[0], game.units[-1]))
    return Cast(dice.between(1, 4), target.id, entry=str(integer * dice.pick((1, 1, -1))))


def content_digest(edition):
    return sha256(repr(_shipped(edition)).encode()).hexdigest()[:16]


def record(edition):
    lines = {dungeon: record_line(edition, dungeon, 100 * at) for at, dungeon in enumerate(DUNGEONS)}
    recordings = Recordings(RULES_VERSION, content_digest(edition), lines)
    FILES[edition].write_bytes(lzma.compress(msgspec.json.encode(recordings)))


if __name__ == "__main__":
    last = load(CURRENT)
    if (last.rules, last.content) == (RULES_VERSION, content_digest(CURRENT)):
        sys.exit("Version and content are as recorded. If play has changed, raise RULES_VERSION.")
    record(CURRENT)
