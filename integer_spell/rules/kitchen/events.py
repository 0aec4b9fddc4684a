"""What a move in the kitchen brought about."""

from integer_spell.rules.events.base import Event
from integer_spell.rules.kitchen.puzzle import Outcome
from integer_spell.rules.kitchen.tables import Doneness


class MeatPlaced(Event):
    """A piece reached a station, from the board or from another station."""

    piece: int
    station: int


class StationSeasoned(Event):
    spice: str
    station: int


class MeatPlated(Event):
    piece: int


class HeatChanged(Event):
    """`change` is 0 when the spell did nothing."""

    station: int
    change: int


class FlavoursMet(Event):
    station: int
    meat: str
    other: str
    flavour: int


class MeatTurned(Event):
    piece: int
    state: Doneness


class CookingEnded(Event):
    outcome: Outcome
    quality: int
