"""The chronicle: one small file for each generation that has ended."""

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


GENERATION = Format("generation", Generation)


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
        return next(number for number in count(latest + 1) if self.entry(number) is None)

    def _read(self, name: str) -> Generation | None:
        def misplaced(entry: Generation) -> str | None:
            return None if _file_name(entry.number) == name else f"it holds generation {entry.number}"

        return self._store.read_or_skip(name, GENERATION.belonging(misplaced))

    @staticmethod
    def closing(run: Run, farewells: list[Farewell]) -> Changes:
        fell = run.phase == "fallen"
        entry = Generation(
            number=run.generation,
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
        return {_file_name(run.generation): GENERATION.encode(entry)}


def _file_name(number: int) -> str:
    return f"chronicle/{number:06}.json"
