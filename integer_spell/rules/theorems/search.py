"""Looks for integers that meet several needs, as the apprentice does and as a lectern must."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from integer_spell.arithmetic.conditions import Condition, Requirement
from integer_spell.arithmetic.sieve import BLOCKS, least_solution, solutions
from integer_spell.rules.engine.context import Context
from integer_spell.rules.engine.law import REWIND
from integer_spell.rules.state.theorems import Theorem
from integer_spell.rules.theorems.conditions import Need, lasting_requirement

_ODD, _EVEN = Condition("odd"), Condition("even")
# The sieve cannot answer a need's own test, so that is tried on this many of the integers that it leaves.
MOST_TESTED = 20_000


def requirement_of(needs: Iterable[Need]) -> Requirement:
    """Odd, since that is what hurts, unless a need rules it out by itself."""
    conditions = tuple(dict.fromkeys(condition for need in needs for condition in need.requirement))
    is_even = any(
        each == _EVEN or (each.kind in ("exactly", "ends_with") and each.numbers[0] % 2 == 0)
        for each in conditions
    )
    return conditions if is_even or _ODD in conditions else (_ODD, *conditions)


def integers_for(
    needs: Sequence[Need], blocks: range = BLOCKS, most_tested: int = MOST_TESTED
) -> Iterator[int]:
    """From the least in size, the positive before the negative."""
    signs = (-1,) if any(need.negative for need in needs) else (1, -1)
    tests = [need.test for need in needs if need.test]
    for size in islice(solutions(requirement_of(needs), blocks), most_tested):
        for integer in (sign * size for sign in signs):
            if integer != REWIND and all(test(integer) for test in tests):
                yield integer


class Fit(NamedTuple):
    """How an offered theorem goes with those that are held."""

    # Those that ask something lasting of the integer, if it does too.
    beside: tuple[Theorem, ...]
    # Those of them that no integer meets together with it.
    clashes: tuple[Theorem, ...]
    # The least integer that meets it and all the others, if there is one below a million.
    least: int | None


def least_meeting(context: Context, theorems: Iterable[Theorem]) -> int | None:
    """Of their lasting conditions."""
    rows = context.content.theorems
    return least_solution(requirement_of(Need(lasting_requirement(rows[each.id], each)) for each in theorems))


def is_lasting(context: Context, theorem: Theorem) -> bool:
    return bool(lasting_requirement(context.content.theorems[theorem.id], theorem))


def fit_of(context: Context, offered: Theorem, held: Sequence[Theorem]) -> Fit:
    if not is_lasting(context, offered):
        return Fit((), (), None)
    beside = tuple(each for each in held if is_lasting(context, each))
    least = least_meeting(context, (*beside, offered))
    clashes = () if least else tuple(each for each in beside if not least_meeting(context, (each, offered)))
    return Fit(beside, clashes, least)
