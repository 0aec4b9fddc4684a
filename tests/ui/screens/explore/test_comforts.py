import shutil

import pytest

from integer_spell.arithmetic.conditions import Condition
from integer_spell.content.locale import LANGUAGES
from integer_spell.rules.state.commands import MoveOn, TakeStairs
from integer_spell.rules.state.plan import RuneDoor
from integer_spell.storage.feats import Feats
from integer_spell.storage.session import Session
from integer_spell.ui.app.tidings import show_tidings
from integer_spell.ui.shared import flow
from tests.support.explore import enter, finish_trip


def continue_in(ui, session):
    ui.window.session = session
    flow.enter(ui.window)
    return ui.top


def test_the_history_is_there_on_continue_but_not_for_the_next_generation(ui, tmp_path):
    with Session.open(tmp_path) as session:
        session.start(1, lesson=False)
        continue_in(ui, session).note("explore.log.key")
    with Session.open(tmp_path) as session:
        continue_in(ui, session)
        ui.press("h")
        assert ui.sees("Found a key.")
        session.start(1, lesson=False)
        continue_in(ui, session)
        assert not ui.sees("Found a key.")


def test_the_history_since_the_last_stairs_outlives_a_game_that_is_killed(ui, tmp_path):
    with Session.open(tmp_path) as session:
        session.start(1, lesson=False)
        screen, floor = continue_in(ui, session), session.run.floor
        floor.cell = floor.plan.cells_of("stairs")[0]
        screen.do(TakeStairs())
        ui.top.note("explore.log.key")
        session.flush()
        killed = shutil.copytree(tmp_path, tmp_path / "killed", ignore=shutil.ignore_patterns("killed"))
    with Session.open(killed) as session:
        continue_in(ui, session)
        ui.press("h")
        assert ui.sees("Found a key.")


def test_a_floor_is_freed_on_reaching_a_camp_and_the_next_is_shown_after_it(ui):
    screen = enter(ui, "@...>")
    screen.run.depth, screen.run.floor.cell = 5, screen.run.floor.plan.cells_of("stairs")[0]
    ui.press("enter")
    ui.wait(0.2)
    assert (screen.run.phase, screen.memory.scene) == ("camp", None)
    flow.carry_on(ui.window, screen.session.send(MoveOn()))
    ui.wait(0.2)
    assert screen.memory.scene.floor is screen.run.floor


def test_a_direction_skips_no_unread_page_of_a_scene(ui):
    ui.window.session = session = Session.in_memory()
    flow.enter(ui.window, session.start(1, lesson=True))
    story = ui.top
    ui.press(*["right"] * 6)
    assert story.page == 0
    ui.press("enter", "enter", "left", "right", "right", "right")
    assert story.page == 1


def test_the_lesson_says_how_to_walk(ui):
    ui.window.session = session = Session.in_memory()
    flow.enter(ui.window, session.start(1, lesson=True))
    ui.press("escape")
    assert ui.sees("Walk with ↑")


def test_exploring_an_explored_floor_goes_to_the_stairs(ui):
    enter(ui, "@..>")
    for _ in range(2):
        ui.press("x")
        finish_trip(ui)
    floor = ui.window.session.run.floor
    assert floor.plan.tile(floor.cell) == "stairs"


def test_exploring_ends_beside_a_rune_door_and_goes_on_once_it_is_answered(ui):
    door = RuneDoor(cell=(14, 1), condition=(Condition("remainder", (3, 7)),))
    floor = enter(ui, "@" + "." * 27 + ">", things=[door]).run.floor
    for _ in range(2):
        ui.press("x")
        finish_trip(ui)
        assert floor.cell == (13, 1)
        assert ui.sees("behind a rune door")
    ui.press("enter")
    ui.type("10\n")
    ui.press("x")
    finish_trip(ui)
    assert floor.cell[0] > 14


def test_a_discovery_on_the_floor_is_announced(ui):
    enter(ui, "@..>")
    ui.press("c")
    ui.type("4\n")
    ui.press("enter")
    ui.wait(0.5)
    assert ui.sees("Discovered: 4")


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_feat_is_announced_whole_and_over_no_card(ui, language, monkeypatch):
    ui.configure(language=language, larger_text=True)
    screen, toasts = enter(ui, "@....>"), ui.window.toasts
    for feat in screen.content.feats.values():
        toasts.withdraw_all()
        monkeypatch.setattr(Feats, "tidings", [feat])
        show_tidings(ui.window)
        assert ui.sees(screen.tr.name(feat)) and ui.cut_texts() == []
        assert all(screen.hud.messages.box.holds(each.room) for each in toasts.painting.texts)
