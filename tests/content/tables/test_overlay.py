"""The player's table brings only what they changed in the first edition's."""

import pytest

from integer_spell.content.library import load_content, load_library
from tests.support.sheets import changed_edition, first_rows, shipped_rows, with_cell, write_override


@pytest.fixture
def later(tmp_path):
    return changed_edition(tmp_path / "later")


def test_an_untouched_copy_changes_nothing(tmp_path, later):
    for name in ("monsters", "tuning", "laws", "affinities", "chains"):
        write_override(tmp_path, name, first_rows(name))
    library = load_library(tmp_path, later)
    assert (library.problems, repr(library.content)) == ((), repr(load_content(edition=later)))


def test_their_cell_wins_over_a_new_one_and_their_removal_stands(tmp_path, later):
    rows = with_cell(first_rows("monsters"), "ink_slime", "hp", "500")
    write_override(tmp_path, "monsters", [row for row in rows if row[0] != "bookworm"])
    monsters = load_content(tmp_path, later).monsters
    assert (monsters["ink_slime"].hp, "bookworm" in monsters, "newcomer" in monsters) == (500, False, True)


def test_a_row_that_no_longer_ships_stays_only_if_they_changed_it(tmp_path, later):
    write_override(
        later.tables.parent, "items", [row for row in shipped_rows("items") if "salve" not in row[0]]
    )
    write_override(tmp_path, "items", with_cell(first_rows("items"), "heat_salve", "power", "99"))
    assert [name for name in load_content(tmp_path, later).items if "salve" in name] == ["heat_salve"]


def test_their_order_of_rows_stands_since_the_first_chain_that_matches_wins(tmp_path, later):
    header, *rows = first_rows("chains")
    write_override(tmp_path, "chains", [header, *reversed(rows)])
    assert [name for name in load_content(tmp_path, later).chains if name in {row[0] for row in rows}] == [
        row[0] for row in reversed(rows)
    ]


def test_a_new_row_that_needs_one_they_removed_is_named_without_a_place_in_their_file(tmp_path, later):
    rows = with_cell(shipped_rows("monsters"), "ink_slime", "id", "newcomer")
    (newcomer,) = [row for row in with_cell(rows, "newcomer", "escort", "bookworm") if row[0] == "newcomer"]
    write_override(later.tables.parent, "monsters", [*shipped_rows("monsters"), newcomer])
    write_override(tmp_path, "monsters", [row for row in first_rows("monsters") if row[0] != "bookworm"])
    (problem,) = load_library(tmp_path, later).problems
    assert (problem.row, "with a row that comes with the game" in problem.cause) == (None, True)
