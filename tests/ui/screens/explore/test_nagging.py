"""What has been said or asked once is not said or asked again."""

from integer_spell.rules.state.plan import MonsterSpot, Sign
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
