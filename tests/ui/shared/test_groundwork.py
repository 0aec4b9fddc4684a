"""The next floor's ground is made between frames, and looks as it would have if made at the stairs."""

import weakref
from itertools import takewhile
from math import inf

import msgspec
import pytest

from integer_spell.rules.dungeon.descent import enter_depth
from integer_spell.rules.state.commands import TakeStairs
from integer_spell.ui.app.warm_up import chores_of
from integer_spell.ui.base import routes
from integer_spell.ui.base.chores import LATER
from integer_spell.ui.map.camera import VIEW
from integer_spell.ui.screens.explore.screen import ExploreScreen
from tests.support.saves import die


@pytest.fixture
def read(ui, session, monkeypatch):
    """The plans whose art has been read since the first floor was shown."""
    ui.show(ExploreScreen(session.start(1, lesson=False)))
    plans, artwork = [], session.art.artwork
    monkeypatch.setattr(session.art, "artwork", lambda plan: plans.append(plan) or artwork(plan))
    return plans


def climb(ui):
    floor = ui.top.run.floor
    floor.cell = floor.plan.cells_of("stairs")[0]
    ui.top.do(TakeStairs())


def test_the_next_floor_is_ready_before_the_stairs_and_the_last_is_freed_after_them(ui, session, read):
    before, last = msgspec.json.encode(session.run), weakref.ref(ui.top.scene)
    ui.window.chores.work(inf)
    assert msgspec.json.encode(session.run) == before
    foreseen = list(read)
    climb(ui)
    assert read == foreseen == [session.run.floor.plan]
    ui.window.chores.work(0)
    assert last() is None


def test_a_floor_that_was_half_prepared_looks_like_one_that_was_not(ui, session, read):
    def look():
        ui.show(ExploreScreen())
        ui.wait(1)
        return ui.screenshot().crop((VIEW.x, VIEW.y, VIEW.right, VIEW.bottom))

    for _ in range(6):
        ui.window.chores.work(0)
    assert len(read) == 1
    climb(ui)
    assert len(read) == 1
    prepared, ui.top.memory.scene = look(), None
    assert look() == prepared
    assert len(read) == 2


def test_a_wrong_guess_is_not_shown(ui, session, read):
    while not read:
        ui.window.chores.work(0)
    enter_depth(session.game, 7)
    ui.show(ExploreScreen())
    assert read[0] != read[1] == session.run.floor.plan


def test_the_floor_to_continue_on_is_prepared_while_the_title_shows(ui, session, read):
    session.start(2, lesson=False)
    ui.window.go(routes.Title())
    list(takewhile(lambda chore: chore is not LATER, chores_of(ui.window)))
    foreseen = list(read)
    ui.show(ExploreScreen())
    assert read == foreseen == [session.run.floor.plan]


def test_the_floor_of_a_death_record_is_foreseen(session):
    session.start(1, lesson=False)
    enter_depth(session.game, 2)
    fell_on = session.run.floor.plan
    die(session)
    session.start(2, lesson=False)
    assert session.plan_ahead() == fell_on
