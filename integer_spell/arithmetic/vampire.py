"""Vampire numbers: products of two half-length factors that use exactly their digits."""

from math import isqrt

import numpy as np

from integer_spell.arithmetic.primes import divide_out, is_prime

_SQUARES_TRIED = 4096


def fangs(n: int) -> tuple[int, int] | None:
    """The two factors that make n a vampire number, if it is one."""
    digits = sorted(str(n))
    # The factors share n's digits, so x * y = x + y (mod 9), which leaves only 0 and 4.
    if n <= 0 or len(digits) % 2 or n % 9 not in (0, 4):
        return None
    half = len(digits) // 2
    for small in sorted(_divisors(n, 10**half)):
        large = n // small
        if small > large:
            break
        if large < 10**half and (small % 10 or large % 10) and sorted(f"{small}{large}") == digits:
            return small, large
    return None


def _divisors(n: int, ceiling: int) -> set[int]:
    """The divisors of n below `ceiling`. None at all if a prime factor is too large for a fang."""
    factors, rest = divide_out(n, int(n ** (1 / 3)) + 1)
    if rest > 1:
        factors += [rest] if is_prime(rest) else _two_factors(rest)
    if max(factors) >= ceiling:
        return set()
    divisors = {1}
    for factor in factors:
        divisors |= {divisor * factor for divisor in divisors if divisor * factor < ceiling}
    return divisors


def _two_factors(n: int) -> list[int]:
    """Split a product of two primes, each above its cube root, by Hart's one-line method.

    For some multiplier m, the first square above m * n exceeds it by another square, and that
    difference of squares shares a factor with n. Whole batches of multipliers are tried at once.
    """
    if isqrt(n) ** 2 == n:
        return [isqrt(n)] * 2
    # Multipliers with many small factors succeed sooner.
    for first in range(1, 1 << 22, _SQUARES_TRIED):
        multipliers = np.arange(first, first + _SQUARES_TRIED, dtype=np.int64) * 480
        roots = np.ceil(np.sqrt(multipliers * float(n))).astype(np.int64)
        # Both products wrap round 2^64, but their difference is small and comes out exact.
        excess = roots * roots - multipliers * np.int64(n)
        excess_roots = np.rint(np.sqrt(np.abs(excess))).astype(np.int64)
        hits = excess_roots * excess_roots == excess
        for factor in np.gcd(roots[hits] - excess_roots[hits], np.int64(n)).tolist():
            if 1 < factor < n:
                return [factor, n // factor]
    least = next(odd for odd in range(2, isqrt(n) + 1) if n % odd == 0)
    return [least, n // least]
