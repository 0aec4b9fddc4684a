import ast
from fractions import Fraction
from pathlib import Path
from typing import get_args

import pytest

import integer_spell
from integer_spell.arithmetic.conditions import parse_requirement
from integer_spell.arithmetic.entry import EntryFault
from integer_spell.content.library import load_content
from integer_spell.content.locale import Translator
from integer_spell.content.wording import formula_text, miss_text, refusal_text, requirement_text
from integer_spell.rules.formula import FactorKind, Formula
from integer_spell.rules.state.refusal import Refused
from integer_spell.rules.vocabulary import GEAR_SLOTS
from tests.support.conditions import EXAMPLES

PACKAGE = Path(integer_spell.__file__).parent
ENGLISH, JAPANESE = Translator("en"), Translator("ja")


def in_both(words):
    """The English and the Japanese, which must both be filled in and must differ."""
    english, japanese = words(ENGLISH), words(JAPANESE)
    assert "{" not in english + japanese
    assert any(character >= "\u3040" for character in japanese), japanese
    assert english != japanese
    return english, japanese


@pytest.mark.parametrize("text", EXAMPLES)
def test_every_condition_and_every_miss_has_words_with_its_numbers(text):
    requirement, miss = parse_requirement(text), EXAMPLES[text][1][0]
    for sentence in in_both(lambda tr: requirement_text(tr, requirement)):
        assert all(number in sentence for number in text.split()[1:])
    assert all(str(miss) in why for why in in_both(lambda tr: miss_text(tr, miss, requirement)))


@pytest.mark.parametrize("text", [*EXAMPLES, "negative", "positive", "exactly -7", "(odd or prime)"])
def test_every_condition_can_be_denied_in_words(text):
    denied = parse_requirement(f"not {text}")
    hit = next(n for n in (*EXAMPLES.get(text, [[]])[0], -7, 7) if not denied[0].holds(n))
    assert set(in_both(lambda tr: requirement_text(tr, denied))).isdisjoint(
        in_both(lambda tr: requirement_text(tr, parse_requirement(text)))
    )
    assert all(str(abs(hit)) in why for why in in_both(lambda tr: miss_text(tr, hit, denied)))


def test_a_compound_condition_keeps_its_brackets_and_a_miss_tells_each_part():
    door = parse_requirement("(prime or exactly -9) and not multiple_of 5")
    assert in_both(lambda tr: requirement_text(tr, door)) == (
        "A number that (is prime or is exactly −9) and is not a multiple of 5",
        "「素数、またはちょうど−9」で、5で割り切れない数",
    )
    assert miss_text(ENGLISH, -10, door) == (
        "10 is not prime. −10 is not −9. 10 is a multiple of 5, which is ruled out."
    )


def test_a_double_ward_is_one_sentence_and_a_miss_shows_its_working():
    ward = parse_requirement("remainder 3 7 and digit_sum 12")
    assert requirement_text(ENGLISH, ward) == (
        "A number that leaves 3 when divided by 7 and has digits that add to 12"
    )
    assert miss_text(ENGLISH, -19, ward) == (
        "19 leaves 5 when divided by 7, not 3. The digits of 19 add to 10, not 12."
    )
    assert "damaging" in in_both(lambda tr: miss_text(tr, 66, ()))[0]


@pytest.mark.parametrize("kind", get_args(FactorKind))
def test_every_factor_of_a_formula_has_words(kind):
    formula = Formula(20).times(kind, Fraction(1, 2), "heat")
    for text in in_both(lambda tr: formula_text(tr, load_content(), formula)):
        assert all(number in text for number in ("20", "0.5", "10"))


@pytest.mark.parametrize(
    ("formula", "text"),
    [
        (Formula(20), "20"),
        (Formula(20).times("resistance", Fraction(1, 2), "heat"), "20 × (1 − 0.5 heat) = 10"),
        (Formula(5).times("resistance", Fraction(3, 2), "cold"), "5 × (1 + 0.5 cold) ≈ 8"),
        (Formula(7, rolls=(9, 2)), "(attack 9 − defence 2) = 7"),
        (Formula(1, rolls=(2, 2)), "(attack 2 − defence 2, at least 1) = 1"),
    ],
)
def test_a_formula_shows_its_working(formula, text):
    assert formula_text(ENGLISH, load_content(), formula).lower() == text


def strings_in(node):
    return [
        part.value
        for part in ast.walk(node)
        if isinstance(part, ast.Constant) and isinstance(part.value, str)
    ]


def refusals_in_the_source():
    """Each reason, with the names of the details that come with it."""
    for path in PACKAGE.rglob("*.py"):
        text = path.read_text(encoding="utf-8")
        for node in ast.walk(ast.parse(text)) if "Refused(" in text or path.name == "legality.py" else ():
            if isinstance(node, ast.Return) and path.name == "legality.py":
                yield from ((reason, []) for reason in strings_in(node) if reason.startswith("kitchen_"))
            if isinstance(node, ast.Call) and getattr(node.func, "id", "") == "Refused":
                reason = node.args[0]
                branches = [reason.body, reason.orelse] if isinstance(reason, ast.IfExp) else [reason]
                names = [name for branch in branches for name in strings_in(branch)]
                names = [f"entry_{fault}" for fault in get_args(EntryFault)] if names == ["entry_"] else names
                yield from ((name, [keyword.arg for keyword in node.keywords]) for name in names)


def test_every_refusal_in_the_source_has_words():
    refusals = [Refused(reason, **dict.fromkeys(details, 7)) for reason, details in refusals_in_the_source()]
    assert {"blocked", "out_of_reach", "entry_too_long", "kitchen_full"} <= {each.reason for each in refusals}
    for refused in refusals:
        in_both(lambda tr, refused=refused: refusal_text(tr, refused))


def test_every_slot_has_words():
    for key in (f"slot.{slot}" for slot in GEAR_SLOTS):
        in_both(lambda tr, key=key: tr(key))
