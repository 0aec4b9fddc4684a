import json
from hashlib import sha256
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from integer_spell.arithmetic.entry import HIGHEST, LOWEST, Entry, EntryError, read_entry

CASES = json.loads((Path(__file__).parents[1] / "cases" / "entry.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("case", CASES, ids=range(len(CASES)))
def test_the_worked_cases(case):
    if case.get("refused"):
        with pytest.raises(EntryError):
            read_entry(case["input"])
    else:
        assert read_entry(case["input"]).integer == case["integer"]


@given(st.integers(LOWEST, HIGHEST), st.sampled_from(["d", "+d", ",", "_", "#x", "#X", "#o", "#b", "#_b"]))
def test_every_form_of_every_integer_is_read_in_either_width(n, form):
    text = format(n, form)
    wide = "".join(chr(ord(character) + 0xFEE0) for character in text)
    assert read_entry(text) == read_entry(f"\u3000{wide}\t") == read_entry(text.upper()) == Entry(n, False)


@pytest.mark.parametrize(
    ("text", "normal"),
    [
        ("1__0", "1__0"), ("_1", "_1"), ("1_", "1_"), ("1,0000", "1,0000"), ("1234,567", "1234,567"),
        ("1,000_000", "1,000_000"), ("- 5", "- 5"), ("--5", "--5"), ("-", "-"), ("0x", "0x"), ("0b2", "0b2"),
        ("1E3", "1e3"), ("①", "1"), ("٣", "٣"), ("Straße", "strasse"), ("ヴァー", "ゔぁー"),
        ("a\u3000\n b", "a b"), ("x" * 64, "x" * 64),
    ],
)  # fmt: skip
def test_anything_else_is_a_name_hashed_in_its_normal_form(text, normal):
    h = int(sha256(normal.encode()).hexdigest()[:16], 16)
    assert read_entry(text) == Entry(h % 3999 - 1999, True)


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("", "empty"), ("\u3000\n", "empty"), ("あ" * 65, "too_long"), ("\ud800", "not_text"),
        (str(LOWEST - 1), "out_of_range"), ("0x8000000000000000", "out_of_range"),
        ("9" * 1_000_000, "out_of_range"), ("1_" * 500_000, "too_long"),
    ],
    ids=range(8),
)  # fmt: skip
def test_refusals_name_their_fault(text, fault):
    with pytest.raises(EntryError) as caught:
        read_entry(text)
    assert caught.value.fault == fault


def test_leading_zeros_do_not_count_against_the_range():
    assert read_entry("0" * 5000 + "7").integer == 7
