from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from integer_spell.content.tables.numerals import decimal_mark_of, read_fraction, read_integer


@pytest.mark.parametrize(
    "text",
    [
        "-0.25",
        "-0,25",
        "-.25",
        "-25%",
        "-25,0 %",
        "−２５％",
        "－０．２５",
        "-1/4",
        "-2.5E-1",
        "-0.250",
        "'-0.25",
        "(0.25)",
        "(25%)",
        "▲0.25",
        "0.25-",
        "-0 1/4",
    ],
)
def test_every_spelling_of_a_fraction_is_read_exactly(text):
    assert read_fraction(text, None) == Fraction(-1, 4)


@pytest.mark.parametrize(
    "text",
    [
        "1260",
        "+1260",
        "１２６０",
        "1,260",
        "1 260",
        "1\u202f260",
        "1'260",
        "1_260",
        "1260.0",
        "1.260,00",
        "0x4EC",
        "1.26E+03",
        "126e1",
    ],
)
def test_every_spelling_of_an_integer_is_read(text):
    assert read_integer(text, None) == 1260


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("1.2E+17", "rounded"),
        ("1,2E+17", "rounded"),
        ("1.23457E+11", "rounded"),
        ("1.2345678901234568E+16", "rounded"),
        ("1.5E+0", "not a whole number"),
        ("(-1)", "not a number"),
        ("123456789012345000", "rounded"),
        ("1.5", "not a whole number"),
        ("1,5", "not a whole number"),
        ("1.260", "ambiguous"),
        ("2,000", "ambiguous"),
        ("100%", "percentage"),
        ("2²", "not a number"),
        ("1,26,0", "not a number"),
        ("12 60", "not a number"),
        ("1月3日", "not a number"),
        ("NaN", "not a number"),
        ("--1", "not a number"),
        ("1/0", "not a number"),
        ("9" * 500, "at most 80"),
    ],
)
def test_a_doubtful_integer_is_refused_with_its_cause(text, cause):
    with pytest.raises(ValueError, match=cause):
        read_integer(text, None)


def test_a_long_integer_is_read_when_every_digit_is_vouched_for():
    assert read_integer("1.23456789012E+11", None) == 123456789012
    assert read_integer("'123456789012345000", None) == 123456789012345000


def test_the_sheets_other_decimals_settle_three_digits_after_a_mark():
    assert read_fraction("1,250", decimal_mark_of(["0,5", "7"])) == Fraction(5, 4)
    assert read_fraction("1,250", decimal_mark_of(["0.5", "7"])) == 1250
    for cells in (["7", "1.500"], ["0.5", "0,5"]):
        with pytest.raises(ValueError, match="write 1250 or 1,25"):
            read_fraction("1,250", decimal_mark_of(cells))


@given(st.integers(-(2**63), 2**63 - 1))
def test_any_integer_can_be_written_with_underscores(n):
    assert read_integer(f"{n:_}", None) == n


@given(st.text("0123456789.,-+%e/ _x'", max_size=9), st.sampled_from([None, ".", ","]))
def test_numeric_noise_is_a_number_or_an_error_that_quotes_it(text, mark):
    try:
        assert isinstance(read_fraction(text, mark), Fraction)
    except ValueError as error:
        assert repr(text) in str(error)
