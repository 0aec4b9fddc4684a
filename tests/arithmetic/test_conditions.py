import pytest

from integer_spell.arithmetic.conditions import (
    CONDITION_KINDS,
    answers,
    format_requirement,
    meets,
    parse_requirement,
)
from tests.support.conditions import EXAMPLES


def test_every_kind_has_an_example():
    assert {text.split()[0] for text in EXAMPLES} == set(CONDITION_KINDS)


@pytest.mark.parametrize("text", EXAMPLES)
def test_a_condition_looks_at_the_magnitude_and_is_written_as_it_was_read(text):
    requirement, (hits, misses) = parse_requirement(text), EXAMPLES[text]
    assert all(meets(requirement, n) and meets(requirement, -n) for n in hits)
    assert not any(meets(requirement, n) or meets(requirement, -n) for n in misses)
    assert format_requirement(requirement) == text


def test_joined_conditions_must_hold_together():
    assert answers(parse_requirement(" Prime AND between 40 60 & remainder 3 4")) == (43, 47, 59)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "empty"), ("prime &", "empty"), ("primes", "nearest is 'prime'"), ("between 4", "takes 2"),
        ("prime 3", "takes 0"), ("multiple_of 0", "from 1"), ("remainder 0 1", "from 2"),
        ("exactly 2²", "not a whole number"), ("exactly " + "9" * 19, "2\\^63"),
        ("odd&" * 4 + "odd", "at most 4"),
    ],
)  # fmt: skip
def test_bad_text_is_refused_with_its_cause(text, cause):
    with pytest.raises(ValueError, match=cause):
        parse_requirement(text)
