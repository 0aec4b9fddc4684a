"""From the title into a run and out again, by the keys that a player would press."""

import random

import pytest

from integer_spell.storage.session import Session
from integer_spell.ui.app import launch
from integer_spell.ui.base import routes
from integer_spell.ui.kit.overlays.help import HelpScreen
from integer_spell.ui.screens.chronicle.screen import ChronicleScreen
from integer_spell.ui.screens.explore.screen import ExploreScreen
from integer_spell.ui.screens.new_generation.screen import NewGenerationScreen
from integer_spell.ui.screens.pause.screen import PauseScreen
from integer_spell.ui.screens.settings.screen import SettingsScreen
from integer_spell.ui.screens.story.screen import StoryScreen
from integer_spell.ui.screens.title.screen import TitleScreen
from integer_spell.ui.shared import flow
from tests.support.endings import corridor_session
from tests.support.screen import RecordingSound


def start_game(ui, session, language="en"):
    launch.attach(ui.window, session, language)
    ui.window.sound = RecordingSound()
    ui.window.go(routes.Title())
    ui.step()
    return session


@pytest.fixture
def session(ui):
    return start_game(ui, corridor_session())


def in_play(ui, session):
    session.start(1, lesson=False)
    flow.enter(ui.window)


@pytest.mark.parametrize("accept", [lambda ui: ui.press("enter"), lambda ui: ui.pad("a")], ids=["key", "pad"])
def test_confirm_alone_reaches_the_first_floor(ui, accept):
    start_game(ui, Session.in_memory())
    seen = []
    while not isinstance(ui.top, ExploreScreen) and len(seen) < 40:
        seen.append(type(ui.top))
        accept(ui)
    assert isinstance(ui.top, ExploreScreen)
    assert list(dict.fromkeys(seen)) == [TitleScreen, NewGenerationScreen, StoryScreen]


def test_the_form_decides_the_run(ui, session):
    ui.click("New generation")
    ui.click("The Tower")
    ui.click("The Underground")
    ui.click("Begin with the lesson")
    ui.press("up")
    ui.type("{0} Bo")
    ui.press("up")
    ui.type("ヨミ\n\n")
    run = session.run
    assert (run.dungeon, run.depth) == ("labyrinth", 1)
    assert [hero.name for hero in run.party.heroes] == ["ヨミ", "{0} Bo"]


@pytest.mark.parametrize("seed", ["seven", "9" * 20])
def test_a_bad_seed_is_refused(ui, session, seed):
    ui.press("enter", "up")
    ui.type(seed + "\n\n")
    assert ui.sees("A seed is a whole number") and not session.has_run


def test_the_command_line_fills_the_form(ui, session):
    ui.window.suggested_seed, ui.window.suggested_dungeon = -5, "underground"
    ui.press("enter", "enter")
    assert (session.run.seed, session.run.dungeon) == (-5, "underground")


def test_enter_continues_a_saved_run_in_the_present_language(ui, tmp_path):
    with Session.open(tmp_path) as first:
        first.start(7, lesson=False)
    with start_game(ui, Session.open(tmp_path), "ja") as second:
        ui.press("enter")
        assert isinstance(ui.top, ExploreScreen)
        assert (second.run.seed, second.run.language, second.settings.language) == (7, "ja", None)


def test_a_living_run_is_not_replaced_by_a_stray_enter(ui, session):
    session.start(7, lesson=False)
    ui.window.go(routes.Title())
    ui.press("down", "enter", "enter", "enter")
    assert session.run.generation == 1
    ui.press("enter", "left", "enter")
    assert session.run.generation == 2


def test_the_pause_menu_skips_the_lesson(ui):
    session = start_game(ui, Session.in_memory())
    session.start(1, lesson=True)
    flow.enter(ui.window)
    ui.pad("start")
    ui.click("Skip the lesson")
    assert session.run.depth == 1


def test_abandoning_enters_the_chronicle(ui, session):
    in_play(ui, session)
    ui.press("escape", "up", "enter", "left", "enter")
    assert isinstance(ui.top, TitleScreen) and not ui.sees("Continue")
    ui.click("Chronicle")
    assert ui.sees("turned back")


def test_settings_and_bindings_persist(ui, tmp_path):
    with start_game(ui, Session.open(tmp_path)):
        ui.click("Settings")
        ui.press("down", "left", "up", "right", "e")
        assert ui.sees("キーボード")
        ui.press("enter", "f7")
    with start_game(ui, Session.open(tmp_path), None) as session:
        assert session.settings.music_volume == 5
        ui.press("f7", "enter")
        assert ui.window.has_exit and ui.sees("終了")


def test_a_conflicting_key_is_refused_by_name(ui, session):
    ui.open(SettingsScreen())
    ui.press("e", "enter", "x")
    assert ui.sees("X is already “Explore”") and session.settings.keys == {}


def test_help_shows_the_keys_as_they_are_bound(ui, session):
    ui.window.bindings.rebind("keyboard", "rest", "F7")
    in_play(ui, session)
    ui.press("f1")
    assert ui.texts()[ui.texts().index("F7  R") - 1] == "Rest"


def test_a_damaged_file_is_reported_at_the_title(ui, tmp_path):
    (tmp_path / "settings.json").write_text("{")
    with start_game(ui, Session.open(tmp_path)):
        assert ui.sees("About your files") and ui.sees("settings.json")
        ui.press("enter")
        assert isinstance(ui.top, TitleScreen)


@pytest.mark.parametrize("language", ["en", "ja"])
def test_every_page_fits_in_larger_text(ui, session, language):
    session.start(-(2**63), master_name="鬱" * 16, apprentice_name="W" * 16, lesson=False)
    ui.window.forced_language = language
    ui.configure(larger_text=True)
    pages = {
        TitleScreen: 1,
        NewGenerationScreen: 1,
        PauseScreen: 1,
        ChronicleScreen: 1,
        SettingsScreen: 3,
        HelpScreen: 7,
    }
    for screen, count in pages.items():
        ui.show(screen())
        for _ in range(count):
            assert (screen, ui.audit(), ui.overlaps(), ui.cut_texts()) == (screen, [], [], [])
            ui.press("e")


def test_random_input_leaves_the_menus_usable(ui, session):
    dice = random.Random(1)
    keys = [
        "up",
        "down",
        "left",
        "right",
        "enter",
        "escape",
        "tab",
        "e",
        "f1",
        "f2",
        "f3",
        "v",
        "delete",
        "7",
    ]
    buttons = ["a", "b", "x", "y", "up", "down", "left", "right", "back", "rightshoulder"]
    seen = set()
    for _ in range(1200):
        point = dice.uniform(-20, 1300), dice.uniform(-20, 740)
        send, argument = dice.choice(
            [(ui.press, dice.choice(keys)), (ui.pad, dice.choice(buttons)), (ui.click, point)]
        )
        send(argument)
        seen.add(type(ui.top))
        if session.has_run and not isinstance(ui.window.stack[0], TitleScreen):
            ui.window.go(routes.Title())
    assert {TitleScreen, HelpScreen, NewGenerationScreen, SettingsScreen} <= seen
    assert ui.audit() == []
