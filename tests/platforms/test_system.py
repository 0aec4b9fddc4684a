import errno
import os
import plistlib
from pathlib import Path
from types import SimpleNamespace

import arcade  # noqa: F401  # Sets pyglet to headless before `desktop` asks for its window class.
import pytest

from integer_spell.content.locale import load_texts, system_language
from integer_spell.platforms import system
from integer_spell.platforms.desktop import Desktop
from integer_spell.ui.input import names


@pytest.fixture
def pretend(monkeypatch):
    return lambda platform: monkeypatch.setattr(system, "sys", SimpleNamespace(platform=platform))


def test_only_one_package_asks_which_system_it_is_on():
    package = Path(system.__file__).parents[1]
    asking = {path.parent.name for path in package.rglob("*.py") if b"sys.platform" in path.read_bytes()}
    assert asking == {"platforms"}


@pytest.mark.parametrize(
    ("preferences", "language"),
    [
        (plistlib.dumps({"AppleLanguages": ["ja-JP", "en-JP"]}, fmt=plistlib.FMT_BINARY), "ja"),
        (plistlib.dumps({"AppleLanguages": ["en-JP", "ja-JP"]}, fmt=plistlib.FMT_BINARY), "en"),
        (plistlib.dumps({}), "en"),
        (b"damaged", "en"),
    ],
    ids=["japanese", "english", "unset", "damaged"],
)
def test_started_from_finder_the_language_is_the_macs(pretend, monkeypatch, tmp_path, preferences, language):
    pretend("darwin")
    monkeypatch.setattr(Path, "home", lambda: tmp_path)
    (tmp_path / "Library/Preferences").mkdir(parents=True)
    (tmp_path / "Library/Preferences/.GlobalPreferences.plist").write_bytes(preferences)
    assert system_language({}) == language


def test_a_mac_is_told_of_the_stand_ins_for_function_keys(pretend):
    pretend("darwin")
    labels = [names.label("keyboard", name) for name in ("F", "F1", "F10", "F11", "F12")]
    assert labels == ["F", "⌘1", "⌘0", "Ctrl+⌘F", "F12"]
    assert system.with_local_keys("F2でかな入力") == "⌘2でかな入力"
    assert load_texts.__wrapped__("en")["trial.key.restart"] == "⌘5 Start again"


@pytest.mark.parametrize(("platform", "workers"), [("win32", 61), ("darwin", 128)])
def test_a_pool_is_no_larger_than_the_system_allows(pretend, monkeypatch, platform, workers):
    pretend(platform)
    monkeypatch.setattr(os, "cpu_count", lambda: 128)
    assert system.most_workers() == workers


def test_on_windows_an_invalid_argument_is_a_closed_pipe_unless_it_names_a_file(pretend):
    errors = OSError(errno.EINVAL, "Invalid argument"), OSError(errno.EINVAL, "Invalid argument", "a?.png")
    pretend("win32")
    assert [system.is_closed_pipe(error) for error in errors] == [True, False]
    pretend("linux")
    assert not system.is_closed_pipe(errors[0])


@pytest.mark.parametrize(
    ("room", "size"), [((1904, 1000), (1280, 720)), ((1264, 648), (1152, 648)), ((1024, 700), (1024, 576))]
)
def test_the_window_keeps_its_shape_in_the_room_that_there_is(room, size):
    desktop = Desktop(None)
    desktop.room = lambda: room
    assert desktop.fitted(1280, 720) == size
