"""The one vocabulary of conditions that laws, wards, rune doors and theorems share.

Written as text, a condition is its kind and then its numbers: "prime", "remainder 3 7",
"between 40 60". They are joined by "and", "or", "not" and brackets. All look at |n|, but for
"negative", "positive" and "exactly" with a negative number.
"""

import re
from collections.abc import Callable, Iterable, Iterator
from difflib import get_close_matches
from functools import lru_cache
from itertools import islice
from math import prod

from msgspec import Struct

from integer_spell.arithmetic.classes import LARGEST, NUMBER_CLASSES
from integer_spell.arithmetic.logic import Expression, Joined, read_expression, written

# Of those that a requirement joins by "and".
MOST_CONDITIONS = 4
_SOME = 100
_FEW = 5
# Past the small answers, this many integers are tried near the numbers that a requirement names.
_MOST_TRIED_NEARBY = 4000
# Beyond this, testing so many would be slow.
_NEARBY_BELOW = 10**9


def digits_of(n: int) -> list[int]:
    return [int(digit) for digit in str(abs(n))]


def reversed_digits(n: int) -> int:
    return int(str(abs(n))[::-1])


# Each kind with the least value of each of its numbers, and its test.
_WITH_NUMBERS: dict[str, tuple[tuple[int, ...], Callable[..., bool]]] = {
    "exactly": ((1 - LARGEST,), lambda n, value: n == value),
    "multiple_of": ((1,), lambda n, base: n % base == 0),
    "remainder": ((0, 2), lambda n, left, divisor: n % divisor == left),
    "between": ((0, 0), lambda n, low, high: low <= n <= high),
    "digit_sum": ((1,), lambda n, total: sum(digits_of(n)) == total),
    "digit_product": ((0,), lambda n, total: prod(digits_of(n)) == total),
    "digit_count": ((1,), lambda n, length: len(str(n)) == length),
    "ends_with": ((0,), lambda n, tail: str(n).endswith(str(tail))),
    "starts_with": ((1,), lambda n, head: n >= 10 and str(n).startswith(str(head))),
    "lacks_digit": ((0,), lambda n, digit: str(digit) not in str(n)),
    "above": ((0,), lambda n, bound: n > bound),
    "divides": ((1,), lambda n, whole: n > 1 and whole % n == 0),
    "has_digit": ((0,), lambda n, digit: str(digit) in str(n)),
    "factor_of": ((4,), lambda n, whole: 1 < n < whole and whole % n == 0),
    "one_bits": ((1,), lambda n, ones: n.bit_count() == ones),
}
# Those that look only at an integer's size. Laws, theorems and rolled wards are made of these.
CONDITION_KINDS: tuple[str, ...] = (*NUMBER_CLASSES, *_WITH_NUMBERS)
_SIGNS: dict[str, Callable[[int], bool]] = {"negative": lambda n: n < 0, "positive": lambda n: n > 0}


class Condition(Struct, frozen=True, array_like=True, cache_hash=True):
    """A compound one, such as "prime or not odd", has all its text as its kind, and no numbers."""

    kind: str
    numbers: tuple[int, ...] = ()

    def __post_init__(self) -> None:
        if self.kind not in CONDITION_KINDS and self.kind not in _SIGNS and not self.parts:
            near = get_close_matches(self.kind[:40], (*CONDITION_KINDS, *_SIGNS), 1, 0)[0]
            raise ValueError(f"unknown condition {self.kind[:40]!r}; the nearest is {near!r}")
        least = _WITH_NUMBERS[self.kind][0] if self.kind in _WITH_NUMBERS else ()
        if len(self.numbers) != len(least):
            raise ValueError(f"{self.kind!r} takes {len(least)} number(s), not {len(self.numbers)}")
        for number, lowest in zip(self.numbers, least, strict=True):
            if not lowest <= number < LARGEST:
                raise ValueError(f"{self.kind!r} needs a number from {lowest} to 2^63 - 1, not {number}")

    @property
    def word(self) -> str:
        """The "and", "or" or "not" of a compound one. Otherwise empty."""
        return _taken_apart(self.kind)[0] if " " in self.kind else ""

    @property
    def parts(self) -> "tuple[Condition, ...]":
        return _taken_apart(self.kind)[1] if " " in self.kind else ()

    @property
    def is_signed(self) -> bool:
        """Whether it can tell n from -n."""
        if self.numbers:
            return self.numbers[0] < 0
        return any(part.is_signed for part in parts) if (parts := self.parts) else self.kind in _SIGNS

    def holds(self, n: int) -> bool:
        if self.numbers:
            return _WITH_NUMBERS[self.kind][1](n if self.numbers[0] < 0 else abs(n), *self.numbers)
        if self.kind in NUMBER_CLASSES:
            return NUMBER_CLASSES[self.kind](abs(n))
        if self.kind in _SIGNS:
            return _SIGNS[self.kind](n)
        word, parts = _taken_apart(self.kind)
        return meets(parts, n) if word == "and" else any(part.holds(n) for part in parts) == (word == "or")

    def __str__(self) -> str:
        return " ".join([self.kind, *map(str, self.numbers)])


Requirement = tuple[Condition, ...]


@lru_cache(maxsize=256)
def minds_the_sign(requirement: Requirement) -> bool:
    return any(condition.is_signed for condition in requirement)


def unmet_by(requirement: Iterable[Condition], n: int) -> Requirement:
    return tuple(condition for condition in requirement if not condition.holds(n))


def meets(requirement: Iterable[Condition], n: int) -> bool:
    for condition in requirement:  # noqa: SIM110 - a generator is slower, and this is asked often
        if not condition.holds(n):
            return False
    return True


def parse_requirement(text: str) -> Requirement:
    """Read "(prime or square) and between 40 60". Raises ValueError, with the cause, on anything else."""
    whole = read_expression(text)
    parts = whole.parts if isinstance(whole, Joined) and whole.word == "and" else (whole,)
    if len(parts) > MOST_CONDITIONS:
        raise ValueError(f"at most {MOST_CONDITIONS} conditions can be joined by 'and', not {len(parts)}")
    return tuple(map(_condition_of, parts))


def _condition_of(expression: Expression) -> Condition:
    if isinstance(expression, Joined):
        return Condition(written(expression))
    kind, *words = expression.split()
    for word in words:
        if not re.fullmatch(r"[-−]?[0-9]{1,19}", word):
            raise ValueError(f"{word[:40]!r} in condition {kind[:40]!r} is not a whole number")
    return Condition(kind, tuple(int(word.replace("−", "-")) for word in words))


@lru_cache(maxsize=1024)
def _taken_apart(kind: str) -> tuple[str, Requirement]:
    whole = read_expression(kind)
    return (whole.word, tuple(map(_condition_of, whole.parts))) if isinstance(whole, Joined) else ("", ())


def format_requirement(requirement: Requirement) -> str:
    several = len(requirement) > 1
    return " and ".join(f"({each})" if several and each.word == "or" else str(each) for each in requirement)


def simple_parts(requirement: Requirement) -> Iterator[Condition]:
    for condition in requirement:
        yield from simple_parts(condition.parts) if condition.parts else (condition,)


def answers_among(requirement: Requirement, candidates: range) -> Iterator[int]:
    """The candidates, none of them negative, that meet the requirement. Lazy, and quicker than `meets`."""
    found = iter(candidates)
    for condition in requirement:
        found = filter(_test_of(condition), found)
    return found


def _test_of(condition: Condition) -> Callable[[int], bool]:
    if not condition.numbers:
        return NUMBER_CLASSES.get(condition.kind, condition.holds)
    test, numbers = _WITH_NUMBERS[condition.kind][1], condition.numbers
    return lambda n: test(n, *numbers)


@lru_cache(maxsize=512)
def answers(requirement: Requirement, below: int = 10_000) -> tuple[int, ...]:
    """Every positive integer under `below` that meets the requirement."""
    return tuple(answers_among(requirement, range(1, below)))


@lru_cache(maxsize=64)
def some_answers(requirement: Requirement) -> tuple[int, ...]:
    """The first hundred: positive and under 10,000, or else negative, or else near the numbers it names."""
    if positive := tuple(islice(answers_among(requirement, range(1, 10_000)), _SOME)):
        return positive
    signs = (1, -1) if minds_the_sign(requirement) else (1,)
    negative = (n for n in range(-1, -10_000, -1) if meets(requirement, n))
    if -1 in signs and (found := tuple(islice(negative, _SOME))):
        return found
    nearby = dict.fromkeys(sign * n for n in _near_its_numbers(requirement) for sign in signs)
    return tuple(islice((n for n in nearby if meets(requirement, n)), _SOME))


@lru_cache(maxsize=256)
def odd_answers(requirement: Requirement) -> tuple[int, ...]:
    """The plainest few that would do damage."""
    small = tuple(islice(answers_among(requirement, range(1, 1000, 2)), _FEW))
    return small or tuple(n for n in some_answers(requirement) if n % 2)[:_FEW]


def _near_its_numbers(requirement: Requirement) -> Iterator[int]:
    named = {0}
    for each in simple_parts(requirement):
        is_a_length = each.kind == "digit_count" and each.numbers[0] < 20
        named |= {10 ** (each.numbers[0] - 1)} if is_a_length else set(map(abs, each.numbers))
    for number in sorted(named):
        width = _MOST_TRIED_NEARBY // len(named) if 0 < number < _NEARBY_BELOW else 3
        yield from range(number, min(number + width, LARGEST))


def measure_of(condition: Condition, integer: int) -> int:
    """What the condition counts in the integer, such as its digit sum. 0 if it counts nothing."""
    size, digits = abs(integer), digits_of(integer)
    measures: dict[str, Callable[[], int]] = {
        "remainder": lambda: size % condition.numbers[1],
        "multiple_of": lambda: size % condition.numbers[0],
        "digit_sum": lambda: sum(digits),
        "digit_product": lambda: prod(digits),
        "digit_count": lambda: len(digits),
        "one_bits": size.bit_count,
    }
    return measures.get(condition.kind, int)()
