"""What travels from an actor to a target: a force, and each change of HP that comes of it."""

from typing import Literal, get_args

from msgspec import Struct

from integer_spell.rules.formula import Factor, Formula
from integer_spell.rules.state.events.magic import HpCause
from integer_spell.rules.state.units import Unit
from integer_spell.rules.vocabulary import Element, Trait

ForceCause = Literal["spell", "item", "inscription", "echo"]
_FORCE_CAUSES = get_args(ForceCause)


class Force(Struct, frozen=True):
    """A spell, an item or an inscription on its way to a target."""

    cause: ForceCause
    elements: tuple[Element, ...]
    traits: tuple[Trait, ...]
    strength: int
    integer: int | None = None
    dot: int = 0
    mp: int = 0
    # What theorems multiply it by, and whether one has made it ignore resistances.
    boosts: tuple[Factor, ...] = ()
    pierces: bool = False


class Hit(Struct, frozen=True):
    """One change of HP, before resistances and powers have had their say."""

    cause: HpCause
    target: Unit
    base: Formula
    source: Unit | None = None
    elements: tuple[Element, ...] = ()
    integer: int | None = None
    healing: bool = False
    # Whether it ignores resistances.
    pierces: bool = False
    # Whether it ignores powers too.
    exact: bool = False

    @property
    def is_magic(self) -> bool:
        return self.cause in _FORCE_CAUSES
