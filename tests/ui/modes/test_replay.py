"""Watching a recorded run."""

import msgspec
import pytest

from integer_spell.bots.policies import make_policy
from integer_spell.cli.main import main
from integer_spell.rules.commands import AtStation, Cast, Cook, Move, Rest, SayLastWords
from integer_spell.rules.kitchen.hint import hint
from integer_spell.rules.kitchen.puzzle import GiveUp
from integer_spell.rules.refusal import Refused
from integer_spell.storage.holdings import Holdings
from integer_spell.storage.playback import read_replay
from integer_spell.storage.viewing import Viewing
from integer_spell.ui.modes.replay.screen import ReplayScreen
from tests.support.saves import corridor, open_session, snapshot


def play(session, name, done):
    policy = make_policy(name, 1)
    while not done(session.run):
        try:
            session.send(policy.choose(session.game))
        except Refused:
            session.send(policy.recover(session.game))


@pytest.fixture(scope="module")
def recorded(tmp_path_factory):
    """A save folder, and the end of its one run: a bot climbs to a camp, cooks, and then guards to death."""
    folder = tmp_path_factory.mktemp("saves")
    with open_session(folder, autosave=False) as session:
        session.settings.animation_speed = "fast"
        session.save_settings()
        session.start(2, lesson=False)
        play(session, "skilled", lambda run: run.camp and run.camp.puzzle)
        session.send(Rest())
        puzzle = session.run.camp.puzzle
        session.send(Cast(1, AtStation(0), entry="1"))
        while not puzzle.over:
            session.send(Cook(hint(session.content.kitchen, puzzle) or GiveUp()))
        play(session, "guard", lambda run: run.phase == "fallen")
        session.send(SayLastWords("So it goes."))
        return folder, session.run


@pytest.fixture
def viewer(ui, recorded):
    folder, _ = recorded
    replay = read_replay(folder / "replays/000001.jsonl")
    ui.window.session = viewing = Viewing(replay, Holdings(folder, plans=[corridor()]))
    viewing.look_up_player(folder)
    return ui.open(ReplayScreen(viewing.playback))


def test_a_whole_run_is_shown_on_the_games_screens_and_nothing_is_written(ui, viewer, recorded):
    folder, ending = recorded
    before, shown = snapshot(folder), set()
    ui.press("up", "up", "up")
    for _ in range(5000):
        ui.step(seconds=0.15)
        assert ui.top is viewer
        shown.add(type(ui.window.stack[-2]).__name__.removesuffix("Screen"))
        if viewer.playback.finished:
            break
    assert shown >= {"Explore", "Battle", "Spoils", "Camp", "Kitchen", "Result", "GameOver"}
    assert ui.sees("End of the replay")
    assert ui.sees("So it goes.")
    assert viewer.playback.game.run == ending
    ui.window.leave_all()
    assert ui.window.session.close()
    assert snapshot(folder) == before


def test_pause_holds_and_a_step_plays_one_command(ui, viewer):
    ui.press("space")
    ui.wait(3)
    assert viewer.playback.position == 0
    assert ui.sees("Replay paused")
    ui.press("right")
    ui.pad("right")
    ui.click("Step")
    ui.wait(3)
    assert ui.sees(f"3 / {viewer.playback.length}")
    ui.click("Play")
    ui.wait(3)
    assert viewer.playback.position > 3


@pytest.mark.parametrize(("keys", "speed", "begun"), [(["down"] * 3, "0.5", False), (["up"] * 5, "8", True)])
def test_the_speed_sets_the_pace_within_its_limits(ui, viewer, keys, speed, begun):
    ui.press(*keys)
    ui.wait(0.5)
    assert ui.sees(f"Replay ×{speed}")
    assert bool(viewer.playback.position) == begun


def test_no_input_reaches_the_run(ui, viewer):
    session = ui.window.session
    ui.press("enter")
    before = msgspec.json.encode(session.run)
    ui.press("left", "x", "t", "r", "z", "c", "b", "p", "m", "1", "f10")
    ui.pad("x", "y", "start")
    for _ in range(2):
        ui.click((800, 340))
    with pytest.raises(Refused):
        session.send(Move("right"))
    assert ui.top is viewer
    assert msgspec.json.encode(session.run) == before
    ui.press("escape")
    assert ui.window.has_exit


def test_it_uses_the_folders_settings_even_while_the_game_has_it_open(recorded):
    folder, _ = recorded
    with open_session(folder, autosave=False):
        viewing = Viewing(read_replay(folder / "replays/000001.jsonl"), Holdings(folder, plans=[corridor()]))
        viewing.look_up_player(folder)
    assert viewing.settings.animation_speed == "fast"


def test_a_replay_that_fails_the_check_opens_no_window(recorded, capsys):
    assert main(["replay", "--watch", str(recorded[0] / "replays/000001.jsonl")]) == 1
    assert "other floors" in capsys.readouterr().err
