"""Named classes of numbers. Each test takes a non-negative integer of at most 2^63."""

from collections.abc import Callable, Iterator
from functools import cache
from math import comb, isqrt

from integer_spell.arithmetic.patterns import PATTERNS
from integer_spell.arithmetic.primes import distinct_prime_count_is, is_prime
from integer_spell.arithmetic.vampire import fangs

LARGEST = 1 << 63
_UPSIDE_DOWN = str.maketrans("01689", "01986", "23457")
# Every perfect number in range is 2^(p-1) * (2^p - 1) with 2^p - 1 prime.
_PERFECT = frozenset((1 << p - 1) * ((1 << p) - 1) for p in (2, 3, 5, 7, 13, 17, 19, 31))


@cache
def leyland_numbers(sign: int) -> dict[int, tuple[int, int]]:
    """Each positive x^y + sign * y^x in range, with its x and y."""
    # Past 64, even 2^x is out of range, and x^y and y^x lie too far apart to cancel.
    pairs = ((x, y) for x in range(2, 66) for y in range(2, 66) if sign < 0 or y <= x)
    values = ((x**y + sign * y**x, (x, y)) for x, y in pairs)
    return {value: pair for value, pair in values if 0 < value <= LARGEST}


def fibonacci_numbers() -> Iterator[int]:
    last, following = 1, 2
    while True:
        yield last
        last, following = following, last + following


def pentatope_index(n: int) -> int | None:
    """The k for which n = C(k, 4)."""
    # 24n + 1 is the square of k^2 - 3k + 1.
    k = (3 + isqrt(5 + 4 * isqrt(24 * n + 1))) // 2
    return k if k >= 4 and comb(k, 4) == n else None


def is_square(n: int) -> bool:
    return isqrt(n) ** 2 == n


def is_strobogrammatic(n: int) -> bool:
    return str(n).translate(_UPSIDE_DOWN)[::-1] == str(n)


NUMBER_CLASSES: dict[str, Callable[[int], bool]] = {
    "leyland": lambda n: n in leyland_numbers(1),
    "leyland2": lambda n: n in leyland_numbers(-1),
    "vampire": lambda n: fangs(n) is not None,
    "strobogrammatic": is_strobogrammatic,
    "strobogrammatic_prime": lambda n: is_strobogrammatic(n) and is_prime(n),
    "four_primes": lambda n: distinct_prime_count_is(n, 4),
    "prime": is_prime,
    "pentatope": lambda n: pentatope_index(n) is not None,
    "square": is_square,
    "cube": lambda n: round(n ** (1 / 3)) ** 3 == n,
    "fibonacci": lambda n: is_square(5 * n * n + 4) or (n > 0 and is_square(5 * n * n - 4)),
    # One digit would make every small number a palindrome, which is no puzzle.
    "palindrome": lambda n: n > 9 and str(n) == str(n)[::-1],
    "triangular": lambda n: is_square(8 * n + 1),
    "perfect": lambda n: n in _PERFECT,
    "power_of_two": lambda n: n.bit_count() == 1,
    "odd": lambda n: n % 2 == 1,
    "even": lambda n: n % 2 == 0,
    **PATTERNS,
}
