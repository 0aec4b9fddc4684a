"""Counters: a spell cancels another if their integers add up to a round number."""

from collections.abc import Iterable, Iterator
from itertools import count

from msgspec.structs import replace

from integer_spell.rules.engine.context import Context
from integer_spell.rules.engine.focus import half_focus
from integer_spell.rules.engine.holding import give_power, is_barred
from integer_spell.rules.engine.law import REWIND
from integer_spell.rules.engine.vitals import change_mp
from integer_spell.rules.state.events.battle import ChantBroken, Countered
from integer_spell.rules.state.theorems import Theorem
from integer_spell.rules.state.units import Monster, Unit
from integer_spell.rules.tables.powers import COUNTERING


def round_number(against: int) -> int:
    """What the sum must be a multiple of."""
    return 10 if abs(against) < 10 else 100


def counters(integer: int, against: int) -> bool:
    total = integer + against
    return total != 0 and total % round_number(against) == 0


def plain_counters(against: int) -> Iterator[int]:
    """The positive integers that counter it, from the least. 6 is left out, since it would rewind."""
    step = round_number(against)
    return (n for n in count(-against % step or step, step) if n != REWIND and counters(n, against))


def announced_integer(unit: Unit) -> int | None:
    """That of the spell that the unit chants or intends."""
    if unit.chant:
        return unit.chant.integer
    return unit.intent.integer if isinstance(unit, Monster) and unit.intent else None


def announced_spell(unit: Unit) -> tuple[int, int] | None:
    """Its integer and its strength."""
    if unit.chant:
        return unit.chant.integer, unit.chant.strength
    intent = unit.intent if isinstance(unit, Monster) else None
    return None if intent is None or intent.integer is None else (intent.integer, intent.size)


def counterable_integer(context: Context, unit: Unit) -> int | None:
    """The same, unless the unit cannot lose its next turn, or has lost it already."""
    integer, marks = announced_integer(unit), context.powers.given_by(COUNTERING)
    if unit.chant and unit.chant.unbreakable:
        return None
    if integer is None or unit.down or not marks or any(is_barred(context, unit, mark.id) for mark in marks):
        return None
    return None if isinstance(unit, Monster) and unit.intent and unit.intent.cancelled_by else integer


def would_counter(context: Context, caster: Unit, integer: int, strength: int, target: Unit) -> bool:
    against = counterable_integer(context, target) if caster.side != target.side else None
    return against is not None and counters(integer, against) and strength >= half_focus(context, caster)


def conditions_among(context: Context, theorems: Iterable[Theorem]) -> int:
    """Theorems that ask the same thing count as one, or a school could start with every counter free."""
    rows = context.content.theorems
    return len({(rows[each.id].when, each.number, rows[each.id].effect) for each in theorems})


def is_swift_counter(context: Context, met: Iterable[Theorem]) -> bool:
    """Whether a counter that meets these takes no turn."""
    return 0 < context.tuning.swift_counter_theorems <= conditions_among(context, met)


def counter(context: Context, integer: int, target: Unit, against: int, chanted: bool) -> None:
    """The spell has landed, and may have felled its target."""
    context.emit(Countered(target.id, integer, against, chanted))
    if target.down:
        return
    break_chant(context, target)
    for mark in context.powers.given_by(COUNTERING):
        if isinstance(target, Monster) and target.intent:
            target.intent = replace(target.intent, cancelled_by=mark.id)
        # The same spell may have stunned it, which costs it that same turn.
        if not is_barred(context, target, mark.id):
            give_power(context, target, target, mark)
        if mark.row.gives:
            give_power(context, target, target, context.powers[mark.row.gives])


def break_chant(context: Context, unit: Unit) -> None:
    if chant := unit.chant:
        unit.chant = None
        context.emit(ChantBroken(unit.id, chant.integer))
        if not (unit.down and unit.side == "monsters"):
            change_mp(context, unit, chant.cost // 2, "refund")
