import pytest

from integer_spell.rules.state.plan import Chest, Key, MonsterSpot, Sign
from tests.support.explore import enter, finish_trip

HALL = "@" + "." * 22 + ">"


def place(ui):
    return ui.window.session.run.floor.cell


def test_quick_presses_are_all_walked(ui):
    enter(ui, HALL)
    ui.configure(animation_speed="slow")
    ui.press("right", "right", "d", "left", "right")
    assert place(ui) == (4, 1)


def test_a_held_key_repeats_until_a_new_sign_but_not_an_old_one(ui):
    enter(ui, HALL, things=[Sign(cell=(4, 1), text="Mind the step.")])
    ui.hold("right")
    ui.step(60)
    assert place(ui) == (4, 1)
    assert ui.sees("Mind the step.")
    ui.release("right")
    ui.press("left")
    ui.hold("right")
    ui.step(60)
    ui.release("right")
    assert place(ui)[0] > 6


def test_a_wall_costs_no_step(ui):
    screen = enter(ui, HALL)
    ui.press("up")
    assert screen.run.floor.steps == 0
    assert ("play", "bump") in ui.window.sound.heard


def test_a_click_walks_there_and_escape_only_stops_the_walk(ui):
    screen = enter(ui, HALL)
    ui.click(screen.box_of((6, 1)).centre)
    finish_trip(ui)
    assert place(ui) == (6, 1)
    ui.press("x", "escape")
    assert ui.top is screen
    assert screen.trip is None


def test_exploring_opens_chests_and_then_says_that_it_is_done(ui):
    screen = enter(ui, HALL, ".", things=[Chest(cell=(1, 2), item="fire_bomb")])
    bombs = screen.run.party.items.get("fire_bomb", 0)
    ui.press("x")
    finish_trip(ui)
    assert screen.run.party.items["fire_bomb"] == bombs + 1
    assert ui.sees("every way that lies open")


def test_exploring_passes_over_a_monster_that_is_no_threat_but_never_walks_into_it(ui):
    screen = enter(ui, HALL, things=[MonsterSpot(cell=(15, 1), id="ink_slime", movement="still")])
    ui.press("x")
    finish_trip(ui)
    assert ui.sees("A monster is in the way")
    assert place(ui) == (14, 1)
    assert screen.run.phase == "explore"


@pytest.mark.parametrize("key", ["x", "t", "r"])
def test_nothing_automatic_starts_in_danger(ui, key):
    screen = enter(ui, "@..>...........", things=[MonsterSpot(cell=(3, 1), id="ink_slime", movement="chase")])
    screen.run.party.master.mp = 0
    ui.press(key)
    ui.wait(0.5)
    assert screen.run.floor.steps == 0
    assert ui.sees("near")


def test_a_click_in_the_dark_walks_as_near_as_is_known(ui):
    screen = enter(ui, HALL)
    ui.click(screen.box_of((4, 5)).centre)
    finish_trip(ui)
    assert place(ui) == (4, 1)
    ui.click(screen.box_of((4, 5)).centre)
    finish_trip(ui)
    assert place(ui) == (4, 1) and ui.sees(ui.window.tr("explore.halt.no_way"))


def test_clicking_a_monster_walks_into_battle(ui):
    screen = enter(
        ui, HALL, things=[MonsterSpot(cell=(6, 1), id="ink_slime", movement="chase", facing="left")]
    )
    ui.click(screen.box_of((6, 1)).centre)
    ui.wait(1)
    assert screen.run.battle is not None
    assert ui.top is not screen


def test_a_trip_asks_before_spikes_and_before_spending_a_key(ui):
    screen = enter(ui, "@..^..=..........>", things=[Key(cell=(2, 1))])
    ui.press("x")
    finish_trip(ui)
    assert place(ui) == (3, 1)
    ui.press("x")
    assert ui.sees("Spikes! Ada loses")
    ui.press("x")
    finish_trip(ui)
    assert (place(ui), screen.run.floor.keys) == ((6, 1), 1)


def test_a_trip_times_spikes_that_keep_a_beat(ui):
    screen = enter(ui, "@..^.>", region="clockworks")
    ui.press("t")
    finish_trip(ui)
    assert place(ui) == (6, 1)
    assert screen.run.party.master.hp == screen.run.party.master.max_hp


def test_the_gamepad_travels_to_the_stairs_and_takes_them(ui):
    screen = enter(ui, "@...>", dungeon="underground", title="The Sump")
    ui.pad("rightshoulder")
    finish_trip(ui)
    assert ui.sees("Go down the stairs")
    ui.pad("a")
    ui.wait(0.6)
    assert screen.run.depth == 2
    assert screen.hud.banner.greeting[:2] == ("Depth 2", "The Sump")
    assert ("music", "cistern") in ui.window.sound.heard


def test_unknown_stairs_are_not_travelled_to(ui):
    enter(ui, HALL)
    ui.press("t")
    assert ui.sees("not found the stairs")


def test_resting_and_waiting_pass_steps(ui):
    screen = enter(ui, HALL)
    master = screen.run.party.master
    ui.press("z")
    assert screen.run.floor.steps == 1
    master.mp -= 3
    ui.press("r")
    assert master.mp == master.max_mp
    assert ui.sees("You rest for")


def test_the_lesson_can_be_skipped_and_no_other_floor_can(ui):
    screen = enter(ui, HALL, lesson=True, role="lesson")
    ui.click("Skip the lesson")
    ui.click("Yes")
    assert screen.run.depth == 1
    ui.press("n")
    assert ui.top is screen
