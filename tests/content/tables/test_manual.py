import re
from pathlib import Path

from integer_spell.arithmetic.conditions import CONDITION_KINDS
from integer_spell.content.tables.schema import columns_of, schemas
from integer_spell.rules.mechanics.table import MECHANICS
from integer_spell.rules.theorems.conditions import WHENS
from integer_spell.rules.theorems.table import REWARDS

MANUAL = (Path(__file__).parents[3] / "docs/tables.md").read_text(encoding="utf-8")


def test_the_manual_explains_every_column_and_kind_of_condition():
    shared, *sections = MANUAL.split("\n## Columns")[1].split("\n### ")
    for name, schema in schemas().items():
        (section,) = [text for text in sections if name in text.splitlines()[0].split(", ")]
        columns = ("name", "value") if schema.shape == "values" else columns_of(schema.row_type)
        assert set(columns) <= set(re.findall(r"`(\w+)`", shared + section)), name
    assert [kind for kind in CONDITION_KINDS if f"`{kind}`" not in MANUAL] == []


def test_it_explains_every_mechanic_and_every_condition_and_reward_of_a_theorem():
    assert [name for name in (*MECHANICS, *WHENS, *REWARDS) if f"`{name}`" not in MANUAL] == []
