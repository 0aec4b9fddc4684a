"""A boss is in the picture of its own introduction."""

import pytest

from integer_spell.rules.state.events.dungeon import SceneReached
from integer_spell.storage.session import Session
from integer_spell.ui.screens.story.screen import StoryScreen
from integer_spell.ui.shared import flow
from tests.support.battles import set_out
from tests.support.sheets import shipped_rows, with_cell, write_override

BOSSES = [
    "archivist",
    "horologist",
    "prime_seraph",
    "nautilus",
    "vampire_count",
    "doubling_drake",
    "diagonal",
]


def introduce(ui, trigger):
    flow.enter(ui.window, [SceneReached(trigger)])
    assert isinstance(ui.top, StoryScreen)
    return ui.top


@pytest.fixture
def start_in_folder(ui, tmp_path):
    def start():
        ui.window.session = Session.open(tmp_path, autosave=False)
        ui.window.session.start(1, lesson=False)

    yield start
    ui.window.session.close()


@pytest.mark.parametrize("language", ["en", "ja"])
@pytest.mark.parametrize("boss", BOSSES)
def test_a_boss_stands_clear_of_the_words_on_every_page(ui, boss, language):
    set_out(ui)
    ui.configure(language=language, larger_text=True)
    story = introduce(ui, f"boss {boss}")
    while ui.top is story:
        ui.step(seconds=10)
        assert story.figure.picture.startswith(f"battle/{boss}/")
        assert story.figure.box.bottom < story.frame.box.y
        assert ui.audit(draw=False) == ui.cut_texts() == []
        ui.press("enter")


def test_the_boss_breathes(ui):
    set_out(ui)
    story = introduce(ui, "boss nautilus")
    before = story.figure.picture
    ui.wait(0.5)
    assert story.figure.picture != before


def test_other_scenes_show_no_boss(ui):
    set_out(ui)
    assert introduce(ui, "camp library").figure is None


def test_a_players_own_scene_shows_whichever_boss_is_met(ui, tmp_path, start_in_folder):
    (tmp_path / "story").mkdir()
    (tmp_path / "story" / "boss_nautilus.txt").write_text("when: boss\n\nSomething stirs.", encoding="utf-8")
    start_in_folder()
    story = introduce(ui, "boss nautilus")
    assert ui.sees("Something stirs.") and story.figure.picture == "battle/nautilus/0"


@pytest.mark.parametrize("lender", ["vampire_count", "ash_bear"])
def test_a_borrowed_picture_stands_on_the_same_ground(ui, tmp_path, start_in_folder, lender):
    rows = shipped_rows("monsters")
    write_override(tmp_path, "monsters", with_cell(rows, "nautilus", "picture", lender))
    start_in_folder()
    ground = introduce(ui, "boss archivist").figure.box.bottom
    figure = introduce(ui, "boss nautilus").figure
    assert (figure.picture, figure.box.bottom) == (f"battle/{lender}/0", ground)
