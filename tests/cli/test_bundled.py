"""What a player who has no terminal is told."""

import json
import sys
from pathlib import Path
from typing import get_args

import arcade
import pytest

from integer_spell.cli import bundled
from integer_spell.cli.output import Trouble
from integer_spell.content.locale import LANGUAGES, Translator
from integer_spell.storage.session import Session
from integer_spell.ui.app import launch
from integer_spell.ui.app import window as window_module
from integer_spell.ui.app.box_picture import box_picture
from tests.support.saves import open_session


@pytest.fixture
def boxes(monkeypatch, tmp_path):
    shown = []
    monkeypatch.setattr(bundled, "show_box", lambda title, heading, text, draw: shown.append((heading, text)))
    monkeypatch.setenv("LANGUAGE", "en")
    monkeypatch.chdir(tmp_path)
    return shown


def start(command=""):
    return bundled.main(["--save-dir", "saves", *command.split()])


def heading(trouble, language="en"):
    return Translator(language)(f"fatal.{trouble}.heading")


def raising(error):
    def fail(*_):
        raise error

    return fail


def test_a_second_copy_speaks_the_language_that_the_player_chose(boxes):
    with open_session(Path("saves")) as session:
        session.settings.language = "ja"
        session.save_settings()
        session.flush()
        assert start() == start("--lang en") == 1
    assert [box[0] for box in boxes] == [heading("in_use", "ja"), heading("in_use", "en")]


def test_a_refused_folder_is_named_in_the_language_of_the_system(boxes, monkeypatch):
    monkeypatch.setenv("LANGUAGE", "ja")
    Path("saves").touch()
    assert start() == 1
    [(top, text)] = boxes
    assert top == heading("folder", "ja") and "saves is a file" in text


def test_an_old_driver(boxes, monkeypatch):
    monkeypatch.setattr(window_module, "GameWindow", raising(arcade.NoOpenGLException()))
    assert start() == 1
    assert [box[0] for box in boxes] == [heading("opengl")]


@pytest.mark.parametrize(
    ("command", "status", "trouble", "detail"),
    [
        ("--seed many", 2, "usage", "'many'"),
        ("dropped.txt", 2, "usage", "'dropped.txt'"),
        ("floor play gone.tmx", 1, "input", "gone.tmx"),
        ("replay --watch gone.jsonl", 1, "input", "gone.jsonl"),
    ],
)
def test_what_would_have_opened_a_window_fails_in_a_box(boxes, capsys, command, status, trouble, detail):
    assert start(command) == status
    [(top, text)] = boxes
    assert top == heading(trouble) and detail in text and detail in capsys.readouterr().err


@pytest.mark.parametrize(("command", "status"), [("--help", 0), ("simulate", 2), ("replay gone.jsonl", 1)])
def test_no_box_holds_up_a_script(boxes, command, status):
    assert start(command) == status and not boxes


def test_any_command_fails_in_a_box_when_nobody_can_read_its_output(boxes, monkeypatch):
    monkeypatch.setattr(bundled, "find_output", lambda: False)
    assert start("replay gone.jsonl") == 1
    assert "gone.jsonl" in boxes[0][1]


def test_a_crash_before_the_window_names_its_log(boxes, monkeypatch):
    monkeypatch.setattr(Session, "open", raising(ZeroDivisionError("too early")))
    assert start() == 1
    [(top, text)], [log] = boxes, Path("saves/logs").iterdir()
    assert top == heading("crash") and log.name in text and "too early" in log.read_text(encoding="utf-8")


@pytest.mark.parametrize("shown", [False, True])
def test_a_crash_in_play_is_told_once(boxes, monkeypatch, shown):
    monkeypatch.setattr("integer_spell.cli.play._open_window", lambda _, language: None)
    monkeypatch.setattr(launch, "attach", lambda *_: None)
    monkeypatch.setattr(launch, "run", raising(launch.CrashError(Path("crash.txt"), shown=shown)))
    assert start() == 1
    assert [box[0] for box in boxes] == [heading("crash")] * (not shown)


def test_tiled_runs_the_bundle_itself(boxes, monkeypatch):
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    assert start("floor new mine.tmx") == 0
    check = json.loads(Path("integer-spell.tiled-project").read_bytes())["commands"][0]
    assert check["command"] == sys.executable
    assert start(check["arguments"].replace("%mapfile", "mine.tmx")) == 0


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_trouble_has_words(language):
    tr = Translator(language)
    assert all(tr.has(f"fatal.{each}.{part}") for each in get_args(Trouble) for part in ("heading", "advice"))


def test_the_longest_message_leaves_the_button_on_a_small_screen():
    picture, (*_, right, bottom) = box_picture(heading("input"), "x" * 300 + "\nline" * 40)
    assert right < picture.width <= 1024 and bottom < picture.height <= 600
