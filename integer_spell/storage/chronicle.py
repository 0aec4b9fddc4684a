"""The chronicle: one small file for each generation that has ended."""

from collections.abc import Callable, Sequence
from datetime import date
from itertools import count
from pathlib import PurePosixPath
from typing import Literal

from msgspec import Struct, structs

from integer_spell.arithmetic.entry import HIGHEST, LOWEST
from integer_spell.content.digests import Digest
from integer_spell.rules.state.annals import Death, GreatCast, ScoreSource
from integer_spell.rules.state.events.dungeon import CorpseChanged
from integer_spell.rules.state.graves import Blow
from integer_spell.rules.state.run import Run
from integer_spell.rules.state.spellbook import Spell
from integer_spell.rules.state.theorems import Theorem
from integer_spell.rules.state.units import Age
from integer_spell.rules.vocabulary import Look, Role
from integer_spell.storage.disk import Changes
from integer_spell.storage.envelope import Format
from integer_spell.storage.migrations import unchanged
from integer_spell.storage.store import Store

Outcome = Literal["fell", "abandoned", "won"]
_MOST_FACTORS = 100


class Farewell(Struct, frozen=True, kw_only=True):
    """The story of a corpse that was laid to rest or rose again, and so left its record."""

    name: str
    generation: int
    depth: int
    killer: str
    last_words: str
    risen: bool


class Member(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """One of the line, as they were at their death or, with no `cause`, when the generation ended."""

    name: str
    look: Look
    age: Age
    role: Role
    depth: int
    cause: Death | None = None
    killer: str = ""
    legacy: Theorem | None = None


class Generation(Struct, frozen=True, kw_only=True):
    """Any id in it may since have left the tables."""

    number: int
    dungeon: str
    seed: int
    depth: int
    score: int
    # "won" is a book that was closed.
    outcome: Outcome
    ended: date
    # The master first.
    names: tuple[str, ...]
    # A monster's id. Empty unless the pair fell.
    killer: str = ""
    last_blow: Blow | None = None
    last_words: str = ""
    spells: tuple[Spell, ...] = ()
    battles: int = 0
    successions: int = 0
    farewells: tuple[Farewell, ...] = ()
    # The run's id. The first release kept neither this nor anything below.
    run: str = ""
    # Whether the summit was won. The pair may have climbed on, and then fallen or been abandoned.
    won: bool = False
    region: str = ""
    # Who said the last words.
    speaker: str = ""
    school: str = ""
    rigour: int = 0
    # The dead in the order of their deaths, and then the living.
    line: tuple[Member, ...] = ()
    theorems: tuple[Theorem, ...] = ()
    greatest: GreatCast | None = None
    score_by_source: dict[ScoreSource, int] = {}
    # The ids of those first earned in it.
    feats: tuple[str, ...] = ()
    # The digest of the tables that it ended under, which still name what has left those in force.
    tables: Digest | None = None

    def tells_of(self, run: Run) -> bool:
        return (
            self.run == run.id
            if self.run
            else (self.number, self.seed, self.dungeon) == (run.generation, run.seed, run.dungeon)
        )


def line_of(run: Run) -> tuple[Member, ...]:
    dead = [Member(**structs.asdict(forebear)) for forebear in run.annals.line]
    living = [
        Member(name=hero.name, look=hero.look, age=hero.age, role=hero.role, depth=run.depth)
        for hero in run.party.pair
    ]
    return (*dead, *(() if run.phase == "fallen" else living))


def generation_of(run: Run, farewells: Sequence[Farewell] = (), feats: Sequence[str] = ()) -> Generation:
    """The run's entry, if it were to end now."""
    fell, pair = run.phase == "fallen", run.party.pair
    return Generation(
        number=run.generation,
        run=run.id,
        dungeon=run.dungeon,
        seed=run.seed,
        depth=run.depth,
        score=run.score,
        outcome="fell" if fell else "won" if run.phase == "closed" else "abandoned",
        ended=date.today(),
        names=tuple(hero.name for hero in pair),
        killer=run.killer if fell else "",
        last_blow=run.recap[-1] if fell and run.recap else None,
        last_words=run.last_words,
        spells=tuple(filter(None, run.book.slots)),
        battles=run.battles,
        successions=run.successions,
        farewells=tuple(farewells),
        won=run.won,
        region=run.floor.region,
        speaker=next((hero for hero in pair if not hero.spent), pair[0]).name,
        school=run.school,
        rigour=run.rigour,
        line=line_of(run),
        theorems=run.party.theorems,
        greatest=run.annals.greatest,
        score_by_source=dict(run.annals.score),
        feats=tuple(feats),
    )


def _with_last_words(one: Generation, other: Generation) -> Generation:
    """An entry is written at the fall, and once more with the last words."""
    return (
        other
        if other.last_words and not one.last_words and (one.run, one.seed) == (other.run, other.seed)
        else one
    )


def _check_numbers(entry: Generation) -> None:
    """Those that its page works with. No run can reach these limits, but a hand that edits the file can."""
    theorems = [*entry.theorems, *(member.legacy for member in entry.line if member.legacy)]
    numbers = [number for each in theorems for number in (each.number, each.uses, each.boost)]
    if cast := entry.greatest:
        if len(cast.factors) > _MOST_FACTORS or any(factor[2] <= 0 for factor in cast.factors):
            raise ValueError("the working of its greatest cast makes no sense")
        numbers += [cast.integer, cast.strength, *(part for factor in cast.factors for part in factor[1:3])]
    if not all(LOWEST <= number <= HIGHEST for number in numbers):
        raise ValueError("one of its numbers is too large")


GENERATION = Format("generation", Generation, 2, {1: unchanged}, _check_numbers, merge=_with_last_words)


def generation_format(name: str) -> Format[Generation]:
    return GENERATION.belonging(
        lambda entry: None if _file_name(entry.number) == name else f"it holds generation {entry.number}"
    )


def farewell_to(event: CorpseChanged, depth: int) -> Farewell:
    corpse = event.corpse
    return Farewell(
        name=corpse.name,
        generation=corpse.generation,
        depth=depth,
        killer=corpse.killer,
        last_words=corpse.last_words,
        risen=event.how == "risen",
    )


class Chronicle:
    """Nothing is read until it is asked for, so its length costs nothing at start-up."""

    def __init__(self, store: Store) -> None:
        self._store = store

    def entry(self, number: int) -> Generation | None:
        return self._read(_file_name(number))

    def entry_of(self, run: Run) -> Generation | None:
        return self.entry(self._number_for(run, self._store.read_or_skip))

    def numbers(self) -> list[int]:
        """The latest first, without reading any entry."""
        return sorted(
            (int(PurePosixPath(name).stem) for name in self._store.names("chronicle")), reverse=True
        )

    def entries(self) -> list[Generation]:
        """Every generation that has ended, the latest first."""
        found = map(self._read, self._store.names("chronicle"))
        return sorted(filter(None, found), key=lambda entry: -entry.number)

    def next_number(self, latest: int) -> int:
        """Looks past `latest` in case the profile was lost, so that no entry is overwritten."""
        return next(number for number in count(latest + 1) if not self._store.has(_file_name(number)))

    def has_closed(self, run: Run) -> bool:
        """Raises StorageError if that cannot be told."""
        name = _file_name(self._number_for(run, self._store.read))
        return self._store.has(name)

    def _read(self, name: str) -> Generation | None:
        return self._store.read_or_skip(name, generation_format(name))

    def _number_for(self, run: Run, read: Callable[[str, Format[Generation]], Generation | None]) -> int:
        """Its own number, unless another run has it, as when two machines share a folder."""
        for number in count(run.generation):
            entry = read(name := _file_name(number), generation_format(name))
            if entry.tells_of(run) if entry else not self._store.has(name):
                break
        return number

    def closing(
        self, run: Run, farewells: Sequence[Farewell], feats: Sequence[str], tables: str | None = None
    ) -> Changes:
        number = self._number_for(run, self._store.read_or_skip)
        entry = structs.replace(generation_of(run, farewells, feats), number=number, tables=tables)
        return {_file_name(number): GENERATION.encode(entry)}


def _file_name(number: int) -> str:
    return f"chronicle/{number:06}.json"
