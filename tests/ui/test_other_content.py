"""Continue offers to switch when the content in force is not the run's."""

import pytest

from integer_spell.storage.session import Session
from integer_spell.ui.screens.explore.screen import ExploreScreen
from integer_spell.ui.screens.title.screen import TitleScreen
from tests.support.saves import set_out
from tests.support.sheets import shipped_rows, write_override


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
