"""The circumstances in which a scene is told. The profile keeps them, so that it can be told again."""

from typing import Self

from msgspec import Struct

from integer_spell.rules.state.units import YOUNG, Age, Hero
from integer_spell.rules.vocabulary import Look, Temperament


class Actor(Struct, frozen=True, omit_defaults=True):
    name: str
    look: Look
    temperament: Temperament
    age: Age = YOUNG

    @classmethod
    def of(cls, hero: Hero) -> Self:
        return cls(hero.name, hero.look, hero.temperament, hero.age)


class Telling(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """It has no cast if the scene was seen before tellings were kept."""

    cast: dict[str, Actor] = {}
    # What is true, in the words that a scene's conditions use.
    facts: tuple[str, ...] = ()
    # For the placeholders. A monster is kept by its id, and named in the reader's language.
    values: dict[str, str] = {}
