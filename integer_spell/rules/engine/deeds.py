"""The changes that a power's reaction can ask for. Each takes the road that any other rule would."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from integer_spell.rules.engine.context import Context
from integer_spell.rules.engine.force import apply_force
from integer_spell.rules.engine.hits import Force, Hit
from integer_spell.rules.engine.holding import end_power, give_power
from integer_spell.rules.engine.joining import join_battle
from integer_spell.rules.engine.notebook import discover
from integer_spell.rules.engine.score import score_effects, score_ward
from integer_spell.rules.engine.vitals import change_hp
from integer_spell.rules.state.events.base import Event
from integer_spell.rules.state.events.magic import Ending
from integer_spell.rules.state.units import Monster, Unit
from integer_spell.rules.vocabulary import Effect


class ChangeHp(NamedTuple):
    hit: Hit

    def do(self, context: Context) -> None:
        change_hp(context, self.hit)


class Give(NamedTuple):
    """The unit gives itself a power."""

    unit: Unit
    power: str

    def do(self, context: Context) -> None:
        give_power(context, self.unit, self.unit, context.powers[self.power])


class End(NamedTuple):
    unit: Unit
    power: str
    why: Ending = "time"

    def do(self, context: Context) -> None:
        end_power(context, self.unit, self.power, self.why)


class SetCount(NamedTuple):
    unit: Unit
    power: str
    to: int

    def do(self, context: Context) -> None:
        if held := self.unit.held(self.power):
            self.unit.hold(replace(held, count=self.to))


class Announce(NamedTuple):
    event: Event

    def do(self, context: Context) -> None:
        context.emit(self.event)


class ApplyForce(NamedTuple):
    actor: Unit
    target: Unit
    force: Force

    def do(self, context: Context) -> None:
        apply_force(context, self.actor, self.target, self.force)


class Learn(NamedTuple):
    """The pair discover an integer, and score the effects that they have used."""

    integer: int
    used: Sequence[Effect]

    def do(self, context: Context) -> None:
        discover(context, self.integer)
        score_effects(context, self.used)


class ScoreWard(NamedTuple):
    monster: Monster

    def do(self, context: Context) -> None:
        score_ward(context, self.monster)


class Summon(NamedTuple):
    monster: str

    def do(self, context: Context) -> None:
        join_battle(context, context.content.monsters[self.monster])
