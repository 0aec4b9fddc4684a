"""The views are tested through EGL, which needs no display. Where there is none, in a hidden window."""

import gc
import os
import sys
from ctypes.util import find_library

import pytest
from hypothesis import settings

if sys.platform == "linux" and find_library("EGL"):
    os.environ["ARCADE_HEADLESS"] = "True"

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


def pytest_collection_finish():
    """As at a launch. Each new floor starts a full collection, which would go through every module again."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(scope="session")
def window():
    """The one window of a test process. Arcade is imported here so that other tests do not pay for it."""
    from integer_spell.storage.settings import Settings
    from integer_spell.ui.app.window import GameWindow

    return GameWindow(Settings(language="en"), visible=False)


@pytest.fixture
def ui(window):
    """A driver for the window, which starts each test blank, in English and with default settings."""
    import arcade

    from integer_spell.storage.settings import Settings
    from tests.support.screen import Driver, RecordingSound

    arcade.set_window(window)
    window.switch_to()
    arcade.ArcadeContext.activate(window.ctx)
    window.start(Settings(language="en"))
    window.sound = RecordingSound()
    window.input.device = "keyboard"
    return Driver(window)


@pytest.fixture
def session(ui):
    """The window's session, in memory, with no run started."""
    from integer_spell.storage.session import Session

    ui.window.session = Session.in_memory()
    return ui.window.session
