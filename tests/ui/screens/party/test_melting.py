import pytest

from integer_spell.ui.screens.party.screen import PartyScreen
from tests.support.books import set_out


@pytest.fixture
def party(ui, session):
    party = set_out(ui).party
    party.armaments, party.items = {"iron_helm": 2}, {}
    ui.open(PartyScreen())
    return party


def test_the_mouse_melts_for_the_value_shown(ui, party):
    assert ui.sees("Ink 0")
    ui.click("+3 ink")
    assert ui.sees("Its theorem goes with it") and party.ink == 0
    ui.click("Melt")
    assert party.armaments == {"iron_helm": 1} and party.ink == 3 and ui.sees("Ink 3")


def test_pressing_enter_over_and_over_melts_nothing(ui, party):
    ui.press("delete")
    assert ui.sees("You cannot get it back")
    ui.press(*["enter"] * 5)
    assert party.ink == 0


def test_the_gamepad_melts_the_last_item(ui, session, party):
    party.armaments, party.items = {}, {next(iter(session.content.items)): 1}
    ui.top.refresh()
    ui.pad("look_right", "left", "a")
    assert party.ink == 1 and party.items == {}


def test_what_is_worn_is_taken_off_and_never_melted(ui, party):
    ui.press("up", "right", "right", "delete")
    assert party.ink == 0 and "bronze_dagger" in party.armaments
