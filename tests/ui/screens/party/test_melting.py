import pytest

from integer_spell.ui.screens.party.screen import PartyScreen
from tests.support.books import LARGER_TEXT, assert_tidy, set_out


@pytest.fixture
def party(ui, session):
    party = set_out(ui).party
    party.armaments, party.items = {"iron_helm": 2}, {}
    ui.open(PartyScreen())
    return party


def test_the_mouse_melts_for_the_value_shown(ui, party):
    ui.click("Melt")
    assert ui.sees("Ink 0") and ui.sees("+3 ink")
    ui.click("+3 ink")
    assert ui.sees("Its theorem goes with it") and party.ink == 0
    ui.click("Melt")
    assert party.armaments == {"iron_helm": 1} and party.ink == 3 and ui.sees("Ink 3")


def test_pressing_enter_over_and_over_melts_nothing(ui, party):
    ui.press("q", "enter")
    assert ui.sees("You cannot get it back")
    ui.press(*["enter"] * 5)
    assert party.armaments == {"iron_helm": 2}


def test_the_gamepad_melts_the_last_item(ui, session, party):
    party.armaments, party.items = {}, {next(iter(session.content.items)): 1}
    ui.pad("leftshoulder", "a", "left", "a")
    assert party.ink == 1 and ui.sees("There is nothing to melt.")


@pytest.mark.parametrize("settings", LARGER_TEXT, ids=str)
def test_everything_that_melts_fits(ui, session, party, settings):
    party.armaments = dict.fromkeys(session.content.armaments, 1)
    party.items = dict.fromkeys(session.content.items, 99)
    ui.configure(**settings)
    ui.press("q")
    for _ in (*party.armaments, *party.items):
        assert ui.audit(draw=False) == [] and ui.cut_texts() == []
        ui.press("down")
    assert_tidy(ui)
