from integer_spell.ui.base.sigil import strokes
from integer_spell.ui.kit import (
    sigil,
)


def test_each_integer_has_its_own_sigil():
    integers = [*range(-150, 151), 2**63 - 1, -(2**63)]
    assert len({strokes(integer) for integer in integers}) == len(integers)
    assert sigil(17).image != sigil(19).image
