"""Vampire numbers: products of two half-length factors that use exactly their digits."""

from collections import Counter

import numpy as np
from numpy.typing import NDArray

from integer_spell.arithmetic.primes import prime_factors

_FEW_ENOUGH_TO_TRY = 1000


def fangs(n: int) -> tuple[int, int] | None:
    """The two factors that make n a vampire number, if it is one."""
    digits = sorted(str(n))
    # The factors share n's digits, so x * y = x + y (mod 9), which leaves only 0 and 4.
    if n <= 0 or len(digits) % 2 or n % 9 not in (0, 4):
        return None
    ceiling = 10 ** (len(digits) // 2)
    smalls = _divisors(n, ceiling)
    larges = n // smalls
    # A smooth number has tens of thousands of divisors, and few need their digits sorted.
    hopeful = (smalls <= larges) & (larges < ceiling) & ((smalls + larges) % 9 == n % 9)
    for small in np.sort(smalls[hopeful]).tolist():
        large = n // small
        if (small % 10 or large % 10) and sorted(f"{small}{large}") == digits:
            return small, large
    return None


def _divisors(n: int, ceiling: int) -> NDArray[np.int64]:
    """The divisors of n below `ceiling`."""
    if ceiling <= _FEW_ENOUGH_TO_TRY:
        tried = np.arange(1, ceiling, dtype=np.int64)
        return tried[n % tried == 0]
    divisors = np.ones(1, dtype=np.int64)
    for factor, times in Counter(prime_factors(n)).items():
        divisors = np.outer(divisors, [factor**power for power in range(times + 1)]).ravel()
        divisors = divisors[divisors < ceiling]
    return divisors
