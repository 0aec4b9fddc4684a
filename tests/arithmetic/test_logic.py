"""Conditions with `or`, `not`, brackets and signs."""

from random import Random

import msgspec
import pytest

from integer_spell.arithmetic.conditions import (
    Requirement,
    format_requirement,
    meets,
    parse_requirement,
    some_answers,
)
from integer_spell.arithmetic.sieve import solutions

SIMPLE = ("prime", "square", "odd", "negative", "positive", "exactly -7", "exactly 9", "leyland", "above 20")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("exactly -7", [-7]),
        ("exactly −7 or exactly 2", [-7, -2, 2]),
        ("negative and prime", [-7, -5, -3, -2]),
        ("not negative and not positive", [0]),
        ("square or prime and positive and above 4", [-9, -4, -1, 0, 1, 4, 5, 7, 9]),
        ("(square or prime) and positive and above 4", [5, 7, 9]),
        ("positive & NOT(prime or square)", [6, 8]),
        ("not not exactly 3", [-3, 3]),
    ],
)
def test_not_binds_tighter_than_and_and_and_than_or(text, expected):
    assert [n for n in range(-9, 10) if meets(parse_requirement(text), n)] == expected


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("prime or", "empty"), ("or prime", "empty before 'or'"), ("()", "empty"), ("(prime", "never closed"),
        ("prime)", "closes no"), ("prime not odd", "missing before 'not'"), ("odd or prme", "is 'prime'"),
        ("((((odd))))", "3 deep"), ("odd or " * 8 + "odd", "8 parts"), ("not " * 200, "600 characters"),
        ("multiple_of -3", "from 1"), ("negative 3", "takes 0"),
    ],
)  # fmt: skip
def test_bad_text_is_refused_with_its_cause(text, cause):
    with pytest.raises(ValueError, match=cause):
        parse_requirement(text)


def test_a_plain_condition_is_stored_as_it_was_released_and_a_compound_one_is_checked_when_read():
    plain = parse_requirement("prime and between 40 60")
    assert msgspec.json.encode(plain) == b'[["prime",[]],["between",[40,60]]]'
    assert repr(plain[0]) == "Condition(kind='prime', numbers=())"
    for stored in (b'[["odd or prme",[]]]', b'[["odd or prime",[3]]]', b'[["exactly 3",[]]]'):
        with pytest.raises(msgspec.ValidationError):
            msgspec.json.decode(stored, type=Requirement)


def drawn(random, depth=2):
    if not depth or random.random() < 0.2:
        return random.choice(("", "not ")) + random.choice(SIMPLE)
    inside = random.choice((" or ", " and ")).join(drawn(random, depth - 1) for _ in range(2))
    return random.choice(("{}", "({})", "not ({})")).format(inside)


@pytest.mark.parametrize("seed", range(40))
def test_text_storage_and_the_sieve_agree(seed):
    requirement = parse_requirement(drawn(Random(seed)))
    assert parse_requirement(format_requirement(requirement)) == requirement
    assert msgspec.json.decode(msgspec.json.encode(requirement), type=Requirement) == requirement
    for sign in (1, -1):
        expected = [n for n in range(2, 2048) if meets(requirement, sign * n)]
        assert list(solutions(requirement, range(1), sign)) == expected


@pytest.mark.parametrize(
    ("text", "first"),
    [
        ("exactly 31415", 31415), ("exactly -31415", -31415), (f"exactly {2**63 - 1}", 2**63 - 1),
        ("negative and square and above 5", -9), ("prime and between 20000 30000", 20011),
        ("digit_count 7 and multiple_of 13", 1000012), (f"above {10**15}", 10**15 + 1), ("exactly 0", 0),
        ("negative and positive", None), ("exactly 31415 and prime", None),
    ],
)  # fmt: skip
def test_an_answer_of_any_size_is_found_where_one_is_given(text, first):
    assert next(iter(some_answers(parse_requirement(text))), None) == first
