from typing import get_args

import pytest

from integer_spell.rules.state.meal import Meal
from integer_spell.rules.state.party import Situation, Tactic
from integer_spell.rules.vocabulary import GEAR_SLOTS, TEMPERAMENTS
from integer_spell.ui.base import pictures
from integer_spell.ui.screens.party.grid import COLUMNS
from integer_spell.ui.screens.party.screen import PartyScreen
from tests.support import battles
from tests.support.books import LARGER_TEXT, assert_tidy, learn, set_out
from tests.support.powers import give


@pytest.fixture
def party(ui, session):
    party = set_out(ui, master_name="Edda", apprentice_name="Pia").party
    party.armaments = {"leyland_blade": 1}
    return party


def test_the_comparison_comes_first_and_tells_the_truth(ui, party):
    master, before = party.master, party.master.snapshot()
    ui.open(PartyScreen())
    promised = "".join(ui.texts())
    ui.press("up", "up", "right", "right", "enter")
    assert master.gear == before.gear
    ui.press("enter")
    assert master.gear["right_hand"] == "leyland_blade" and party.armaments == {before.gear["right_hand"]: 1}
    assert f"Ability{before.ability} → {master.ability} ▲" in promised


def test_one_grid_holds_all_that_is_worn_and_carried(ui, party):
    party.items, party.pantry = {"potion": 3}, {"beef": 2}
    cells = ui.open(PartyScreen()).tab.grid.cells
    worn = [hero.gear.get(slot, "") for hero in party.pair for slot in GEAR_SLOTS]
    assert [cell.thing for cell in cells] == [*worn, "leyland_blade", "potion", "beef"]
    assert [cell.amount for cell in cells[-3:]] == [1, 3, 2]


def test_one_key_gives_an_armament_to_whoever_loses_nothing_by_it(ui, party):
    ui.open(PartyScreen())
    assert ui.sees("Edda◆ A trade") and ui.sees("Pia▲ Better")
    ui.press("g", "g")
    assert party.apprentice.gear["right_hand"] == "leyland_blade" and party.armaments == {"bronze_dagger": 1}


def test_an_inscription_shows_its_effects_only_once_discovered(ui, session, party):
    ui.open(PartyScreen())
    assert ui.sees("Inscribed with 17") and ui.sees("Undiscovered") and not ui.sees("stun")
    learn(session, 17)
    ui.press("up", "down")
    assert ui.sees("stun")


def test_the_mouse_alone_equips_and_takes_off(ui, party):
    grid = ui.open(PartyScreen(thing="potion")).tab.grid
    ui.click(grid.box_of(2 * len(GEAR_SLOTS)).centre)
    ui.click("Equip")
    assert party.master.gear["right_hand"] == "leyland_blade" and ui.sees("What it gives")
    ui.click("Take off")
    assert "right_hand" not in party.master.gear


def test_the_gamepad_alone_arms_the_master_and_moves_the_apprentice_back(ui, party):
    ui.open(PartyScreen())
    ui.pad("a", "b", "a", "up", "a", "rightshoulder", "down", "right", "b")
    assert party.master.gear["right_hand"] == "leyland_blade" and party.apprentice.formation == 2
    assert len(ui.window.stack) == 1


def test_a_potion_goes_first_to_whoever_needs_it_most(ui, session, party):
    party.items, party.apprentice.hp = {"potion": 1}, 1
    healed = min(session.content.items["potion"].power, party.apprentice.max_hp - 1)
    ui.open(PartyScreen(thing="potion"))
    ui.press("enter", "enter")
    assert party.apprentice.hp == 1 + healed and party.items == {}
    assert ui.sees(f"HP +{healed}")


def test_a_weapon_is_not_turned_on_the_pair_by_a_slip(ui, party):
    party.items = {"fire_bomb": 1}
    ui.open(PartyScreen(thing="fire_bomb"))
    ui.press("enter", "enter", "enter", "enter")
    assert party.items == {"fire_bomb": 1}
    ui.press("enter", "left", "enter", "enter")
    assert party.items == {} and party.master.hp < party.master.max_hp


def test_no_item_is_used_behind_the_back_of_a_battle(ui):
    session = battles.set_out(ui)
    battles.meet(ui, "ink_slime")
    carried = dict(session.run.party.items)
    ui.open(PartyScreen(thing="potion"))
    ui.press("enter", "enter")
    assert session.run.party.items == carried and ui.sees("Not during a battle")


def test_hiding_behind_the_apprentice_draws_a_warning(ui, party):
    ui.open(PartyScreen("formation"))
    assert not ui.sees("resent")
    ui.press("right")
    assert party.master.formation == 2 and ui.sees("Pia will resent")


def test_the_apprentices_page_shows_mood_bond_and_the_strongest_habit_first(ui, party):
    party.mood, party.bond, party.habits = 10, 42, {"ward": {"guard": 1, "answer": 5}}
    party.apprentice.temperament = "curious"
    ui.open(PartyScreen("apprentice"))
    assert ui.sees("Mood: sulking") and ui.sees("42 / 100") and ui.sees("Curious")
    assert ui.sees("Facing a ward Answer the ward Guard")


@pytest.mark.parametrize("settings", LARGER_TEXT, ids=str)
def test_every_tab_holds_the_most_that_it_can(ui, session, settings):
    ui.configure(**settings)
    party, content = set_out(ui, master_name="W" * 16, apprentice_name="龍" * 16).party, session.content
    missing = set(pictures.missing)
    party.items, party.pantry = (
        dict.fromkeys(content.items, 99),
        dict.fromkeys(content.kitchen.ingredients, 99),
    )
    party.armaments, party.meal = dict.fromkeys(content.armaments, 9), Meal(15, 15, 15)
    party.habits = {
        situation: dict.fromkeys(get_args(Tactic)[at:], 3) for at, situation in enumerate(get_args(Situation))
    }
    party.master.level = 999
    give(party.master, "poisoned", 2)
    give(party.master, "heat_resistance", 1)
    for hero in party.pair:
        hero.gear |= {row.slot: row.id for row in content.armaments.values() if row.theorem}
    screen = ui.open(PartyScreen())
    grid = screen.tab.grid
    for index in range(len(grid.cells)):
        grid.put_cursor(index - 1 if index % COLUMNS else index + 1)
        ui.press("right" if index % COLUMNS else "left")
        assert grid.index == index and grid.box.holds(grid.box_of(index))
        assert ui.audit(draw=False) == [] and ui.overlaps() == []
        assert [text for text in ui.cut_texts() if text not in (hero.name for hero in party.pair)] == []
    for key in ("e", "right", "e"):
        ui.press(key)
        assert_tidy(ui)
    for party.apprentice.temperament in TEMPERAMENTS:
        screen.rebuild()
        assert_tidy(ui)
    party.apprentice = None
    for _ in screen.tabs:
        ui.press("e")
        assert_tidy(ui)
    assert pictures.missing == missing
