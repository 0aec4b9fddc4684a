import ctypes
import os
import signal
import subprocess
import sys

import arcade
import pytest

from integer_spell.cli.main import main
from integer_spell.rules.state.commands import Move
from integer_spell.storage.session import Session
from integer_spell.ui.app import launch
from integer_spell.ui.app import window as window_module
from integer_spell.ui.kit import Screen
from integer_spell.ui.shared import flow
from tests.support.faults import failing
from tests.support.saves import open_session


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_no_display_is_one_line(tmp_path):
    environment = {
        name: value for name, value in os.environ.items() if name not in ("DISPLAY", "ARCADE_HEADLESS")
    }
    command = [sys.executable, "-m", "integer_spell", "--save-dir", tmp_path]
    result = subprocess.run(command, env=environment, capture_output=True, text=True, timeout=60)
    assert result.returncode == 1
    assert len(result.stderr.splitlines()) == 1 and "needs a display" in result.stderr


def test_an_old_driver_is_one_line(tmp_path, monkeypatch, capsys):
    def refuse(settings, language):
        raise arcade.NoOpenGLException("no such context")

    monkeypatch.setattr(window_module, "GameWindow", refuse)
    assert main(["--save-dir", str(tmp_path)]) == 1
    assert (
        capsys.readouterr().err
        == "integer-spell: playing needs OpenGL 3.3, which this graphics driver does not offer\n"
    )


def test_a_second_copy_is_refused(tmp_path, capsys):
    with Session.open(tmp_path):
        assert main(["--save-dir", str(tmp_path)]) == 1
    assert str(tmp_path) in capsys.readouterr().err


def test_an_unknown_dungeon_lists_the_real_ones(tmp_path, capsys):
    assert main(["--dungeon", "moon", "--save-dir", str(tmp_path)]) == 1
    assert "tower, underground, labyrinth" in capsys.readouterr().err


@pytest.fixture
def play(ui, tmp_path, monkeypatch):
    """Runs the app on the tests' window. Each function given stands for one run of the event loop."""

    def play(*loops):
        remaining = list(loops)
        monkeypatch.setattr(arcade, "run", lambda: remaining.pop(0)(ui.window.session))
        monkeypatch.setattr(ui.window, "close", lambda: None)
        monkeypatch.setattr(signal, "signal", lambda *_: None)
        with open_session(tmp_path) as session:
            session.start(4242, lesson=False)
            launch.attach(ui.window, session, "en")
            launch.run(ui.window, flow.enter)

    return play


def test_closing_the_window_saves(ui, play, tmp_path):
    def walk_and_close(session):
        session.send(Move("right"))
        ui.send("on_close")

    play(walk_and_close)
    with open_session(tmp_path) as session:
        assert ui.window.has_exit and session.run.floor.cell == (2, 1)


def test_a_crash_keeps_the_last_save_and_says_where_the_log_is(ui, play, tmp_path):
    told = []

    def break_midway(session):
        session.run.score = -1
        raise ZeroDivisionError

    with pytest.raises(launch.CrashError) as crash:
        play(break_midway, lambda _: told.extend(ui.texts()))
    log = crash.value.log
    assert log.name in "".join(told) and "seed: 4242" in log.read_text(encoding="utf-8")
    with open_session(tmp_path) as session:
        assert session.run.score >= 0


def test_an_exception_that_a_system_callback_swallows_is_a_crash_all_the_same(ui, play, tmp_path):
    class Broken(Screen):
        def on_action(self, action):
            self.session.run.score = -1
            raise ZeroDivisionError

    def press_inside_a_callback(session):
        ui.open(Broken())
        ctypes.CFUNCTYPE(None)(lambda: ui.press("enter"))()
        session.send(Move("right"))

    with pytest.raises(launch.CrashError) as crash:
        play(press_inside_a_callback, lambda _: None)
    assert isinstance(crash.value.__cause__, ZeroDivisionError)
    with open_session(tmp_path) as session:
        assert session.run.score >= 0


@pytest.mark.parametrize("language", ["en", "ja"])
def test_the_key_bar_says_so_for_as_long_as_nothing_is_saved(ui, tmp_path, language):
    with open_session(tmp_path) as session:
        session.start(4242, lesson=False)
        launch.attach(ui.window, session, language)
        flow.enter(ui.window)
        alarm = ui.window.tr("storage.not_saving")
        with failing():
            session.send(Move("right"))
            session.save()
            session.flush()
        ui.step()
        assert ui.sees(alarm) and ui.sees(ui.window.tr("storage.disk_full"))
        assert ui.audit(draw=False) == []
        session.flush()
        ui.step()
        assert not ui.sees(alarm)
