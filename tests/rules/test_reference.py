"""Holds docs/rules.md to the tables."""

from fractions import Fraction

from msgspec.structs import replace

from integer_spell.content.library import load_content
from integer_spell.rules.vocabulary import EFFECTS
from tests.support.rules_page import BLOCK, FIGURE, PAGE, TABLES, rewritten

TEXT = PAGE.read_text(encoding="utf-8")


def test_the_page_agrees_with_the_tables():
    assert rewritten(TEXT, load_content()) == TEXT, "run: python -m tests.support.rules_page"


def test_it_covers_every_tuning_value_table_effect_and_status():
    assert {name for _, name in FIGURE.findall(TEXT)} == set(load_content().tuning.__struct_fields__)
    assert set(BLOCK.findall(TEXT)) == {*TABLES, "links"}
    assert [name for name in (*EFFECTS, *load_content().powers) if f"`{name}`" not in TEXT] == []


def test_a_change_to_the_tables_changes_the_page():
    content = load_content()
    edited = rewritten(
        TEXT, replace(content, tuning=replace(content.tuning, will=Fraction(1, 16)), chains={})
    )
    assert "[6.25%][will]" in edited
    assert "| Shatter |" in TEXT and "| Shatter |" not in edited


def test_every_table_and_every_kind_of_figure_can_be_written():
    content = load_content()
    blocks = "".join(f"<!-- {name} -->\n<!-- end -->\n" for name in TABLES)
    page = rewritten(f"[0][fled_foes_recover] [0][judgement]\n{blocks}", content)
    assert page.startswith("[yes][fled_foes_recover] [forecast][judgement]")
    assert rewritten(page, content) == page
    natures = [row.nature for row in content.monsters.values() if row.nature]
    assert [name for name in (*natures, *content.encounters) if f"`{name}`" not in page] == []
    assert [row.id for row in content.moves.values() if f"| {row.name_en} |" not in page] == []
