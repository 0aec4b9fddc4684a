"""The chronicle: one small file for each generation that has ended."""

from collections.abc import Callable
from datetime import date
from itertools import count
from typing import Literal

from msgspec import Struct

from integer_spell.rules.state.events.dungeon import CorpseChanged
from integer_spell.rules.state.graves import Blow
from integer_spell.rules.state.run import Run
from integer_spell.rules.state.spellbook import Spell
from integer_spell.storage.disk import Changes
from integer_spell.storage.envelope import Format
from integer_spell.storage.migrations import unchanged
from integer_spell.storage.store import Store


class Farewell(Struct, frozen=True, kw_only=True):
    """The story of a corpse that was laid to rest or rose again, and so left its record."""

    name: str
    generation: int
    depth: int
    killer: str
    last_words: str
    risen: bool


class Generation(Struct, frozen=True, kw_only=True):
    number: int
    dungeon: str
    seed: int
    depth: int
    score: int
    outcome: Literal["fell", "abandoned"]
    ended: date
    # The master first.
    names: tuple[str, ...]
    # A monster's id, which may since have left the tables. Empty unless the pair fell.
    killer: str = ""
    last_blow: Blow | None = None
    last_words: str = ""
    spells: tuple[Spell, ...] = ()
    battles: int = 0
    successions: int = 0
    farewells: tuple[Farewell, ...] = ()
    # The run's id. The first release did not keep it.
    run: str = ""

    def tells_of(self, run: Run) -> bool:
        return (
            self.run == run.id
            if self.run
            else (self.number, self.seed, self.dungeon) == (run.generation, run.seed, run.dungeon)
        )


def _with_last_words(one: Generation, other: Generation) -> Generation:
    """An entry is written at the fall, and once more with the last words."""
    return (
        other
        if other.last_words and not one.last_words and (one.run, one.seed) == (other.run, other.seed)
        else one
    )


GENERATION = Format("generation", Generation, 2, {1: unchanged}, merge=_with_last_words)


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

    def closing(self, run: Run, farewells: list[Farewell]) -> Changes:
        number = self._number_for(run, self._store.read_or_skip)
        fell = run.phase == "fallen"
        entry = Generation(
            number=number,
            run=run.id,
            dungeon=run.dungeon,
            seed=run.seed,
            depth=run.depth,
            score=run.score,
            outcome="fell" if fell else "abandoned",
            ended=date.today(),
            names=tuple(hero.name for hero in run.party.heroes),
            killer=run.killer if fell else "",
            last_blow=run.recap[-1] if fell and run.recap else None,
            last_words=run.last_words,
            spells=tuple(filter(None, run.book.slots)),
            battles=run.battles,
            successions=run.successions,
            farewells=tuple(farewells),
        )
        return {_file_name(number): GENERATION.encode(entry)}


def _file_name(number: int) -> str:
    return f"chronicle/{number:06}.json"
