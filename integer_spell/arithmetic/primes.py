"""Primality, and just enough factoring to classify any 64-bit integer quickly."""

from collections.abc import Iterator
from functools import cache
from itertools import takewhile
from math import isqrt

import numpy as np
from numpy.typing import NDArray

# Miller-Rabin with these twelve bases is exact for every 64-bit integer.
_WITNESSES = (2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37)
# The first four are enough below this.
_LEAST_TO_FOOL_FOUR = 3_215_031_751
_SMALL = 1 << 10
_CUBE_ROOT_OF_RANGE = 1 << 21
_BATCH = 4096
_HART_TRIES = 64 * _BATCH
_SLACK = 0.01


@cache
def primes_below(limit: int) -> NDArray[np.uint32]:
    odd_is_prime = np.ones(limit // 2, dtype=bool)
    for odd in range(3, isqrt(limit) + 1, 2):
        if odd_is_prime[odd // 2]:
            odd_is_prime[odd * odd // 2 :: odd] = False
    primes = np.flatnonzero(odd_is_prime).astype(np.uint32) * np.uint32(2) + np.uint32(1)
    primes[0] = 2
    return primes


@cache
def _small_primes() -> dict[int, None]:
    """In order, and quick to look up."""
    return dict.fromkeys(primes_below(_SMALL).tolist())


def is_prime(n: int) -> bool:
    if n < _SMALL:
        return n in _small_primes()
    for witness in _WITNESSES:
        if n % witness == 0:
            return False
    twos = ((n - 1) & (1 - n)).bit_length() - 1
    for witness in _WITNESSES[:4] if n < _LEAST_TO_FOOL_FOUR else _WITNESSES:
        residue = pow(witness, (n - 1) >> twos, n)
        if residue == 1:
            continue
        for _ in range(twos):
            if residue == n - 1:
                break
            residue = residue * residue % n
        else:
            return False
    return True


def divide_out(n: int, limit: int) -> tuple[list[int], int]:
    """The prime factors of n up to `limit` (at most 2^21), with repeats, and what is left of n."""
    factors = []
    for prime in _primes_dividing(n, limit):
        while n % prime == 0:
            factors.append(prime)
            n //= prime
    return factors, n


def _primes_dividing(n: int, limit: int) -> list[int]:
    if limit < _SMALL:
        return [prime for prime in takewhile(limit.__ge__, _small_primes()) if n % prime == 0]
    primes = primes_below(_CUBE_ROOT_OF_RANGE)
    primes = primes[: primes.searchsorted(np.uint32(limit), side="right")]
    batches = (primes[first : first + _BATCH] for first in range(0, len(primes), _BATCH))
    return [prime for batch in batches for prime in batch[np.uint64(n) % batch == 0].tolist()]


def prime_factors(n: int) -> list[int]:
    """Of a positive n, with repeats, from the least."""
    factors, rest = divide_out(n, int(n ** (1 / 3)) + 1)
    if rest > 1:
        factors += [rest] if is_prime(rest) else two_factors(rest)
    return sorted(factors)


def small_factors(n: int) -> list[int]:
    """The factors of |n|, with repeats, for sigils and chords. The last may be a large composite."""
    if n == 0:
        return []
    factors, rest = divide_out(abs(n), _SMALL - 1)
    return [*factors, rest] if rest > 1 else factors


def distinct_prime_count_is(n: int, wanted: int) -> bool:
    """Whether n is the product of exactly `wanted` different primes."""
    if wanted <= 1:
        return is_prime(n) if wanted == 1 else n == 1
    if n < 2:
        return False
    # The least of k factors is at most the k-th root. Two need only the cube root:
    # a number with no factor up to there is a prime or the product of two.
    found, rest = divide_out(n, int(n ** (1 / max(wanted, 3))) + 1)
    if not found:
        return wanted == 2 and not is_prime(n) and isqrt(n) ** 2 != n
    if len(set(found)) < len(found) or len(found) > wanted:
        return False
    return distinct_prime_count_is(rest, wanted - len(found))


def two_factors(n: int) -> list[int]:
    """Split a product of two primes, each above its cube root.

    For some multiplier m, a square just above m * n exceeds it by another square, and that
    difference of squares shares a factor with n. Whole batches of multipliers are tried at once.
    """
    if isqrt(n) ** 2 == n:
        return [isqrt(n)] * 2
    for multipliers, step in _squares_to_try(n):
        # The slack keeps a rounding error from stepping over the square that is wanted.
        roots = np.ceil(np.sqrt(multipliers * float(n)) - _SLACK).astype(np.int64) + step
        # Both products wrap round 2^64, but their difference is small and comes out exact.
        excess = roots * roots - multipliers * np.int64(n)
        excess_roots = np.rint(np.sqrt(np.abs(excess))).astype(np.int64)
        hits = excess_roots * excess_roots == excess
        for factor in np.gcd(roots[hits] - excess_roots[hits], np.int64(n)).tolist():
            if 1 < factor < n:
                return [factor, n // factor]
    raise ValueError(f"{n} is not a product of two primes above its cube root")


def _squares_to_try(n: int) -> Iterator[tuple[NDArray[np.int64], int]]:
    """Batches of multipliers, each with how many squares past the first to look."""

    def batches(count: int, times: int, step: int = 0) -> Iterator[tuple[NDArray[np.int64], int]]:
        for first in range(1, count + 1, _BATCH):
            yield np.arange(first, min(first + _BATCH, count + 1), dtype=np.int64) * times, step

    # Hart's multipliers, rich in small factors, mostly succeed at once. They fail when the ratio
    # of the two primes is close to a simple fraction.
    yield from batches(_HART_TRIES, 480)
    # Lehman's cannot fail: some 4k with k up to n^(1/3) works within n^(1/6) / (4 * sqrt(k)) steps.
    widest = n ** (1 / 6) / 4
    for step in range(int(widest) + 1, 0, -1):
        yield from batches(int((widest / (step - 2 * _SLACK)) ** 2) + 1, 4, step)
    yield from batches(int(n ** (1 / 3)) + 1, 4)
