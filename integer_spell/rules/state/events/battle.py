"""Events of battle. Units are named by id."""

from integer_spell.arithmetic.conditions import Requirement
from integer_spell.rules.state.events.base import Event
from integer_spell.rules.state.units import AnyUnit
from integer_spell.rules.vocabulary import Element, Side


class BattleStarted(Event, frozen=True):
    """`units` are copies, as they stood before anyone acted."""

    units: tuple[AnyUnit, ...]
    initiative: Side
    ground: Element | None


class UnitJoined(Event, frozen=True):
    """`unit` is a copy, as it arrived. It takes its place in the order from the next round."""

    unit: AnyUnit


class RoundStarted(Event, frozen=True):
    round: int
    order: tuple[int, ...]


class TurnStarted(Event, frozen=True):
    unit: int


class TurnLost(Event, frozen=True):
    unit: int
    status: str


class Redirected(Event, frozen=True):
    unit: int
    status: str
    target: int


class Struggled(Event, frozen=True):
    actor: int
    target: int


class InscriptionFlared(Event, frozen=True):
    actor: int
    armament: str
    integer: int
    elements: tuple[Element, ...]


class Missed(Event, frozen=True):
    actor: int
    target: int


class Guarded(Event, frozen=True):
    """`resistances` are in hundredths."""

    unit: int
    resistances: dict[Element, int]


class WardBroken(Event, frozen=True):
    unit: int
    integer: int


class WardHeld(Event, frozen=True):
    """With nothing `unmet`, the integer was right but does no damage."""

    unit: int
    integer: int
    unmet: Requirement


class WardRaised(Event, frozen=True):
    unit: int
    ward: Requirement
    phase: int


class Chained(Event, frozen=True):
    chain: str
    target: int


class Rewound(Event, frozen=True):
    """`units` are copies, as they stand again at the start of `round`."""

    round: int
    units: tuple[AnyUnit, ...]


class RanksClosed(Event, frozen=True):
    ranks: dict[int, int]


class Fled(Event, frozen=True):
    unit: int


class BattleWon(Event, frozen=True):
    experience: int
