"""The one vocabulary of conditions that laws, wards, rune doors and theorems share.

Written as text, a condition is its kind and then its numbers: "prime", "remainder 3 7",
"between 40 60". Several that must hold together are joined by "and". All look at |n|.
"""

import re
from collections.abc import Callable, Iterable, Iterator
from difflib import get_close_matches
from functools import lru_cache
from math import prod

from msgspec import Struct

from integer_spell.arithmetic.classes import LARGEST, NUMBER_CLASSES

MOST_CONDITIONS = 4


def digits_of(n: int) -> list[int]:
    return [int(digit) for digit in str(abs(n))]


def reversed_digits(n: int) -> int:
    return int(str(abs(n))[::-1])


# Each kind with the least value of each of its numbers, and its test.
_WITH_NUMBERS: dict[str, tuple[tuple[int, ...], Callable[..., bool]]] = {
    "exactly": ((0,), lambda n, value: n == value),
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
CONDITION_KINDS: tuple[str, ...] = (*NUMBER_CLASSES, *_WITH_NUMBERS)


class Condition(Struct, frozen=True, array_like=True):
    kind: str
    numbers: tuple[int, ...] = ()

    def __post_init__(self) -> None:
        if self.kind not in CONDITION_KINDS:
            near = get_close_matches(self.kind, CONDITION_KINDS, 1, 0)[0]
            raise ValueError(f"unknown condition {self.kind[:40]!r}; the nearest is {near!r}")
        least = _WITH_NUMBERS[self.kind][0] if self.kind in _WITH_NUMBERS else ()
        if len(self.numbers) != len(least):
            raise ValueError(f"{self.kind!r} takes {len(least)} number(s), not {len(self.numbers)}")
        for number, lowest in zip(self.numbers, least, strict=True):
            if not lowest <= number < LARGEST:
                raise ValueError(f"{self.kind!r} needs a number from {lowest} to 2^63 - 1, not {number}")

    def holds(self, n: int) -> bool:
        if self.numbers:
            return _WITH_NUMBERS[self.kind][1](abs(n), *self.numbers)
        return NUMBER_CLASSES[self.kind](abs(n))

    def __str__(self) -> str:
        return " ".join([self.kind, *map(str, self.numbers)])


Requirement = tuple[Condition, ...]


def meets(requirement: Iterable[Condition], n: int) -> bool:
    for condition in requirement:  # noqa: SIM110 - a generator is slower, and this is asked often
        if not condition.holds(n):
            return False
    return True


def parse_requirement(text: str) -> Requirement:
    """Read "prime and between 40 60". Raises ValueError, with the cause, on anything else."""
    parts = re.split(r"\s+and\s+|&", text.strip().lower())
    if len(parts) > MOST_CONDITIONS:
        raise ValueError(f"at most {MOST_CONDITIONS} conditions can be joined, not {len(parts)}")
    return tuple(_parse_condition(part) for part in parts)


def _parse_condition(text: str) -> Condition:
    if not text.split():
        raise ValueError("a condition is empty")
    kind, *words = text.split()
    for word in words:
        if not re.fullmatch(r"[0-9]{1,19}", word):
            raise ValueError(f"{word[:40]!r} in condition {kind[:40]!r} is not a whole number")
    return Condition(kind, tuple(map(int, words)))


def format_requirement(requirement: Requirement) -> str:
    return " and ".join(map(str, requirement))


def answers_among(requirement: Requirement, candidates: range) -> Iterator[int]:
    """The candidates, none of them negative, that meet the requirement. Lazy, and quicker than `meets`."""
    found = iter(candidates)
    for condition in requirement:
        found = filter(_test_of(condition), found)
    return found


def _test_of(condition: Condition) -> Callable[[int], bool]:
    if not condition.numbers:
        return NUMBER_CLASSES[condition.kind]
    test, numbers = _WITH_NUMBERS[condition.kind][1], condition.numbers
    return lambda n: test(n, *numbers)


@lru_cache(maxsize=512)
def answers(requirement: Requirement, below: int = 10_000) -> tuple[int, ...]:
    """Every positive integer under `below` that meets the requirement."""
    return tuple(answers_among(requirement, range(1, below)))


def some_answers(requirement: Requirement) -> tuple[int, ...]:
    """Those under 10,000, or failing them one that the requirement itself names."""
    named = (number for condition in requirement for number in condition.numbers)
    return answers(requirement) or tuple(number for number in named if meets(requirement, number))
