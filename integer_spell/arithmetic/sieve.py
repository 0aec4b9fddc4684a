"""Finds the integers below a million that meet several conditions at once, with numpy.

It goes a block at a time, from the smallest, and keeps each condition's mask for each block that it has
sieved. Most searches end in the first block.
"""

from bisect import bisect_right
from collections.abc import Callable, Iterator
from functools import cache, cached_property, lru_cache, reduce
from itertools import filterfalse, takewhile
from math import isqrt
from typing import Any

import numpy as np
from numpy.typing import NDArray

from integer_spell.arithmetic.classes import fibonacci_numbers
from integer_spell.arithmetic.conditions import Condition, Requirement, meets, minds_the_sign
from integer_spell.arithmetic.primes import primes_below

LIMIT = 1_000_000
_EDGES = (1, 2048, 16_384, *range(65_536, LIMIT, 65_536), LIMIT)
BLOCKS = range(len(_EDGES) - 1)
_PLACES = 6
_BITS = 20

Numbers = NDArray[np.int32]
Mask = NDArray[np.bool_]


# Repeating digits takes a fraction of the time of dividing them out.
_THREE_DIGITS = np.array(
    [[n // 10**place % 10 if n >= 10**place else -1 for n in range(1000)] for place in range(3)],
    dtype=np.int8,
)


class _Block:
    def __init__(self, block: int) -> None:
        self.n: Numbers = np.arange(_EDGES[block], _EDGES[block + 1], dtype=np.int32)

    @cached_property
    def digits(self) -> NDArray[np.int8]:
        """A row for each place, the units first. -1 beyond a number's length."""
        first, last = int(self.n[0]), int(self.n[-1])
        thousands = _THREE_DIGITS[:, first // 1000 : last // 1000 + 1]
        low = np.tile(np.maximum(_THREE_DIGITS, 0), thousands.shape[1])
        if first < 1000:
            low[:, :1000] = _THREE_DIGITS
        return np.vstack([low, thousands.repeat(1000, axis=1)])[:, first % 1000 :][:, : len(self.n)]

    @cached_property
    def length(self) -> Any:
        return (self.digits >= 0).sum(axis=0, dtype=np.int8)

    @property
    def digit_sum(self) -> Any:
        return np.maximum(self.digits, 0).sum(axis=0, dtype=np.int32)

    @property
    def first_digit(self) -> Any:
        first = self.digits[0]
        for place in self.digits[1:]:
            first = np.where(place >= 0, place, first)
        return first

    def each_pair(self, holds: Callable[[Any, Any], Any]) -> Any:
        """Of neighbouring digits, left and right, in numbers of three digits or more."""
        left, right = self.digits[1:], self.digits[:-1]
        return (holds(left, right) | (left < 0)).all(axis=0) & (self.n >= 100)

    def leaving(self, left: int, divisor: int) -> Mask:
        """Striding takes a fraction of the time of dividing."""
        mask = np.zeros(len(self.n), dtype=bool)
        mask[(left - int(self.n[0])) % divisor :: divisor] = left < divisor
        return mask

    def dividing(self, whole: int) -> Any:
        """But for 1."""
        mask, within = np.zeros(len(self.n), dtype=bool), self.n[: max(0, whole + 1 - int(self.n[0]))]
        mask[: len(within)] = (np.int64(whole) % within == 0) & (within > 1)
        return mask

    def among(self, members: Any) -> Mask:
        """The members are in order."""
        members = np.asarray(members)
        first, last = members.searchsorted(np.array([self.n[0], self.n[-1] + 1], dtype=members.dtype))
        mask = np.zeros(len(self.n), dtype=bool)
        mask[members[first:last] - self.n[0]] = True
        return mask


@cache
def _palindromes(base: int, longest_half: int) -> Numbers:
    """Each is a first half with its mirror image, which may share the middle digit."""
    halves = [np.base_repr(half, base) for half in range(1, base**longest_half)]
    wholes = [int(half + half[::-1][shared:], base) for half in halves for shared in (0, 1)]
    return np.array(sorted(wholes), dtype=np.int32)


def _primes() -> Any:
    return primes_below(LIMIT + 4).view(np.int32)


def _twin_primes(block: _Block) -> Any:
    primes = _primes()
    elder = primes[1:][np.diff(primes) == 2]
    return block.among(elder) | block.among(elder - 2)


def _two_primes(block: _Block) -> Mask:
    primes, low, high = _primes(), int(block.n[0]), int(block.n[-1])
    smaller = primes[: primes.searchsorted(np.int32(isqrt(high)), side="right")]
    firsts = primes.searchsorted(np.maximum(smaller + 1, (low + smaller - 1) // smaller))
    lasts = primes.searchsorted(high // smaller + 1)
    mask = np.zeros(len(block.n), dtype=bool)
    for prime, first, last in zip(smaller.tolist(), firsts.tolist(), lasts.tolist(), strict=True):
        mask[prime * primes[first:last] - low] = True
    return mask


def _distinct_digits(block: _Block) -> Any:
    used = np.bitwise_or.reduce(
        np.where(block.digits >= 0, 1 << np.maximum(block.digits, 0).astype(np.int16), 0)
    )
    return (np.bitwise_count(used) == block.length) & (block.n >= 1000)


# Each must agree with its test in conditions.py. A kind that is not here is tested one integer at a time.
_MASKS: dict[str, Callable[..., Any]] = {
    "odd": lambda b: b.n & 1 == 1,
    "even": lambda b: b.n & 1 == 0,
    "exactly": lambda b, value: b.n == value,
    "above": lambda b, bound: b.n > bound,
    "between": lambda b, low, high: (b.n >= low) & (b.n <= high),
    "multiple_of": lambda b, base: b.leaving(0, base),
    "remainder": lambda b, left, divisor: b.leaving(left, divisor),
    "divides": lambda b, whole: b.dividing(whole),
    "factor_of": lambda b, whole: b.dividing(whole) & (b.n < whole),
    "prime": lambda b: b.among(_primes()),
    "twin_prime": _twin_primes,
    "two_primes": _two_primes,
    "square": lambda b: b.among(np.arange(1, 1000) ** 2),
    "cube": lambda b: b.among(np.arange(1, 101) ** 3),
    "triangular": lambda b: b.among(np.arange(1, 1414).cumsum()),
    "fibonacci": lambda b: b.among(list(takewhile(lambda n: n < LIMIT, fibonacci_numbers()))),
    "harshad": lambda b: (b.n % b.digit_sum == 0) & (b.n >= 10),
    "digit_sum": lambda b, total: b.digit_sum == total,
    "digit_product": lambda b, total: np.abs(b.digits).prod(axis=0, dtype=np.int32) == total,
    "digit_count": lambda b, length: b.length == length,
    "has_digit": lambda b, digit: (b.digits == digit).any(axis=0),
    "lacks_digit": lambda b, digit: (b.digits != digit).all(axis=0),
    "ends_with": lambda b, tail: b.leaving(tail, 10 ** len(str(tail))),
    "starts_with": lambda b, digit: (b.first_digit == digit) & (b.n >= 10),
    "same_ends": lambda b: (b.first_digit == b.digits[0]) & (b.n >= 100),
    "palindrome": lambda b: b.among(_palindromes(10, _PLACES // 2)) & (b.n >= 10),
    "rising": lambda b: b.each_pair(np.less),
    "falling": lambda b: b.each_pair(np.greater),
    "zigzag": lambda b: b.each_pair(lambda left, right: (left ^ right) & 1 == 1),
    "all_odd": lambda b: b.each_pair(lambda left, right: left & right & 1 == 1),
    "twin_digits": lambda b: ((b.digits[1:] == b.digits[:-1]) & (b.digits[1:] >= 0)).any(axis=0),
    "distinct_digits": _distinct_digits,
    "one_bits": lambda b, ones: np.bitwise_count(b.n) == ones,
    "power_of_two": lambda b: np.bitwise_count(b.n) == 1,
    "lonely_bits": lambda b: (b.n & b.n >> 1 == 0) & (b.n >= 16),
    "full_bits": lambda b: (b.n & (b.n + 1) == 0) & (b.n >= 7),
    "bit_palindrome": lambda b: b.among(_palindromes(2, _BITS // 2)) & (b.n >= 16),
}
# Their masks know only single digits, where the conditions take any run of them.
_OF_ONE_DIGIT = ("has_digit", "lacks_digit", "starts_with")

# These go first, since a few survivors are sooner tested one by one than sieved.
_SPARSE = (
    "exactly", "between", "divides", "factor_of", "square", "cube", "triangular", "fibonacci", "power_of_two",
    "full_bits", "digit_count", "palindrome", "bit_palindrome", "rising", "falling",
)  # fmt: skip
# One survivor in this many is few. The small blocks are sieved so often that their masks are worth making.
_FEW = 4096

_block = lru_cache(maxsize=3)(_Block)


def _has_mask(condition: Condition) -> bool:
    if condition.parts:
        return all(map(_has_mask, condition.parts))
    is_too_long = condition.kind in _OF_ONE_DIGIT and condition.numbers[0] > 9
    return condition.is_signed or (condition.kind in _MASKS and not is_too_long)


@lru_cache(maxsize=1024)
def _packed_mask(condition: Condition, block: int) -> NDArray[np.uint8]:
    """A bit for each integer, so that a full cache takes 8 MB at most."""
    return np.packbits(_MASKS[condition.kind](_block(block), *condition.numbers))


def _signed_mask(condition: Condition, block: int, sign: int) -> NDArray[np.uint8]:
    """Of the sizes that meet it when they have that sign."""
    if parts := [_signed_mask(part, block, sign) for part in condition.parts]:
        if condition.word == "not":
            return ~parts[0]
        return reduce(np.bitwise_or if condition.word == "or" else np.bitwise_and, parts)
    if not condition.is_signed:
        return _packed_mask(condition, block)
    sizes = _block(block).n
    if condition.numbers:
        return np.packbits(sizes * sign == condition.numbers[0])
    return np.packbits(np.full(len(sizes), condition.holds(sign)))


@lru_cache(maxsize=256)
def _divided(requirement: Requirement) -> tuple[Requirement, Requirement]:
    """The conditions that have a mask, in the order of sieving, and the rest."""
    masked = sorted(filter(_has_mask, requirement), key=lambda condition: condition.kind not in _SPARSE)
    return tuple(masked), tuple(filterfalse(_has_mask, requirement))


@lru_cache(maxsize=1024)
def _survivors(
    requirement: Requirement, block: int, sign: int
) -> tuple[NDArray[np.uint8] | None, Requirement]:
    """Their mask, or None if there are none, and the conditions that are still to be tested one by one."""
    size = _EDGES[block + 1] - _EDGES[block]
    packed = np.full(-(-size // 8), 255, dtype=np.uint8)
    masked, rest = _divided(requirement)
    for place, condition in enumerate(masked):
        packed &= _signed_mask(condition, block, sign)
        if (survivors := np.count_nonzero(packed)) == 0:
            return None, ()
        if survivors <= size // _FEW:
            return packed, rest + masked[place + 1 :]
    return packed, rest


def sieved(requirement: Requirement, block: int, sign: int = 1) -> Iterator[int]:
    """The sizes, in one block and in order, of the integers of that sign that meet the requirement."""
    packed, rest = _survivors(requirement, block, sign if minds_the_sign(requirement) else 1)
    if packed is None:
        return iter(())
    first, size = _EDGES[block], _EDGES[block + 1] - _EDGES[block]
    found = (first + int(at) for at in np.unpackbits(packed, count=size).view(bool).nonzero()[0])
    return (n for n in found if meets(rest, sign * n)) if rest else found


def solutions(requirement: Requirement, blocks: range = BLOCKS, sign: int = 1) -> Iterator[int]:
    """Their sizes, from the least. 1 is left out, since it meets conditions only by accident."""
    most = min((each.numbers[1] for each in requirement if each.kind == "between"), default=LIMIT)
    within = blocks[: max(0, bisect_right(_EDGES, most) - blocks.start)]
    return (n for block in within for n in sieved(requirement, block, sign) if n > 1)


@lru_cache(maxsize=4096)
def least_solution(requirement: Requirement) -> int | None:
    return next(solutions(requirement), None)


def forget_masks() -> None:
    """Free the caches, which take megabytes. A player's next floor asks for other masks."""
    for cached in (_block, _packed_mask, _survivors):
        cached.cache_clear()
