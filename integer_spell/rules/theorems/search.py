"""Looks for integers that meet several needs, as the apprentice does and as a lectern must."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from heapq import merge
from itertools import chain, islice
from typing import NamedTuple

from integer_spell.arithmetic.conditions import Condition, Requirement, minds_the_sign
from integer_spell.arithmetic.sieve import BLOCKS, LIMIT, least_solution, solutions
from integer_spell.rules.engine.context import Context
from integer_spell.rules.engine.law import REWIND
from integer_spell.rules.state.theorems import Theorem
from integer_spell.rules.theorems.conditions import Need, lasting_requirement

_ODD, _EVEN = Condition("odd"), Condition("even")
# The sieve cannot answer a need's own test, so that is tried on this many of the integers that it leaves.
# A test that refuses so many refuses all: the rest only rule out what has been cast before.
MOST_TESTED = 20_000
# Conditions of the moment that no one spell can meet together.
_EXCLUSIVE = (
    {"chanted", "quick"}, {"chanted", "counter"}, {"chanted", "chain"}, {"larger", "smaller"},
    {"repeated", "larger"}, {"repeated", "smaller"}, {"repeated", "reversed"},
)  # fmt: skip


def requirement_of(needs: Iterable[Need]) -> Requirement:
    """Odd, since that is what hurts, unless a need rules it out by itself."""
    conditions = tuple(dict.fromkeys(condition for need in needs for condition in need.requirement))
    return conditions if any(map(_is_even, conditions)) or _ODD in conditions else (_ODD, *conditions)


def _is_even(condition: Condition) -> bool:
    settles_parity = condition.kind in ("even", "exactly", "ends_with", "multiple_of", "remainder")
    return settles_parity and not any(number % 2 for number in condition.numbers)


def integers_for(
    needs: Sequence[Need], blocks: range = BLOCKS, most_tested: int = MOST_TESTED
) -> Iterator[int]:
    """From the least in size, the positive before the negative."""
    signs = (-1,) if any(need.negative for need in needs) else (1, -1)
    tests, shared = [need.test for need in needs if need.test], requirement_of(needs)

    def of_sign(sign: int) -> Iterator[int]:
        own = (condition for need in needs for condition in need.by_sign[sign < 0])
        return (sign * size for size in islice(solutions((*shared, *own), blocks, sign), most_tested))

    candidates: Iterable[int]
    if minds_the_sign(shared) or any(any(need.by_sign) for need in needs):
        candidates = merge(*map(of_sign, signs), key=abs)
    else:  # One search serves both signs.
        candidates = (sign * size for size in of_sign(1) for sign in signs)
    return (n for n in candidates if n != REWIND and (not tests or all(test(n) for test in tests)))


def least_integer_for(needs: Sequence[Need]) -> int | None:
    """Odd if any is, and 1 or 0 only if nothing else will do. None if there is none below a million but 6."""
    trivial = (n for n in (1, -1, 0) if all(need.is_met_by(n) for need in needs))
    even = () if _EVEN in requirement_of(needs) else integers_for([*needs, Need((_EVEN,))])
    return next(chain(integers_for(needs), even, trivial), None)


def is_found_in(needs: Sequence[Need], block: int) -> bool:
    """Whether the search would end in that block. It leaves the sieve's masks ready for it."""
    blocks = range(block, block + 1)
    next(integers_for([*needs, Need((_EVEN,))], blocks), None)
    return next(integers_for(needs, blocks), None) is not None


class Fit(NamedTuple):
    """How an offered theorem goes with those that are held."""

    # Those that ask something lasting of the integer, if it does too.
    beside: tuple[Theorem, ...]
    # Those that no integer meets together with it, or else those whose moment excludes its own.
    clashes: tuple[Theorem, ...]
    # The least integer below a million that meets it and all the others: odd, unless one asks for even.
    least: int | None


def other_than(sizes: Collection[int]) -> tuple[Need, ...]:
    """With either sign."""
    return (Need(test=lambda n: abs(n) not in sizes),) if sizes else ()


def short_enough(context: Context) -> Need:
    """To meet a theorem."""
    return Need((Condition("between", (0, min(10**context.tuning.theorem_digits, LIMIT) - 1)),))


def least_meeting(context: Context, theorems: Iterable[Theorem]) -> int | None:
    """Of their lasting conditions."""
    rows = context.content.theorems
    needs = (Need(lasting_requirement(rows[each.id], each)) for each in theorems)
    return least_solution(requirement_of((short_enough(context), *needs)))


def is_lasting(context: Context, theorem: Theorem) -> bool:
    return bool(lasting_requirement(context.content.theorems[theorem.id], theorem))


def fit_of(context: Context, offered: Theorem, held: Sequence[Theorem]) -> Fit:
    if not is_lasting(context, offered):
        rows = context.content.theorems
        excluded = (each for each in held if {rows[offered.id].when, rows[each.id].when} in _EXCLUSIVE)
        return Fit((), tuple(excluded), None)
    beside = tuple(each for each in held if is_lasting(context, each))
    least = least_meeting(context, (*beside, offered))
    clashes = () if least else tuple(each for each in beside if not least_meeting(context, (each, offered)))
    return Fit(beside, clashes, least)
