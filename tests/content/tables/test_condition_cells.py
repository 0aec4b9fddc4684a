import pytest

from integer_spell.arithmetic.conditions import Requirement, parse_requirement
from integer_spell.content.tables.cells import cell_reader

read = cell_reader(Requirement, "condition")


def test_a_table_joins_conditions_with_and():
    assert read("prime & above 4", ".") == parse_requirement("prime and above 4")


@pytest.mark.parametrize("text", ["prime or square", "not odd", "negative", "odd and exactly -7"])
def test_a_table_is_told_that_the_rest_is_for_floors(text):
    with pytest.raises(ValueError, match="are for floors"):
        read(text, ".")
