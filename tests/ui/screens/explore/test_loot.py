import pytest

from integer_spell.rules.dungeon.descent import enter_depth
from integer_spell.rules.engine.monsters import add_monster
from integer_spell.rules.state.cells import EVERYWHERE
from integer_spell.rules.state.events.dungeon import Found
from integer_spell.rules.state.plan import LooseItem, MonsterSpot
from integer_spell.ui.screens.explore.outlook import fair_level
from tests.support.books import LARGER_TEXT
from tests.support.explore import enter, finish_trip

SLEEPER = MonsterSpot(cell=(3, 3), id="ink_slime", movement="sleep")


def find(ui, thing):
    screen = enter(ui, "@" + "." * 12 + ">", things=[LooseItem(cell=(3, 1), item=thing)])
    ui.press("x")
    finish_trip(ui)
    return screen


def test_exploring_stops_at_an_armament_compares_it_and_one_key_wears_it(ui):
    screen = find(ui, "felt_hat")
    master = screen.run.party.master
    before = master.max_hp
    assert screen.run.floor.cell == (3, 1) and screen.hud.side.loot.description.picture == "armament/felt_hat"
    promised = "".join(ui.texts())
    ui.press("g")
    assert master.gear["head"] == "felt_hat" and f"HP {before} → {master.max_hp}" in promised
    assert screen.run.floor.steps == 2 and not screen.hud.side.loot.shown


@pytest.mark.parametrize("wear", [lambda ui: ui.click("Put it on Ada"), lambda ui: ui.pad("left", "a")])
def test_the_mouse_and_the_gamepad_wear_it_too(ui, wear):
    screen = find(ui, "felt_hat")
    wear(ui)
    assert screen.run.party.master.gear["head"] == "felt_hat"


def test_a_better_armament_is_offered_on_its_floor_until_it_is_worn_and_a_trade_only_when_found(ui):
    screen = find(ui, "iron_helm")
    party = screen.run.party
    ui.press(*["left", "right"] * 16)
    assert ui.sees("Unworn: Iron Helm")
    for hero in party.pair:
        hero.gear["head"] = "felt_hat"
    ui.press("left", "g")
    assert not ui.sees("Unworn") and party.armaments == {"iron_helm": 1}
    screen.present([Found("armament", "iron_helm")])
    assert ui.sees("A trade against Felt Hat")
    ui.press("g")
    assert party.master.gear["head"] == "iron_helm"


def test_an_item_is_shown_without_stopping_the_walk(ui):
    screen = find(ui, "potion")
    assert screen.run.floor.cell != (3, 1) and screen.hud.side.loot.description.title == "Found: Potion"


@pytest.mark.parametrize("settings", LARGER_TEXT, ids=str)
def test_every_armament_fits_its_card(ui, settings):
    ui.configure(**settings)
    screen = enter(ui, "@.>")
    for row in screen.content.armaments.values():
        screen.run.party.armaments = {row.id: 1}
        screen.present([Found("armament", row.id), Found("item", "potion"), Found("key")], aloud=False)
        assert ui.cut_texts() == [] and ui.sees(ui.window.tr("explore.thing.key.name"))


def test_the_fair_level_rises_with_depth_and_the_first_boss_calls_for_more_than_two(ui):
    game, levels = enter(ui, "@.>").game, []
    for game.run.depth in range(1, 21):
        levels.append(fair_level(game))
    assert levels == sorted(levels) and levels[0] == 1 and 3 <= levels[4] <= 4


@pytest.fixture
def behind(ui):
    screen = enter(ui, "@...>", ".....", ".....", things=[SLEEPER])
    assert ui.sees("The one monster seen so far is worth 5 experience") and not ui.sees("Behind")
    enter_depth(screen.game, 3)
    screen.run.floor.fixtures.clear()
    screen.refresh()
    return screen


def test_a_pair_who_are_behind_are_told_and_one_key_takes_them_to_a_sleeper(ui, behind):
    assert ui.sees("Behind in level") and ui.sees("▼Lv 1")
    ui.press("x")
    assert behind.trip is None and ui.sees("monsters are left here")
    ui.press("f")
    finish_trip(ui)
    assert behind.run.battle


def test_they_may_still_leave_but_are_asked_first(ui, behind):
    ui.press("x", "x")
    finish_trip(ui)
    ui.press("enter")
    assert behind.run.depth == 3 and ui.sees("Leave them behind?")
    ui.click("Yes")
    assert behind.run.depth == 4


def test_a_monster_that_has_not_been_seen_is_not_given_away(ui):
    enter(ui, "@.+..", "###.>", "##...", things=[SLEEPER])
    ui.press("f")
    assert ui.sees("You know of no monster") and not ui.sees("experience") and not ui.sees("guardian")


def test_seeking_a_fight_stops_once_for_a_band_that_would_join(ui):
    screen = enter(ui, "@.......>", ".........")
    run = screen.run
    run.depth, run.floor.seen = screen.game.tuning.joining_depth, EVERYWHERE
    run.floor.monsters.clear()
    for band, cell in enumerate([(7, 1), (8, 2)], 1):
        add_monster(screen.game, screen.content.monsters["ink_slime"], cell, 1)
        run.floor.monsters[-1].band, run.floor.monsters[-1].movement = band, "still"
    screen.refresh()
    ui.press("f")
    finish_trip(ui)
    assert not run.battle and ui.sees("Go again to take on both")
    ui.hover(screen.box_of((7, 1)).centre)
    assert ui.sees("Another band would join the fight.")
    ui.press("f")
    finish_trip(ui)
    assert len(run.battle.monsters) == 2


@pytest.mark.parametrize("finds", [[], [Found("key", "")]], ids=["alone", "with a find"])
def test_the_wear_key_is_never_offered_without_its_figures(ui, finds):
    screen = enter(ui, "@..>")
    screen.run.party.armaments = {"iron_helm": 1}
    screen.present(finds)
    master, promised = screen.run.party.master, "".join(ui.texts())
    before = master.max_mp
    ui.press("g")
    assert master.max_mp < before and f"MP {before} → {master.max_mp}" in promised


def test_a_declined_armament_is_let_go_at_the_stairs_until_it_is_found_again(ui):
    screen = find(ui, "iron_helm")
    enter_depth(screen.game, 2)
    screen = ui.show(type(screen)())
    assert screen.run.party.armaments == {"iron_helm": 1} and not screen.hud.side.loot.description
    screen.present([Found("armament", "iron_helm")])
    ui.press("g")
    assert screen.run.party.master.gear["head"] == "iron_helm"


def test_a_find_is_gone_a_room_later(ui):
    screen = find(ui, "potion")
    ui.press(*["left", "right"] * 6)
    assert not screen.hud.side.loot.description
