"""Patterns in an integer's digits and bits. Each needs enough digits to be one, or 7 would have them all."""

from collections.abc import Callable
from itertools import pairwise

from integer_spell.arithmetic.primes import distinct_prime_count_is, is_prime


def _digits(n: int) -> list[int]:
    return [int(digit) for digit in str(n)]


def _each_pair(least: int, holds: Callable[[int, int], bool]) -> Callable[[int], bool]:
    return lambda n: n >= least and all(holds(left, right) for left, right in pairwise(_digits(n)))


PATTERNS: dict[str, Callable[[int], bool]] = {
    "rising": _each_pair(100, lambda left, right: left < right),
    "falling": _each_pair(100, lambda left, right: left > right),
    "zigzag": _each_pair(100, lambda left, right: left % 2 != right % 2),
    "all_odd": _each_pair(100, lambda left, right: left % 2 == right % 2 == 1),
    "twin_digits": lambda n: any(left == right for left, right in pairwise(str(n))),
    "distinct_digits": lambda n: n >= 1000 and len(set(str(n))) == len(str(n)),
    "same_ends": lambda n: n >= 100 and str(n)[0] == str(n)[-1],
    "harshad": lambda n: n >= 10 and n % sum(_digits(n)) == 0,
    "two_primes": lambda n: distinct_prime_count_is(n, 2),
    "twin_prime": lambda n: is_prime(n) and (is_prime(n - 2) or (n + 2 < 1 << 63 and is_prime(n + 2))),
    "lonely_bits": lambda n: n >= 16 and not n & n >> 1,
    "full_bits": lambda n: n >= 7 and not n & (n + 1),
    "bit_palindrome": lambda n: n >= 16 and f"{n:b}" == f"{n:b}"[::-1],
}
