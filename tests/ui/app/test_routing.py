import subprocess
import sys

import pytest

from integer_spell.ui.base import routes
from integer_spell.ui.shared import flow


@pytest.fixture
def floor(ui, session):
    session.start(1, lesson=False)
    flow.enter(ui.window)
    return ui.top


@pytest.mark.parametrize("route", [routes.Spellbook(tab="codex"), routes.Party(tab="formation")])
def test_a_route_opens_at_its_tab_over_the_screen_that_took_it(ui, floor, route):
    floor.go(route)
    assert ui.window.stack == [floor, ui.top] and ui.top.current == route.tab


def test_the_screen_of_a_phase_is_kept_while_the_phase_lasts(ui, floor):
    floor.go(routes.Play("explore"))
    assert ui.window.stack == [floor]


def test_the_title_replaces_every_screen(ui, floor):
    floor.go(routes.Pause())
    ui.top.go(routes.Title())
    assert [type(screen).__name__ for screen in ui.window.stack] == ["TitleScreen"]


def test_the_command_menu_does_not_open_over_itself(ui, floor):
    ui.press("f3", "f3")
    assert [type(screen).__name__ for screen in ui.window.stack] == ["ExploreScreen", "CommandMenu"]


def test_the_title_imports_no_other_screen_and_no_map():
    code = (
        "import sys, integer_spell.ui.app.launch, integer_spell.ui.screens.title.screen; print(*sys.modules)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert {name.split(".")[3] for name in loaded if name.startswith("integer_spell.ui.screens.")} == {
        "title"
    }
    assert "integer_spell.ui.map" not in loaded
