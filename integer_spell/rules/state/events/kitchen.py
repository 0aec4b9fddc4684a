"""What a move in the kitchen brought about."""

from integer_spell.rules.state.events.base import Event
from integer_spell.rules.state.puzzle import Outcome
from integer_spell.rules.tables.kitchen import Doneness


class MeatPlaced(Event, frozen=True):
    """A piece reached a station, from the board or from another station."""

    piece: int
    station: int


class StationSeasoned(Event, frozen=True):
    spice: str
    station: int


class SidePlaced(Event, frozen=True):
    side: str
    station: int


class SidePlated(Event, frozen=True):
    side: str
    station: int


class MeatSetAside(Event, frozen=True):
    piece: int


class KeyMet(Event, frozen=True):
    """A piece of rare meat has met the spice or side that its recipe needs."""

    piece: int
    key: str


class MeatPlated(Event, frozen=True):
    piece: int


class HeatChanged(Event, frozen=True):
    """`change` is 0 when the spell did nothing."""

    station: int
    change: int


class FlavoursMet(Event, frozen=True):
    station: int
    meat: str
    other: str
    flavour: int


class MeatTurned(Event, frozen=True):
    piece: int
    state: Doneness


class CookingEnded(Event, frozen=True):
    outcome: Outcome
    quality: int
