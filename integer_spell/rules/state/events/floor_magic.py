"""Events of spells that are aimed at the floor, and of the devices on it."""

from typing import Literal

from integer_spell.rules.state.events.base import Event
from integer_spell.rules.state.units import Charm
from integer_spell.rules.vocabulary import Cell, Element

GroundChange = Literal["caught_fire", "burnt_out", "put_out", "froze", "melted", "spikes_stopped"]


class CellStruck(Event, frozen=True):
    """Follows the SpellCast of a spell that was aimed at a cell."""

    cell: Cell
    integer: int
    elements: tuple[Element, ...]


class GroundChanged(Event, frozen=True):
    how: GroundChange
    cells: tuple[Cell, ...]


class IceHeld(Event, frozen=True):
    """Something stands on it, or the pair could not do without it."""

    cell: Cell


class SecretShown(Event, frozen=True):
    cell: Cell
    kind: Literal["way", "cache"]


class Hid(Event, frozen=True):
    steps: int


class CameIntoView(Event, frozen=True):
    """The dark no longer hides the pair."""


class NoiseMade(Event, frozen=True):
    cell: Cell
    # The monsters that come to look.
    drawn: tuple[int, ...]


class Charmed(Event, frozen=True):
    unit: int
    charm: Charm
    steps: int


class CharmResisted(Event, frozen=True):
    unit: int
    charm: Charm


class Switched(Event, frozen=True):
    """A lever, a plate or a brazier."""

    cell: Cell
    on: bool


class StoneStruck(Event, frozen=True):
    cell: Cell
    integer: int
    # False if the integer does not meet the stone's condition.
    held: bool


class GateOpened(Event, frozen=True):
    cell: Cell


class ApprenticeWaits(Event, frozen=True):
    cell: Cell


class ApprenticeReturned(Event, frozen=True):
    pass


class Stalked(Event, frozen=True):
    """A flanker is right behind the master, and springs after the next step unless they turn to it."""

    unit: int
