"""Number classes, against the worked cases and against their plain definitions."""

import json
from itertools import count, takewhile
from math import comb, prod
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from integer_spell import generate_magic
from integer_spell.arithmetic.classes import LARGEST, NUMBER_CLASSES
from integer_spell.arithmetic.primes import is_prime, small_factors, two_factors
from integer_spell.arithmetic.vampire import fangs

CASES = Path(__file__).parents[1] / "cases" / "numbers"
MEMBERS = json.loads((CASES / "members.json").read_text())


def next_prime(n):
    return next(filter(is_prime, count(n)))


@pytest.mark.parametrize("name", ["small", "large"])
def test_the_standard_law_gives_every_worked_case(name):
    for case in json.loads((CASES / f"{name}.json").read_text()):
        magic = generate_magic(case["integer"])
        assert (sorted(magic.elements), sorted(magic.traits)) == (case["elements"], case["traits"]), case


@pytest.mark.parametrize("kind", [kind for kind in MEMBERS if kind in NUMBER_CLASSES])
def test_each_class_has_its_listed_members_and_no_others(kind):
    members, holds = MEMBERS[kind], NUMBER_CLASSES[kind]
    # Every integer to a million is tried by tests/benchmarks/classify.py.
    near = {member + step for member in members for step in (-9, -2, -1, 0, 1, 2, 9)}
    tried = sorted(n for n in {*range(1, 20_000), *near} if 0 < n <= members[-1])
    assert [n for n in tried if holds(n)] == members


def fibonacci():
    a, b = 1, 2
    while True:
        yield a
        a, b = b, a + b


@pytest.mark.parametrize(
    ("kind", "nth"),
    [
        ("square", lambda k: k * k),
        ("cube", lambda k: k**3),
        ("triangular", lambda k: k * (k + 1) // 2),
        ("pentatope", lambda k: comb(k + 3, 4)),
        ("power_of_two", lambda k: 2 ** min(k - 1, 64)),
    ],
)
def test_figurate_numbers_are_exact_from_1_to_the_top_of_the_range(kind, nth):
    holds = NUMBER_CLASSES[kind]
    assert list(filter(holds, range(1, 3000))) == list(takewhile(lambda n: n < 3000, map(nth, count(1))))
    top = 0
    for bit in reversed(range(33)):
        top += (nth(top + (1 << bit)) <= LARGEST) << bit
    assert [holds(nth(top) + step) for step in (-1, 0, 1)] == [False, True, False]


def test_fibonacci_perfect_and_palindromic_numbers():
    members = list(takewhile(lambda n: n <= LARGEST, fibonacci()))
    near = {member + step for member in members for step in (0, 1, 2)}
    assert sorted(filter(NUMBER_CLASSES["fibonacci"], near)) == members
    assert list(filter(NUMBER_CLASSES["perfect"], range(1, 9000))) == [6, 28, 496, 8128]
    assert NUMBER_CLASSES["perfect"](2305843008139952128)
    assert list(filter(NUMBER_CLASSES["palindrome"], range(112))) == [*range(11, 100, 11), 101, 111]


def test_primality_is_not_fooled_by_strong_pseudoprimes():
    assert sum(map(is_prime, range(10_000))) == 1229
    assert not any(map(is_prime, (561, 3215031751, 341550071728321, 3825123056546413051, LARGEST)))
    assert is_prime(2**61 - 1) and is_prime(2**63 - 25)


@given(st.lists(st.one_of(st.integers(2, 50), st.integers(2, 55_000)), min_size=2, max_size=5))
def test_four_distinct_primes_are_told_from_other_products(seeds):
    primes = [next_prime(seed) for seed in seeds]
    if prod(primes) <= LARGEST:
        assert NUMBER_CLASSES["four_primes"](prod(primes)) == (len(primes) == len(set(primes)) == 4)


@given(st.integers(2**21, 3 * 10**9), st.integers(2**21, 3 * 10**9))
def test_a_product_of_two_large_primes_is_split(one, other):
    primes = sorted([next_prime(one), next_prime(other)])
    assert sorted(two_factors(prod(primes))) == primes


@pytest.mark.parametrize(
    "primes",
    [
        (2, 3),
        (3, 5),
        (753233983, 753244241),
        (500000003, next_prime(10**9 + 30_000)),
        (1000003, 999999000001),
    ],
)
def test_so_is_a_tiny_one_and_one_whose_ratio_is_nearly_a_simple_fraction(primes):
    assert tuple(sorted(two_factors(prod(primes)))) == primes


def test_fangs_may_both_be_prime_but_may_not_both_end_in_0():
    assert [fangs(n) for n in (1260, 117067, 126000, 1023)] == [(21, 60), (167, 701), None, None]


@given(st.integers(-LARGEST, LARGEST - 1).filter(bool))
def test_small_factors_multiply_back(n):
    assert prod(small_factors(n)) == abs(n)
