"""Vampire numbers: products of two half-length factors that use exactly their digits."""

from collections import Counter
from math import isqrt

import numpy as np
from numpy.typing import NDArray

from integer_spell.arithmetic.primes import prime_factors

_FEW_ENOUGH_TO_TRY = 1000


def fangs(n: int) -> tuple[int, int] | None:
    """The two factors that make n a vampire number, if it is one."""
    # The factors share n's digits, so x * y = x + y (mod 9), which leaves only 0 and 4.
    if n <= 0 or n % 9 not in (0, 4) or len(digits := sorted(str(n))) % 2:
        return None
    for small in _lesser_factors(n, 10 ** (len(digits) // 2)):
        large = n // small
        if (small % 10 or large % 10) and sorted(f"{small}{large}") == digits:
            return small, large
    return None


def _lesser_factors(n: int, ceiling: int) -> list[int]:
    """Of the pairs below `ceiling` that could be fangs, from the least."""
    if ceiling <= _FEW_ENOUGH_TO_TRY:
        return [small for small in range(n // ceiling + 1, isqrt(n) + 1) if n % small == 0]
    smalls = _divisors(n, ceiling)
    larges = n // smalls
    # A smooth number has tens of thousands of divisors, and few need their digits sorted.
    hopeful = (smalls <= larges) & (larges < ceiling) & ((smalls + larges) % 9 == n % 9)
    return sorted(smalls[hopeful].tolist())


def _divisors(n: int, ceiling: int) -> NDArray[np.int64]:
    """The divisors of n below `ceiling`."""
    divisors = np.ones(1, dtype=np.int64)
    for factor, times in Counter(prime_factors(n)).items():
        divisors = np.outer(divisors, [factor**power for power in range(times + 1)]).ravel()
        divisors = divisors[divisors < ceiling]
    return divisors
