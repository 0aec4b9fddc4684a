"""Floors are read ahead only for a run that may soon begin."""

from itertools import islice
from pathlib import Path

from integer_spell.ui.app.warm_up import chores_of
from integer_spell.ui.base import routes
from tests.support.feats import players_session


def test_floors_wait_while_a_run_goes_on_and_are_read_once_a_new_one_is_being_chosen(ui):
    players_session(ui).start(1, "tower", lesson=False)
    ui.window.go(routes.Title())
    chores = chores_of(ui.window)
    assert not any(isinstance(chore, Path) for chore in islice(chores, 1000))
    ui.window.go(routes.NewGeneration())
    assert any(isinstance(chore, Path) for chore in islice(chores, 5))
