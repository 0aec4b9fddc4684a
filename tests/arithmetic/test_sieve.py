"""The sieve's masks against the plain tests."""

from itertools import pairwise

import pytest

from integer_spell.arithmetic import sieve
from integer_spell.arithmetic.conditions import answers_among, parse_requirement
from integer_spell.arithmetic.entry import HIGHEST
from integer_spell.arithmetic.sieve import BLOCKS, LIMIT, least_solution, sieved, solutions
from tests.support.conditions import EXAMPLES

OTHER_NUMBERS = (
    "ends_with 0", "ends_with 7", "has_digit 12", "lacks_digit 0", "starts_with 9", "starts_with 13",
    "digit_product 0", "digit_product 531441", "digit_sum 54", "digit_count 6", "one_bits 19",
    "divides 999999", "factor_of 65536", "above 65535", "between 2047 16384", "remainder 63 100",
    "exactly 999999",
)  # fmt: skip
MASKED = [text for text in (*EXAMPLES, *OTHER_NUMBERS) if sieve._has_mask(*parse_requirement(text))]
BEFORE_A_NUMBER = (
    "exactly", "above", "multiple_of", "divides", "factor_of", "digit_sum", "digit_product", "digit_count",
    "one_bits", "has_digit", "between 5", "remainder 7",
)  # fmt: skip
HUGE = [f"{text} {number}" for text in BEFORE_A_NUMBER for number in (2**31, 2**32 + 7, HIGHEST)]
HUGE += [f"remainder {HIGHEST} 9", f"between {2**32} {HIGHEST}"]


@pytest.mark.parametrize("block", BLOCKS)
def test_every_mask_agrees_with_its_test_at_both_edges_of_a_block(block):
    low, high = list(pairwise(sieve._EDGES))[block]
    width = 1024 if block == 0 else 60
    for text in MASKED:
        requirement = parse_requirement(text)
        mask = sieve._MASKS[requirement[0].kind](sieve._block(block), *requirement[0].numbers)
        assert len(mask) == high - low
        for span in (range(low, low + width), range(high - width, high), range(low, high, 997)):
            assert [n for n in span if mask[n - low]] == list(answers_among(requirement, span)), text


@pytest.mark.parametrize("text", [*EXAMPLES, *OTHER_NUMBERS, *HUGE])
def test_the_first_block_is_sieved_exactly_whatever_the_numbers(text):
    requirement = parse_requirement(text)
    assert list(sieved(requirement, 0)) == list(answers_among(requirement, range(1, sieve._EDGES[1])))


@pytest.mark.parametrize(
    ("text", "count"),
    [
        ("prime", 78_498), ("twin_prime", 2 * 8169 - 1), ("two_primes", 210_035 - 168), ("square", 998),
        ("cube", 98), ("triangular", 1412), ("fibonacci", 28), ("palindrome", 1989), ("power_of_two", 19),
        ("full_bits", 17), ("rising", 420), ("falling", 792),
    ],
)  # fmt: skip
def test_the_sparse_kinds_have_their_known_counts_from_2_to_a_million(text, count):
    assert sum(1 for _ in solutions(parse_requirement(text))) == count


def test_the_least_solution_is_above_1_and_below_a_million():
    least = {text: least_solution(parse_requirement(text)) for text in ("square", "prime and square")}
    assert least == {"square": 4, "prime and square": None}
    assert list(solutions(parse_requirement(f"above {LIMIT - 2}"))) == [LIMIT - 1]
    assert least_solution(parse_requirement("odd and vampire and digit_sum 18")) == 1395
