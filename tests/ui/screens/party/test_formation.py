import pytest

from integer_spell.ui.screens.party.screen import PartyScreen
from tests.support.explore import enter
from tests.support.graves import raise_guest
from tests.support.powers import give


@pytest.fixture
def party(ui):
    game = enter(ui, "@...>").game
    raise_guest(game)
    return game.run.party


def ranks(party):
    return [hero.formation for hero in party.heroes]


def test_each_of_three_can_be_dragged_to_any_rank(ui, party):
    field = ui.open(PartyScreen("formation")).tab.field
    for rank in (3, 1, 2):
        for hero in party.heroes:
            ui.drag(field.place_of(hero).centre, field.ranks[rank].centre)
        assert ranks(party) == [rank] * 3
    assert ui.texts().count("Middle") == 4


def test_a_drop_beyond_the_ranks_goes_to_the_nearest_and_empty_ground_moves_nobody(ui, party):
    field = ui.open(PartyScreen("formation")).tab.field
    ui.drag(field.ranks[2].centre, field.ranks[3].centre)
    ui.click(field.place_of(party.master).centre)
    assert ranks(party) == [1, 1, 1]
    ui.drag(field.place_of(party.guest).centre, (1279, 719))
    assert ranks(party) == [1, 1, 3]


def test_the_pad_places_the_guest_and_a_master_in_front_is_told_of_bond(ui, party):
    ui.open(PartyScreen("formation"))
    assert ui.sees("Stand a rank before Bo")
    ui.pad("down", "right", "down", "right", "right")
    assert ranks(party) == [1, 2, 3] and ui.sees("You shield Bo")


def test_a_guest_can_be_given_an_item_but_no_gear(ui, party):
    party.items, party.guest.hp = {"potion": 1}, 1
    ui.open(PartyScreen())
    assert ui.texts().count("Emmy") == 1 and ui.texts().count("Bo") == 2
    ui.hover("Emmy")
    ui.wait(1)
    assert ui.sees("Their gear cannot be changed")
    ui.press("enter", "enter")
    assert party.guest.hp > 1


@pytest.mark.parametrize("alone", [False, True])
@pytest.mark.parametrize(("language", "letter"), [("en", "W"), ("ja", "龍")])
def test_every_tab_holds_a_guest(ui, party, language, letter, alone):
    ui.configure(language=language, larger_text=True)
    party.apprentice = None if alone else party.apprentice
    for hero in party.heroes:
        hero.name, hero.hp, hero.max_hp, hero.level = letter * 16, 1888, 1888, 99
        give(hero, "poisoned", 3)
    for _ in ui.open(PartyScreen()).tabs:
        assert (ui.audit(), ui.overlaps()) == ([], [])
        assert [text for text in ui.cut_texts() if letter * 16 not in text] == []
        ui.press("e")
