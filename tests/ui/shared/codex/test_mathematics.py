import re

import pytest

from integer_spell.arithmetic.conditions import CONDITION_KINDS, answers, parse_requirement
from integer_spell.content.locale import Translator
from integer_spell.ui.shared.codex.mathematics import explanation, worked_example
from tests.support.fonts import missing_glyphs

EXAMPLES = [
    ("leyland", 17, "3^2 + 2^3 = 9 + 8 = 17"),
    ("leyland2", 79, "2^7 − 7^2 = 128 − 49 = 79"),
    ("vampire", 1260, "21 × 60 = 1260"),
    ("strobogrammatic", 619, "9 1 6"),
    ("strobogrammatic_prime", 101, "10"),
    ("four_primes", 2 * 3 * 1_000_000_007 * 1_000_000_009, "2 × 3 × 1000000007 × 1000000009"),
    ("prime", 53, "7"),
    ("pentatope", 35, "7 × 6 × 5 × 4 ÷ 24 = 35"),
    ("square", 144, "12 × 12 = 144"),
    ("cube", 2_097_151**3, "2097151 × 2097151 × 2097151"),
    ("fibonacci", 55, "21 + 34 = 55"),
    ("palindrome", 1221, "1 2 2 1"),
    ("triangular", 5050, "1 + 2 + 3 + … + 100 = 5050"),
    ("perfect", 28, "1 + 2 + 4 + 7 + 14 = 28"),
    ("power_of_two", 32, "2^5 = 32"),
    ("odd", 21, "21 = 2 × 10 + 1"),
    ("even", 22, "22 = 2 × 11"),
    ("exactly 42", 42, "42 = 42"),
    ("multiple_of 666", 1998, "1998 = 666 × 3"),
    ("remainder 3 7", 45, "45 = 7 × 6 + 3"),
    ("between 40 60", 41, "40 ≦ 41 ≦ 60"),
    ("digit_sum 12", 372, "3 + 7 + 2 = 12"),
    ("digit_product 12", 143, "1 × 4 × 3 = 12"),
    ("digit_count 3", 143, "1 4 3"),
    ("ends_with 21", 2121, "21[21]"),
    ("has_digit 7", 170, "1[7]0"),
    ("factor_of 91", 13, "13 × 7 = 91"),
    ("one_bits 3", 21, "10101"),
    ("rising", 139, "1 < 3 < 9"),
    ("falling", 940, "9 > 4 > 0"),
    ("zigzag", 1230, "[1]2[3]0"),
    ("all_odd", 791, "7 9 1"),
    ("twin_digits", 1337, "1[33]7"),
    ("distinct_digits", 1023, "1 0 2 3"),
    ("same_ends", 4144, "[4]14[4]"),
    ("harshad", 1729, "1729 = 19 × 91"),
    ("two_primes", 1_000_000_007 * 1_000_000_009, "1000000007 × 1000000009"),
    ("twin_prime", 43, "41 + 2 = 43"),
    ("lonely_bits", 37, "100101"),
    ("full_bits", 31, "2^5 − 1 = 31"),
    ("bit_palindrome", 27, "11011"),
    ("starts_with 4", 414, "[4]14"),
    ("lacks_digit 7", 168, "1 6 8"),
    ("above 50", 51, "51 > 50"),
    ("divides 91", 91, "91 × 1 = 91"),
]
_EQUATION = re.compile(r"\d[\d ×÷+−^]*(?:= \d[\d ×÷+−^]*)+")


def value_of(side):
    total = 0
    for sign, term in re.findall(r"([+−]?) ?([^+−]+)", side.strip()):
        product = 1
        for operator, base, power in re.findall(r"([×÷]?) ?(\d+)(?:\^(\d+))?", term):
            number = int(base) ** int(power or 1)
            product = product // number if operator == "÷" else product * number
        total += -product if sign == "−" else product
    return total


def test_every_kind_of_condition_has_an_example_here():
    assert {text.split()[0] for text, _, _ in EXAMPLES} == set(CONDITION_KINDS)


@pytest.mark.parametrize("language", ["en", "ja"])
def test_every_kind_is_explained_and_worked(language):
    tr = Translator(language)
    for text, integer, working in EXAMPLES:
        (condition,) = parse_requirement(text)
        example = worked_example(tr, condition, -integer)
        assert working in example
        assert not missing_glyphs(example, True) and not missing_glyphs(explanation(tr, condition), False)
    assert not tr.missing


def test_every_equation_that_the_codex_writes_is_true():
    tr, checked = Translator("en"), 0
    for text, _, _ in EXAMPLES:
        requirement = parse_requirement(text)
        for integer in answers(requirement, 1500)[:25]:
            example = worked_example(tr, requirement[0], integer)
            for equation in [] if "…" in example else _EQUATION.findall(example):
                assert len({value_of(side) for side in equation.split("=")}) == 1, example
                checked += 1
    assert checked > 200
