"""Mechanics that keep harm off."""

from fractions import Fraction

from msgspec.structs import replace

from integer_spell.arithmetic.conditions import meets, odd_answers, unmet_by
from integer_spell.rules.engine.context import Context
from integer_spell.rules.engine.deeds import Announce, End, Give, Remember, ScoreWard, SetCount
from integer_spell.rules.engine.hits import Hit
from integer_spell.rules.engine.mechanic import Active, Deeds, Mechanic, Stage, at
from integer_spell.rules.formula import Formula
from integer_spell.rules.state.events.battle import WardBroken, WardHeld
from integer_spell.rules.state.run import LESSON_DEPTH
from integer_spell.rules.state.units import Monster, Unit
from integer_spell.rules.vocabulary import ELEMENTS, Element

_SPELLS = ("spell", "echo")


class Resist(Mechanic):
    """Adds `amount` to the resistance to `element`. Below 0 it is a weakness."""

    needs = ("element", "amount")

    def resistance(self, active: Active, total: Fraction, element: Element, healing: bool) -> Fraction:
        return total + active.power.amount if element == active.power.row.element else total


class Brace(Mechanic):
    """Resists each element as the guard command rolled, and struggles as void. It does not lessen healing.

    It lasts to the end of the round in which the bearer is attacked, which the count remembers.
    A monster whose blow meets it takes the status `gives`, if there is one.
    """

    def resistance(self, active: Active, total: Fraction, element: Element, healing: bool) -> Fraction:
        return total if healing else total + _rolled(active, element)

    @at(Stage.MULTIPLY)
    def size_received(self, active: Active, size: Formula, hit: Hit) -> Formula:
        return size.times("guard", 1 - _rolled(active, "void"), "void") if hit.cause == "struggle" else size

    def on_attacked(self, active: Active) -> Deeds:
        yield SetCount(active.bearer, active.power.id, 1)

    def on_hit(self, active: Active, hit: Hit) -> Deeds:
        if active.power.row.gives and hit.cause == "struggle" and isinstance(hit.source, Monster):
            yield Give(hit.source, active.power.row.gives)

    def on_round(self, active: Active) -> Deeds:
        if active.held.count:
            yield End(active.bearer, active.power.id)


def _rolled(active: Active, element: Element) -> Fraction:
    return Fraction(active.held.rolled[ELEMENTS.index(element)] if active.held.rolled else 0, 100)


class Shield(Mechanic):
    """Damage to the bearer is `amount` times as large. Above 1 it lays the bearer open."""

    needs = ("amount",)

    @at(Stage.MULTIPLY)
    def damage_taken(self, active: Active, damage: Formula, hit: Hit) -> Formula:
        return damage.times(active.power.id, active.power.amount)


class Inert(Mechanic):
    """Does nothing of its own: for a row that only bars, ends or leaves others."""


class UntilAction(Mechanic):
    """Ends when the bearer acts."""

    def on_act(self, active: Active) -> Deeds:
        yield End(active.bearer, active.power.id)


def through_ward(context: Context, share: Fraction) -> Fraction:
    """The share of damage that gets through at this depth. The lesson's ward is there to be answered."""
    is_thin = LESSON_DEPTH < context.run.depth <= context.tuning.thin_ward_depth
    return min(Fraction(1), share * context.tuning.thin_ward_factor) if is_thin else share


class Ward(Mechanic):
    """Lets the share `amount` of all damage through, and no status from the party.

    A damaging spell that meets its condition breaks it, and is `amount2` times as large. One that
    fails may crack it, and it then keeps its plainest answer on show.
    """

    kind = "ward"
    needs = ("amount", "amount2")

    def shields(self, active: Active, source: Unit) -> bool:
        return source.side == "party"

    @at(Stage.MULTIPLY)
    def damage_taken(self, active: Active, damage: Formula, hit: Hit) -> Formula:
        if hit.cause in _SPELLS and hit.integer is not None and meets(active.held.condition, hit.integer):
            return damage.times("ward_break", active.power.amount2)
        return damage.times("ward", through_ward(active.context, active.power.amount))

    def on_hit(self, active: Active, hit: Hit) -> Deeds:
        bearer = active.bearer
        if hit.cause not in _SPELLS or hit.integer is None or not isinstance(bearer, Monster):
            return
        by_party = hit.source is not None and hit.source.side == "party"
        unmet = unmet_by(active.held.condition, hit.integer)
        if not unmet and not hit.healing:
            yield End(bearer, active.power.id)
            yield Announce(WardBroken(bearer.id, hit.integer))
            if by_party:
                yield ScoreWard(bearer)
        elif by_party and hit.cause == "spell":
            yield Announce(WardHeld(bearer.id, hit.integer, unmet))
            if active.context.tuning.wards_crack:
                yield Remember(bearer, replace(active.held, rolled=odd_answers(active.held.condition)[:1]))
