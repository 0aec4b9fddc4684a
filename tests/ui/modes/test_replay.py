"""Watching a recorded run."""

import msgspec
import pytest

from integer_spell.cli import replay as replay_command
from integer_spell.cli.main import main
from integer_spell.rules.engine import price
from integer_spell.rules.game import Game
from integer_spell.rules.kitchen.hint import hint
from integer_spell.rules.state.commands import AtStation, Cast, Cook, Move, Rest, SayLastWords, Wait
from integer_spell.rules.state.puzzle import GiveUp
from integer_spell.rules.state.refusal import Refused
from integer_spell.storage.in_force import InForce
from integer_spell.storage.replays.lines import checkpoint_of
from integer_spell.storage.replays.reading import read_replay
from integer_spell.storage.session import Session
from integer_spell.storage.store import Store
from integer_spell.storage.viewing import Viewing
from integer_spell.ui.modes.replay.screen import ReplayScreen
from tests.support.released import unpack
from tests.support.saves import corridor, has_fallen, open_session, play_as, snapshot


def can_cook(run):
    return run.camp and run.camp.puzzle


def reaches_a_kitchen(seed):
    session = Session.in_memory(plans=[corridor()])
    session.start(seed, lesson=False)
    play_as(session, "skilled", lambda run: can_cook(run) or has_fallen(run))
    return can_cook(session.run)


@pytest.fixture(scope="module")
def recorded(tmp_path_factory):
    """A save folder, and the end of its one run: a bot climbs to a camp, cooks, and then guards to death."""
    folder = tmp_path_factory.mktemp("saves")
    seed = next(seed for seed in range(1, 100) if reaches_a_kitchen(seed))
    with open_session(folder, autosave=False) as session:
        session.settings.animation_speed = "fast"
        session.save_settings()
        session.start(seed, lesson=False)
        play_as(session, "skilled", can_cook)
        session.send(Rest())
        puzzle = session.run.camp.puzzle
        session.send(Cast(1, AtStation(0), entry="1"))
        while not puzzle.over:
            session.send(Cook(hint(session.content.kitchen, puzzle) or GiveUp()))
        play_as(session, "guard", lambda run: run.phase == "fallen")
        session.send(SayLastWords("So it goes."))
        return folder, session.run


@pytest.fixture
def viewer(ui, recorded):
    folder, _ = recorded
    replay = read_replay(folder / "replays/000001.jsonl")
    ui.window.session = viewing = Viewing(replay, Store(), InForce(folder))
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
    assert shown >= {"Explore", "Battle", "Spoils", "Camp", "Kitchen", "Result", "GameOver", "Lectern"}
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
        viewing = Viewing(read_replay(folder / "replays/000001.jsonl"), Store(), InForce(folder))
        viewing.look_up_player(folder)
    assert viewing.settings.animation_speed == "fast"


def test_one_that_fails_the_check_is_shown_unless_only_the_rules_could_play_it(
    recorded, capsys, monkeypatch, tmp_path
):
    shown = []
    monkeypatch.setattr(price, "plain_price", lambda strength, ad_lib: strength + 1)
    monkeypatch.setattr(replay_command, "_watch", lambda viewing, language: shown.append(viewing))
    old = unpack("camp", tmp_path)[0]
    for folder, status in ((recorded[0], 0), (old, 1)):
        assert main(["replay", "--watch", str(folder / "replays/000001.jsonl")]) == status
        assert ("but the rules give" in capsys.readouterr().err, len(shown)) == (True, 1)


def watch_to_the_end(ui, folder, name):
    ui.window.session = viewing = Viewing(read_replay(folder / name), Store(), InForce(folder))
    viewer = ui.open(ReplayScreen(viewing.playback))
    ui.press("space")
    while not viewer.playback.finished:
        ui.press("right")
        assert ui.top is viewer
    return viewing.run


def test_it_is_shown_as_it_was_played_after_a_rule_has_changed(ui, recorded, monkeypatch):
    monkeypatch.setattr(price, "plain_price", lambda strength, ad_lib: 1000 * strength)
    monkeypatch.setattr(Game, "send", pytest.fail)
    assert watch_to_the_end(ui, recorded[0], "replays/000001.jsonl") == recorded[1]


def test_a_run_of_the_first_release_is_shown_on_into_its_new_sittings_and_over_a_gap(ui, tmp_path):
    folder, _ = unpack("aftermath", tmp_path)
    with Session.open(folder) as session:
        play_as(session, "skilled", lambda run: run.phase == "explore")
    with Session.open(folder) as session:
        session.run.floor.cell = session.run.floor.plan.cells_of("stairs")[0]
        session.send(Wait())
    assert checkpoint_of(watch_to_the_end(ui, folder, "replays/000002.jsonl")) == checkpoint_of(session.run)
