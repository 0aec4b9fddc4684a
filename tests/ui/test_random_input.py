"""Thousands of seeded random inputs, from each of the game's situations, raise no exception."""

import pytest

from integer_spell.storage.session import Session
from integer_spell.ui.app import launch
from tests.support import situations
from tests.support.every_screen import every_screen, screens_left_out
from tests.support.monkey import Monkey
from tests.support.screen import RecordingSound

# A start gets more seeds until its screens have all been reached, so that a changed menu needs no lucky one.
FEWEST_SEEDS, MOST_SEEDS, GESTURES = 2, 60, 60
TO_REACH = {
    situations.title: "Title Scenes NewGeneration Feats Packs Codex Chronicle",
    situations.rebinding: "Settings Capture",
    situations.lesson: "Story Explore Pause Help CommandMenu",
    situations.deep_floor: "Look History Spellbook SlotEditor Memo PagePicker Party Cast Aim Pad",
    situations.floor_without_magic: "TargetPick",
    situations.lectern: "Lectern Request",
    situations.among_corpses: "Corpse CorpseBook CorpsePack",
    situations.battle: "Battle Cast History Spellbook",
    situations.skirmish: "Spoils Explore",
    situations.aftermath: "Battle Confirm",
    situations.succession: "Succession",
    situations.camp: "Camp Candidates Prompt Spellbook Party",
    situations.last_night: "CandleOut Succession",
    situations.last_theorem: "LastTheorem Cast",
    situations.kitchen: "Kitchen Result Cast Camp",
    situations.summit: "Summit ClosedBook",
    situations.game_over: "GameOver Chronicle Title",
    situations.replay: "Replay",
}


def short_name(screen):
    return screen.__name__.removesuffix("Screen")


@pytest.fixture(autouse=True)
def window_size_is_put_back(window):
    size = window.get_size()
    yield
    window._width, window._height = size


def start_game(ui, session):
    session.settings.language = "en"
    launch.attach(ui.window, session)
    ui.window.sound = RecordingSound()


@pytest.mark.parametrize("start", TO_REACH, ids=lambda start: start.__name__)
def test_random_input_raises_nothing(ui, start):
    unreached = set(TO_REACH[start].split())
    for seed in range(MOST_SEEDS):
        start_game(ui, situations.new_session())
        ui.window.suggested_seed = seed
        start(ui, seed)
        monkey = Monkey(ui, f"{start.__name__} {seed}")
        monkey.play(GESTURES)
        # The player may type what no font has, such as an emoji.
        assert [fault for fault in ui.audit() if not fault.startswith("no glyph")] == []
        unreached -= set(map(short_name, monkey.reached))
        if not unreached and seed + 1 >= FEWEST_SEEDS:
            break
    assert not unreached


def test_every_screen_is_among_those_to_reach():
    names = " ".join(TO_REACH.values()).split()
    assert screens_left_out(screen for screen in every_screen() if short_name(screen) in names) == []


def test_a_run_closed_amid_random_input_continues_as_it_was(ui, tmp_path):
    start_game(ui, Session.open(tmp_path))
    situations.battle(ui)
    monkey = Monkey(ui, 1)
    for _ in range(4):
        monkey.play(30)
        ui.window.leave_all()
        closed = ui.window.session
        assert closed.close()
        start_game(ui, Session.open(tmp_path))
        assert ui.window.session.run == closed.run
        situations.title(ui)
        ui.press("enter")
    ui.window.session.close()
