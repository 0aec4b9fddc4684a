"""Thousands of seeded random inputs, from each of the game's situations, raise no exception."""

import pytest

from integer_spell.ui.app import launch
from integer_spell.ui.kit.screen import Screen
from tests.support import situations
from tests.support.every_screen import every_screen, screens_left_out
from tests.support.monkey import Monkey
from tests.support.screen import RecordingSound
from tests.support.situations import TO_REACH
from tests.support.soaking import Soaking

# A start gets more seeds until its screens have all been reached, so that a changed menu needs no lucky one.
FEWEST_SEEDS, MOST_SEEDS, GESTURES = 2, 60, 60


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
    soaking = Soaking(ui, tmp_path, 1)
    situations.battle(ui)
    for _ in range(4):
        soaking.play(30)
        soaking.reopen()
    soaking.find_a_way_on()
    assert soaking.session.close() and soaking.counts["reopenings"] >= 4


def test_a_screen_with_no_way_out_is_noticed(ui, tmp_path):
    class Trap(Screen):
        def on_back(self):
            pass

    soaking = Soaking(ui, tmp_path, 1)
    situations.title(ui)
    ui.open(Trap())
    with soaking.session, pytest.raises(AssertionError, match=r"stuck in .*Trap"):
        soaking.find_a_way_on()
