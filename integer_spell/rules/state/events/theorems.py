"""Events of theorems, lecterns and ink."""

from fractions import Fraction
from typing import Literal

from integer_spell.rules.state.events.base import Event
from integer_spell.rules.state.theorems import Offer, Theorem
from integer_spell.rules.vocabulary import Element

InkCause = Literal["pass", "boss", "chest", "melt", "redraw", "temper", "corpse", "stake", "study"]


class TheoremFired(Event, frozen=True):
    """`total` is the spell's multiplier so far, this theorem's included."""

    unit: int
    theorem: Theorem
    total: Fraction


class SpellEchoed(Event, frozen=True):
    """A theorem casts a further spell, which is free, and which meets no theorem, nature or game."""

    caster: int
    target: int
    theorem: str
    integer: int
    strength: int
    elements: tuple[Element, ...]


class OfferMade(Event, frozen=True):
    """The pair stand at a lectern that has not been used."""

    offer: Offer


class TheoremTaken(Event, frozen=True):
    theorem: Theorem
    given_up: Theorem | None


class TheoremStudied(Event, frozen=True):
    """As it now is."""

    theorem: Theorem


class InkChanged(Event, frozen=True):
    change: int
    ink: int
    why: InkCause


class InkStaked(Event, frozen=True):
    """A fight begins with this much at stake. After a flight it may be less than the whole."""

    left: int


class InkSpilt(Event, frozen=True):
    """A monster's move has hurt the party. `left` is what is still at stake."""

    left: int


class WorkedOut(Event, frozen=True):
    """None if there is no such integer below a million."""

    integer: int | None
