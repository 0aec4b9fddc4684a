"""Events of battle. Units are named by id."""

from integer_spell.arithmetic.conditions import Requirement
from integer_spell.rules.state.events.base import Event
from integer_spell.rules.state.units import AnyUnit, Chant, Held, Intent
from integer_spell.rules.vocabulary import Element, Side


class BattleStarted(Event, frozen=True):
    """`units` are copies, as they stood before anyone acted."""

    units: tuple[AnyUnit, ...]
    # None if a spell from afar began it.
    initiative: Side | None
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


class Intended(Event, frozen=True):
    """A monster's next move, or the same move with another target."""

    unit: int
    intent: Intent


class MoveMade(Event, frozen=True):
    """The events of the move itself follow."""

    unit: int
    intent: Intent


class ChantBegun(Event, frozen=True):
    """Also when its target has fallen, and it has `passed` to the next."""

    unit: int
    chant: Chant
    passed: bool = False


class ChantBroken(Event, frozen=True):
    unit: int
    integer: int


class Countered(Event, frozen=True):
    """`integer` has cancelled the spell `against` that `unit` intended or, if `chanted`, had begun."""

    unit: int
    integer: int
    against: int
    chanted: bool


class TurnKept(Event, frozen=True):
    """The hero's spell has taken no turn, so they act again."""

    unit: int


class NatureWoke(Event, frozen=True):
    unit: int
    nature: str
    # Whether the pair had never seen it work.
    new: bool


class SpellBent(Event, frozen=True):
    """The nature of `unit` has made another integer of the one that is being cast."""

    unit: int
    integer: int
    into: int


class PowerChanged(Event, frozen=True):
    """The numbers that a nature, a game or a cracked ward keeps."""

    unit: int
    held: Held


class GameSolved(Event, frozen=True):
    unit: int
    integer: int


class PhaseBegan(Event, frozen=True):
    """For a boss that raises no ward."""

    unit: int
    phase: int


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
