"""What happened in a bot's run, fight by fight, read from its events."""

from collections.abc import Sequence
from itertools import takewhile

from msgspec import Struct

from integer_spell.rules.state.events.base import Event
from integer_spell.rules.state.events.battle import (
    BattleStarted,
    Countered,
    Guarded,
    MoveMade,
    SpellBent,
    Struggled,
    TurnStarted,
    WardBroken,
)
from integer_spell.rules.state.events.dungeon import FloorEntered, NemesisBeaten
from integer_spell.rules.state.events.magic import SpellCast
from integer_spell.rules.state.events.party import GuestRose, Succeeded, Won
from integer_spell.rules.state.run import Run
from integer_spell.rules.state.units import FIRST_MONSTER


class Fight(Struct):
    depth: int
    boss: bool
    # At its start.
    foes: int
    from_behind: bool
    # The player's commands.
    decisions: int = 0
    # Moves that were made or countered. In a boss fight, only the boss's.
    monster_turns: int = 0
    # The decisions that at once broke a ward, countered or guarded.
    answers: int = 0


class CastMade(Struct):
    depth: int
    integer: int


class Succession(Struct):
    depth: int
    cause: str


class Detail(Struct):
    won: bool = False
    # Those held at the win, or else at the end.
    theorems: list[str] = []
    floors: list[str] = []
    fights: list[Fight] = []
    casts: list[CastMade] = []
    successions: list[Succession] = []
    # How many rose, and how many were beaten.
    guests: int = 0
    nemeses: int = 0


def _is_answer(events: Sequence[Event]) -> bool:
    """By what a command did before the next turn began."""
    return any(
        isinstance(event, WardBroken | Countered | Guarded)
        for event in takewhile(lambda event: not isinstance(event, TurnStarted), events)
    )


class Observer:
    def __init__(self, run: Run) -> None:
        self._run = run
        self.detail = Detail(floors=[run.floor.plan.full_name])
        self._bosses: set[int] = set()
        # A monster whose turn has begun, and whose move has not been counted yet.
        self._mover: int | None = None
        # What the pair cast, if a nature has made another integer of it.
        self._typed: int | None = None

    def note(self, events: Sequence[Event], in_battle: bool) -> None:
        """The events of one command, which was given `in_battle` or not."""
        detail, depth = self.detail, self._run.depth
        if in_battle and detail.fights:
            detail.fights[-1].decisions += 1
            detail.fights[-1].answers += _is_answer(events)
        for event in events:
            match event:
                case FloorEntered():
                    detail.floors.append(self._run.floor.plan.full_name)
                case Succeeded(cause=cause):
                    detail.successions.append(Succession(depth, cause))
                case Won():
                    detail.won, detail.theorems = True, self._held()
                case GuestRose():
                    detail.guests += 1
                case NemesisBeaten():
                    detail.nemeses += 1
                case BattleStarted(units, initiative):
                    in_battle, self._bosses = True, {unit.id for unit in units if unit.boss}
                    foes = sum(unit.side == "monsters" for unit in units)
                    detail.fights.append(Fight(depth, bool(self._bosses), foes, initiative == "monsters"))
                case SpellBent(integer=integer) if self._typed is None:
                    self._typed = integer
                case SpellCast(caster) if in_battle and caster < FIRST_MONSTER:
                    detail.casts.append(
                        CastMade(depth, event.integer if self._typed is None else self._typed)
                    )
                    self._typed = None
                case _ if in_battle:
                    self._count_moves(event)

    def finish(self) -> Detail:
        if not self.detail.won:
            self.detail.theorems = self._held()
        return self.detail

    def _held(self) -> list[str]:
        return [held.id for held in self._run.party.theorems]

    def _count_moves(self, event: Event) -> None:
        match event:
            case TurnStarted(unit):
                self._mover = unit
            # A chant that is countered was counted when it began, as is one that lands.
            case Countered(unit, chanted=False):
                self._count(unit)
            case MoveMade(unit) | Struggled(unit) | Guarded(unit) if unit == self._mover:
                self._count(unit)
                self._mover = None
            case SpellCast(unit) if unit == self._mover and event.cost:
                self._count(unit)
                self._mover = None

    def _count(self, unit: int) -> None:
        if unit >= FIRST_MONSTER and (not self._bosses or unit in self._bosses):
            self.detail.fights[-1].monster_turns += 1
