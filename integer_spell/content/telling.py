"""The circumstances in which a scene is told. The profile keeps them, so that it can be told again."""

from typing import Self, get_args

from msgspec import Struct

from integer_spell.rules.state.party import Closeness
from integer_spell.rules.state.units import YOUNG, Age, Hero
from integer_spell.rules.vocabulary import Look, Temperament

# Everything that a condition can ask.
FACTS: tuple[str, ...] = (
    # Of the last generation.
    "first", "fell", "abandoned", "won",
    "same_dungeon", "fell_here", "fell_ahead", "fell_to_boss", "last_words",
    # Of the pair.
    "alone", *get_args(Closeness),
    # Of the run's rules.
    "summit", "legacies", "game",
    # Of one who is named in a roll-call.
    "slept", "spent", "slain", "pupil",
)  # fmt: skip


class Actor(Struct, frozen=True, omit_defaults=True):
    name: str
    look: Look
    temperament: Temperament = "earnest"
    age: Age = YOUNG

    @classmethod
    def of(cls, hero: Hero) -> Self:
        return cls(hero.name, hero.look, hero.temperament, hero.age)


class Telling(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """It has no cast if the scene was seen before tellings were kept."""

    # By role.
    cast: dict[str, Actor] = {}
    facts: tuple[str, ...] = ()
    # For the placeholders. A monster is kept by its id, and named in the reader's language.
    values: dict[str, str] = {}
    # The backdrop of the place.
    here: str = "cave"
    # The dead of the line, each with the fact of how they died.
    line: tuple[tuple[Actor, str], ...] = ()
