"""Continue offers to switch when the content in force is not the run's."""

import pytest

from integer_spell.rules.state.theorems import Theorem
from integer_spell.storage.session import Session
from integer_spell.ui.screens.explore.screen import ExploreScreen
from integer_spell.ui.screens.title.screen import TitleScreen
from tests.support.saves import set_out
from tests.support.sheets import shipped_rows, with_cell, write_override


@pytest.mark.parametrize(("answer", "potions"), [("Keep as it began", True), ("Switch", False)])
def test_the_offer_says_what_would_be_lost_and_the_answer_holds(ui, tmp_path, answer, potions):
    with Session.open(tmp_path) as session:
        set_out(session)
    write_override(tmp_path, "items", [row for row in shipped_rows("items") if row[0] != "potion"])
    with Session.open(tmp_path) as ui.window.session:
        ui.open(TitleScreen())
        ui.press("enter")
        assert ui.sees("switching loses them: Potion") and ui.audit() == []
        ui.click(answer)
        assert isinstance(ui.top, ExploreScreen)
        assert ("potion" in ui.top.run.party.items) == potions


def test_it_names_a_theorem_that_would_be_lost(ui, tmp_path):
    rows = with_cell(shipped_rows("theorems"), "euclid", "name_en", "My Own")
    write_override(
        tmp_path, "theorems", [rows[0], *(["mine", *row[1:]] for row in rows if row[0] == "euclid")]
    )
    with Session.open(tmp_path) as session:
        set_out(session)
        session.run.party.theorems = (Theorem("mine"),)
    (tmp_path / "tables/theorems.csv").unlink()
    with Session.open(tmp_path) as ui.window.session:
        ui.open(TitleScreen())
        ui.press("enter")
        assert ui.sees("switching loses them: My Own")
        ui.click("Switch")
        assert ui.top.run.party.theorems == ()
