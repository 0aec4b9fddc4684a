"""The changes that a power's reaction can ask for. Each takes the road that any other rule would."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from integer_spell.rules.engine.bestiary import note_nature
from integer_spell.rules.engine.context import Context
from integer_spell.rules.engine.counters import break_chant
from integer_spell.rules.engine.force import apply_force
from integer_spell.rules.engine.hits import Force, Hit
from integer_spell.rules.engine.holding import end_power, give_power
from integer_spell.rules.engine.joining import join_battle
from integer_spell.rules.engine.notebook import discover
from integer_spell.rules.engine.score import score_effects, score_ward
from integer_spell.rules.engine.vitals import change_hp, change_mp
from integer_spell.rules.formula import Formula
from integer_spell.rules.state.events.base import Event
from integer_spell.rules.state.events.battle import Intended, NatureWoke, PowerChanged
from integer_spell.rules.state.events.magic import Ending
from integer_spell.rules.state.units import Held, Intent, Monster, Unit
from integer_spell.rules.vocabulary import Effect


class ChangeHp(NamedTuple):
    hit: Hit

    def do(self, context: Context) -> None:
        change_hp(context, self.hit)


class Give(NamedTuple):
    """The unit gives itself a power, so no ward keeps it off."""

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


class Remember(NamedTuple):
    """A nature or a game keeps other numbers."""

    unit: Unit
    held: Held

    def do(self, context: Context) -> None:
        if self.unit.held(self.held.id) != self.held:
            self.unit.hold(self.held)
            context.emit(PowerChanged(self.unit.id, self.held))


class Wake(NamedTuple):
    """A nature is seen to work."""

    unit: Unit
    nature: str

    def do(self, context: Context) -> None:
        context.emit(
            NatureWoke(self.unit.id, self.nature, note_nature(context.run, self.unit.tag, self.nature))
        )


class ChangeMp(NamedTuple):
    unit: Unit
    change: int

    def do(self, context: Context) -> None:
        change_mp(context, self.unit, self.change, "nature")


class Intend(NamedTuple):
    """In place of what the monster intended."""

    monster: Monster
    intent: Intent

    def do(self, context: Context) -> None:
        self.monster.intent = self.intent
        context.emit(Intended(self.monster.id, self.intent))


class BreakChant(NamedTuple):
    unit: Unit

    def do(self, context: Context) -> None:
        break_chant(context, self.unit)


class Split(NamedTuple):
    """Half of the monster's HP leaves it, as another of its kind."""

    monster: Unit
    cause: str

    def do(self, context: Context) -> None:
        half = self.monster.hp // 2
        if half and join_battle(context, context.row(self.monster), half):
            change_hp(context, Hit(self.cause, self.monster, Formula(half), exact=True))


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
