"""When a theorem holds: of an integer alone, or of the moment in which it is cast."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from integer_spell.arithmetic.conditions import (
    CONDITION_KINDS,
    Condition,
    Requirement,
    meets,
    reversed_digits,
)
from integer_spell.arithmetic.entry import HIGHEST
from integer_spell.rules.engine.casting import magic_of
from integer_spell.rules.engine.context import Context
from integer_spell.rules.engine.counters import announced_integer, counterable_integer, counters, round_number
from integer_spell.rules.engine.focus import half_focus
from integer_spell.rules.engine.links import chain_finished_by
from integer_spell.rules.engine.natures import is_silenced
from integer_spell.rules.engine.powers import statuses_of
from integer_spell.rules.state.theorems import Theorem
from integer_spell.rules.state.units import Hero, Monster, Unit
from integer_spell.rules.tables.theorems import TheoremRow
from integer_spell.rules.vocabulary import Effect

# The `when` of theorems that are not about a spell.
GUARD, INSCRIPTION = "guard", "inscription"
CHAIN = "chain"


class Moment(NamedTuple):
    """All that a condition can ask about a spell, but for its integer."""

    context: Context
    caster: Hero
    # None before one is chosen.
    target: Unit | None = None
    strength: int = 0
    chanted: bool = False
    # The effect that its slot was tempered with.
    kept: Effect = ""
    adopted: bool = False
    # In MP, before any theorem's price. With 0, its strength.
    cost: int = 0


# The same few hundred integers are tried against the same theorems on every turn.
_meets = lru_cache(maxsize=4096)(meets)


class Need(NamedTuple):
    """What a condition asks of the integer just now. The sieve can answer all but `test`."""

    requirement: Requirement = ()
    negative: bool = False
    test: Callable[[int], bool] | None = None
    # What `test` implies of the size of a positive integer, and of a negative one.
    by_sign: tuple[Requirement, Requirement] = ((), ())

    def is_met_by(self, integer: int) -> bool:
        if self.negative and integer >= 0:
            return False
        if self.requirement and not _meets(self.requirement, integer):
            return False
        return self.test is None or self.test(integer)


ANY = Need()


@lru_cache(maxsize=256)
def _asking(kind: str, *numbers: int) -> Need:
    return Need((Condition(kind, numbers),))


def _of_last(need: Callable[[int], Need | None]) -> Callable[[Moment], Need | None]:
    """Given the size of the last integer that either of the pair cast."""
    return lambda moment: (
        None if (last := moment.caster.last_heard) is None else need(min(abs(last), HIGHEST))
    )


def _of_foe(need: Callable[[Moment, Unit], Need | None]) -> Callable[[Moment], Need | None]:
    def ask(moment: Moment) -> Need | None:
        foe = moment.target
        return need(moment, foe) if foe and foe.side == "monsters" and not foe.down else None

    return ask


def _if(holds: Callable[[Moment], object]) -> Callable[[Moment], Need | None]:
    return lambda moment: ANY if holds(moment) else None


def _reversed(last: int) -> Need | None:
    """A palindrome would be its own reverse for ever."""
    turned = reversed_digits(last)
    return _asking("exactly", turned) if turned != last and turned <= HIGHEST else None


def _partners_negative(moment: Moment) -> Need | None:
    others = (hero.last_cast for hero in moment.context.run.party.heroes if hero.id != moment.caster.id)
    theirs = next(others, None)
    if not theirs or abs(theirs) > HIGHEST:
        return None
    return Need((Condition("exactly", (abs(theirs),)),), negative=theirs > 0, test=lambda n: n == -theirs)


def _round(moment: Moment) -> int:
    return moment.context.run.battle.round if moment.context.run.battle else 0


def _counter(moment: Moment, foe: Unit) -> Need | None:
    against = counterable_integer(moment.context, foe)
    if against is None or moment.chanted or 0 < moment.strength < half_focus(moment.context, moment.caster):
        return None
    return counter_need(against)


def counter_need(against: int) -> Need:
    step = round_number(against)
    positive, negative = ((Condition("remainder", (left % step, step)),) for left in (-against, against))
    parity = Condition("odd" if against % 2 else "even")
    return Need((parity,), test=lambda n: counters(n, against), by_sign=(positive, negative))


def _chain(moment: Moment, foe: Unit) -> Need | None:
    context, first = moment.context, moment.context.run.battle and moment.context.battle.link
    if not first or first.target != foe.id or moment.chanted:
        return None

    def finishes(integer: int) -> bool:
        tags = ("spell", *magic_of(context, integer, moment.kept).effects)
        return chain_finished_by(context, foe, tags) is not None

    return Need(test=finishes)


def _means_to_cast(moment: Moment, foe: Unit) -> Need | None:
    is_countered = isinstance(foe, Monster) and foe.intent and foe.intent.cancelled_by
    return None if is_countered or announced_integer(foe) is None else ANY


def _is_afflicted(moment: Moment, foe: Unit) -> Need | None:
    return ANY if any(row.kind != "buff" for row, _ in statuses_of(moment.context.content, foe)) else None


# Each gives None if no integer could meet it just now.
MOMENTS: dict[str, Callable[[Moment], Need | None]] = {
    "always": lambda moment: ANY,
    "never": lambda moment: None,
    "negative": lambda moment: Need(negative=True),
    "larger": _of_last(lambda last: _asking("above", last)),
    "smaller": _of_last(lambda last: _asking("between", 0, last - 1) if last else None),
    "repeated": _of_last(lambda last: _asking("exactly", last)),
    "reversed": _of_last(_reversed),
    "follows": _of_last(lambda last: _asking("starts_with", last % 10) if last % 10 else None),
    "partners_negative": _partners_negative,
    "round_digit": lambda moment: _asking("has_digit", _round(moment) % 10) if _round(moment) else None,
    "first_round": _if(lambda moment: _round(moment) == 1),
    "undiscovered": lambda moment: Need(test=lambda n: not moment.context.run.book.known(n)),
    "wounded": _if(lambda moment: moment.caster.is_halved),
    "tempered": _if(lambda moment: moment.kept),
    "adopted": _if(lambda moment: moment.adopted),
    "chanted": _if(lambda moment: moment.chanted),
    "quick": _if(lambda moment: not moment.chanted),
    "divides_hp": _of_foe(lambda moment, foe: _asking("divides", foe.hp) if foe.hp <= HIGHEST else None),
    "hp_digit": _of_foe(lambda moment, foe: _asking("ends_with", foe.hp % 10)),
    "against_spell": _of_foe(_means_to_cast),
    "afflicted": _of_foe(_is_afflicted),
    "counter": _of_foe(_counter),
    "ward": _of_foe(lambda moment, foe: Need(foe.ward) if foe.ward else None),
    CHAIN: _of_foe(_chain),
    GUARD: lambda moment: None,
    INSCRIPTION: lambda moment: None,
}
# Met once that many other theorems are, and by a spell that has the row's `effect`.
CROWDED, HAS_EFFECT = "crowded", "has_effect"
WHENS = (*CONDITION_KINDS, *MOMENTS, CROWDED, HAS_EFFECT)


def lasting_requirement(row: TheoremRow, theorem: Theorem) -> Requirement:
    """What it asks of the integer at any moment. Empty if it is about anything else."""
    return _lasting_need(row, theorem).requirement if row.when in CONDITION_KINDS else ()


def _lasting_need(row: TheoremRow, theorem: Theorem) -> Need:
    return _need(row.least, row.when, theorem.number if row.rolls else None, row.divisor or None)


@lru_cache(maxsize=256)
def _need(least: int, kind: str, *numbers: int | None) -> Need:
    condition = Condition(kind, tuple(number for number in numbers if number is not None))
    return Need((Condition("above", (least - 1,)), condition) if least else (condition,))


def spares_the_pair(moment: Moment, theorem: Theorem) -> bool:
    """With most theorems firing on them, one turn would heal any wound.

    One that asks for an even integer is for that, and focus is settled before there is a target.
    """
    if moment.target is None or moment.target.side != "party":
        return False
    row = moment.context.content.theorems[theorem.id]
    return row.when != "even" and row.reward != "focus"


def can_fire(moment: Moment, theorem: Theorem) -> bool:
    return not (spares_the_pair(moment, theorem) or is_silenced(moment.context, theorem))


def need_of(moment: Moment, theorem: Theorem) -> Need | None:
    """None if no integer could meet it just now, or if that depends on the other theorems."""
    row = moment.context.content.theorems[theorem.id]
    if not can_fire(moment, theorem):
        return None
    if row.when == HAS_EFFECT:
        return Need(test=lambda n: row.effect in magic_of(moment.context, n, moment.kept).effects)
    if row.when in MOMENTS:
        return MOMENTS[row.when](moment)
    return None if row.when == CROWDED else _lasting_need(row, theorem)
