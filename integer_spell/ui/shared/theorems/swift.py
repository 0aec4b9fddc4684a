"""Whether a spell would take no turn, and how near a counter is to that, by what the pair know."""

from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

from integer_spell.content.locale import Translator
from integer_spell.rules.engine.context import Context
from integer_spell.rules.engine.counters import (
    conditions_among,
    counterable_integer,
    is_swift_counter,
    would_counter,
)
from integer_spell.rules.engine.focus import half_focus
from integer_spell.rules.engine.natures import breaks_ward, interceptor, landing_integer
from integer_spell.rules.engine.questions import monsters_answering
from integer_spell.rules.state.units import Hero, Unit
from integer_spell.rules.theorems.conditions import Moment, Need, counter_need, need_of
from integer_spell.rules.theorems.planning import Planner
from integer_spell.rules.theorems.proving import is_swift_break, met_by, theorems_of
from integer_spell.storage.session import Session
from integer_spell.ui.shared.ideas import has_met

_POSITIVE, _NEGATIVE = Need(test=lambda n: n > 0), Need(negative=True)


class Swiftness(NamedTuple):
    keeps_turn: bool = False
    # Of a counter that falls short, where another would not: the theorems that it meets.
    met: int | None = None


class SwiftCounter(NamedTuple):
    # One that counters and meets enough theorems: a positive one, if any does.
    # None where a nature makes another integer of the spell, so that none is searched for.
    integer: int | None


def swiftness_of(moment: Moment, integer: int) -> Swiftness:
    """`moment` is one from `moment_for`. An undiscovered integer is taken by its parity."""
    masked, caster, foe = moment.context, moment.caster, moment.target
    if masked.run.battle is None or foe is None or foe.side == caster.side or foe.down or moment.chanted:
        return Swiftness()
    met, landed = met_by(moment, integer), landing_integer(masked, caster, integer, foe)
    if breaks_ward(masked, foe, landed) and is_swift_break(masked, met):
        return Swiftness(keeps_turn=True)
    if not would_counter(masked, caster, landed, moment.strength or half_focus(masked, caster), foe):
        return Swiftness()
    if is_swift_counter(masked, met):
        return Swiftness(keeps_turn=True)
    return Swiftness(met=conditions_among(masked, met) if may_counter_swiftly(masked, caster, foe) else None)


def told(session: Session, swiftness: Swiftness) -> Swiftness:
    """A newcomer hears nothing of a counter that falls short, until the card has come."""
    return swiftness if swiftness.keeps_turn or has_met(session, "swift") else Swiftness()


def swiftness_text(tr: Translator, context: Context, swiftness: Swiftness) -> str:
    """Such as "1 of 2 theorems". Empty if there is nothing to tell."""
    if swiftness.keeps_turn:
        return tr("battle.swift.again")
    enough = context.tuning.swift_counter_theorems
    return "" if swiftness.met is None else tr("battle.swift.progress", met=swiftness.met, enough=enough)


def may_counter_swiftly(masked: Context, hero: Hero, foe: Unit) -> bool:
    return swift_counter(masked, hero, foe) is not None


def swift_counter(masked: Context, hero: Hero, foe: Unit) -> SwiftCounter | None:
    """None if the hero has no way to counter the foe and keep the turn."""
    choices = list(_choices(masked, hero, foe))
    if not choices:
        return None
    if monsters_answering(masked, "read"):
        return SwiftCounter(None)
    planner, moment = Planner(masked, hero), Moment(masked, hero, foe)
    found = (
        integer
        for sign in (_POSITIVE, _NEGATIVE)
        for needs in choices
        for integer in planner.integers_to_aim_for(foe, (*needs, sign), most_needs=0)
    )
    return next((SwiftCounter(n) for n in found if is_swift_counter(masked, met_by(moment, n))), None)


def _choices(masked: Context, hero: Hero, foe: Unit) -> Iterator[tuple[Need, ...]]:
    """What the counter needs, with each set of just enough theorems that could fire now."""
    against, enough = counterable_integer(masked, foe), masked.tuning.swift_counter_theorems
    if against is not None and enough and not interceptor(masked, hero, foe):
        moment = Moment(masked, hero, foe)
        needs = {each: need for each in theorems_of(masked, hero) if (need := need_of(moment, each))}
        for chosen in combinations(needs, enough):
            if is_swift_counter(masked, chosen):
                yield counter_need(against), *(needs[each] for each in chosen)
