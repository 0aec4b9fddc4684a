import gc
import weakref

import numpy as np
from msgspec.structs import replace

from integer_spell.rules.state.plan import Light, MonsterSpot
from integer_spell.ui.base import pictures
from integer_spell.ui.base.geometry import PAGE
from integer_spell.ui.map.camera import VIEW
from integer_spell.ui.screens.explore.screen import ExploreScreen
from tests.support.explore import enter

HALL = ("@" + "." * 22 + ">", "." * 24, "." * 24)


def pixels(ui, screen, cell):
    box = screen.box_of(cell).inset(12)
    return np.array(ui.screenshot().crop((box.x, box.y, box.right, box.bottom)))


def test_unseen_is_dark_and_remembered_is_dim(ui):
    screen = enter(ui, *HALL)
    ui.press(*["right"] * 10)
    screen.scene.pan_to((5, 2))
    ui.wait(6)
    lit, remembered, unseen = (pixels(ui, screen, cell) for cell in ((11, 2), (2, 2), (6, 7)))
    assert lit.mean() > 1.5 * remembered.mean() > 1.5 * unseen.mean()


def test_the_camera_follows_the_master_once_there_is_more_floor_than_fits(ui):
    screen = enter(ui, "@", *["." * 20] * 15, ">")
    assert VIEW.holds(screen.box_of((1, 1))) and screen.box_of((1, 1)).x < PAGE.centre[0] - 96
    ui.press(*["down"] * 9, *["right"] * 9)
    assert screen.box_of((10, 10)).centre != PAGE.centre
    ui.wait(1)
    assert screen.box_of((10, 10)).centre == PAGE.centre
    assert screen.scene.cell_under(*PAGE.centre) == (10, 10)
    assert screen.scene.figures.by_unit[0].body.texture is pictures.picture("map/master_grown/right/0")


def test_only_monsters_in_sight_are_drawn_with_their_marks(ui):
    spots = [MonsterSpot(cell=(x, 1), id="ink_slime", movement="sleep", facing="left") for x in (5, 20)]
    screen = enter(ui, *HALL, things=spots)
    near, far = screen.run.floor.monsters
    figures = screen.scene.figures.by_unit
    assert far.id not in figures
    assert [mark.texture for mark in figures[near.id].marks] == [pictures.picture("prop/asleep")]


def test_a_door_is_seen_edge_on_where_it_is_passed_sideways(ui):
    screen = enter(ui, "@.+.>", "+####", ".####")
    assert {cell: key for cell, key in screen.scene.props.shown if "door" in key} == {
        (3, 1): "prop/door_side",
        (1, 2): "prop/door",
    }
    for door in ("door_open", "locked_door", "rune_door", "rune_door_open"):
        pictures.picture(f"prop/{door}_side")
    assert not [key for key in pictures.missing if "door" in key]


def test_a_row_can_borrow_another_monsters_picture(ui, monkeypatch):
    screen = enter(ui, *HALL, things=[MonsterSpot(cell=(5, 1), id="ink_slime")])
    monsters = screen.content.monsters
    monkeypatch.setitem(monsters, "ink_slime", replace(monsters["ink_slime"], picture="fang_bat"))
    screen.refresh()
    assert screen.scene.figures.by_unit[screen.run.floor.monsters[0].id].look == "fang_bat"


def test_a_tiled_floor_is_loaded_once_and_let_go_with_its_run(ui, session):
    screen = ui.show(ExploreScreen(session.start(1, lesson=False)))
    scene = weakref.ref(screen.scene)
    assert ui.show(ExploreScreen()).scene is scene()
    del screen
    ui.show(ExploreScreen(session.start(2, lesson=False)))
    gc.collect()
    assert scene() is None


def test_a_lamp_never_hides_the_stairs(ui):
    screen = enter(ui, "@.>", things=[Light(cell=(2, 1)), Light(cell=(3, 1))])
    assert [cell for cell, key in screen.scene.props.shown if "light" in key] == [(2, 1)]
