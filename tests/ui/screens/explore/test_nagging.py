"""What has been said or asked once is not said or asked again."""

from integer_spell.rules.state.cells import EVERYWHERE
from integer_spell.rules.state.plan import Chest, Gate, LooseItem, MonsterSpot, Sign
from tests.support.explore import enter, finish_trip


def test_a_sign_is_logged_once(ui):
    screen = enter(ui, "@....>", things=[Sign(cell=(2, 1), text="Mind the step.")])
    ui.press("right", "right", "left", "left")
    lines = [line.text for line in screen.journal.latest(screen.tr) if "Mind the step" in line.text]
    assert lines == ["Sign: Mind the step."]


def test_sealed_stairs_are_not_offered_and_say_why(ui):
    screen = enter(ui, "@>")
    screen.run.floor.sealed = True
    ui.press("right")
    assert not screen.hud.side.prompt.visible
    ui.press("enter")
    assert ui.sees("sealed")


def test_a_trip_asks_once_for_a_sleeping_band(ui, monkeypatch):
    monkeypatch.setattr("integer_spell.rules.dungeon.walking.pass_time", lambda context: None)
    sleepers = [MonsterSpot(cell=(x, 2), id="ink_slime", movement="sleep") for x in (3, 5)]
    screen = enter(ui, "@.....>", "##.#.", things=sleepers)
    floor = screen.run.floor
    floor.seen |= floor.terrain.walkable
    for monster in floor.monsters:
        monster.band = 1
    for end in (2, 7):
        ui.window.act("travel")
        finish_trip(ui)
        assert floor.cell == (end, 1)


def explore(ui):
    ui.press("x")
    finish_trip(ui)
    return ui.window.session.run.floor.cell


def test_past_the_first_floors_exploring_reads_a_sign_in_passing_and_keeps_its_card_up(ui):
    for generation, depth, stops in ((1, 1, True), (1, 2, True), (1, 3, False), (2, 1, False)):
        screen = enter(ui, "@" + "." * 20 + ">", things=[Sign(cell=(3, 1), text="Mind the step.")])
        screen.run.generation, screen.run.depth = generation, depth
        assert (explore(ui) == (3, 1)) == stops
        assert screen.hud.side.nearby.visible and "Mind the step." in ui.texts()
    ui.press("left")
    assert not screen.hud.side.nearby.visible


def test_exploring_stops_only_for_an_armament_that_is_worth_wearing(ui):
    for is_worn in (False, True):
        screen = enter(ui, "@" + "." * 20 + ">", things=[LooseItem(cell=(3, 1), item="iron_helm")])
        for hero in screen.run.party.pair if is_worn else ():
            hero.gear["head"] = "iron_helm"
        assert (explore(ui) == (3, 1)) != is_worn


def test_exploring_ends_at_a_gate_once_and_then_reaches_the_stairs_through_another_halt(ui, monkeypatch):
    monkeypatch.setattr("integer_spell.rules.dungeon.walking.pass_time", lambda context: None)
    things = [
        Gate(cell=(11, 1)),
        Chest(cell=(12, 1)),
        MonsterSpot(cell=(3, 2), id="ink_slime", movement="sleep"),
    ]
    screen = enter(ui, ">....@......", "##.", things=things)
    screen.run.floor.seen = EVERYWHERE
    assert explore(ui) == (10, 1) and ui.sees("beyond a gate")
    assert explore(ui) == (4, 1) and ui.sees("sleeping monster")
    assert explore(ui) == (1, 1)
