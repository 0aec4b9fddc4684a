from integer_spell.storage.session import Session
from integer_spell.ui.kit import Screen
from integer_spell.ui.screens.party.screen import PartyScreen
from integer_spell.ui.screens.spellbook.screen import SpellbookScreen
from tests.support.released import unpack


def test_a_first_edition_run_shows_neither_ink_nor_theorems(ui, tmp_path):
    ui.window.session = session = Session.open(unpack("exploring", tmp_path)[0])
    session.run.party.master.gear["head"] = "iron_helm"
    ui.show(Screen())
    ui.open(SpellbookScreen("synthesis"))
    assert ui.sees("Result") and not any(map(ui.sees, ("Ink", "Temper", "temper", "theorem")))
    ui.press("escape")
    ui.open(PartyScreen())
    ui.press("up", "up")
    assert ui.sees("Iron Helm") and not ui.sees("Melt") and not ui.sees("Theorem")
    session.close()
