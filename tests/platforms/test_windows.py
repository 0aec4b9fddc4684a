"""With real windows, messages and locks. `.ci/windows` runs these under Wine, at 150% scaling."""

import ctypes
import subprocess
import sys
from array import array
from ctypes.wintypes import HWND, RECT
from types import SimpleNamespace

import pyglet
import pytest

from integer_spell.rules.state.commands import WriteMemo
from integer_spell.storage import atomic
from integer_spell.storage.settings import Settings
from integer_spell.ui.app import launch
from integer_spell.ui.app.window import GameWindow
from integer_spell.ui.kit import Box, Button, Screen, TextField
from tests.support.saves import kinds, open_session, set_out

pytestmark = pytest.mark.skipif(sys.platform != "win32", reason="needs Windows")
WM_KEYDOWN, WM_CHAR, GCLP_HICON, SPI_GETWORKAREA = 0x100, 0x102, -14, 0x30


class Desk(Screen):
    def build(self):
        self.button = self.add(Button(Box(20, 20, 400, 44), "Fail", lambda: 1 / 0))
        self.field = self.add(TextField(Box(20, 100, 400, 44)))


@pytest.fixture(scope="module")
def window():
    """One that shows, in place of the hidden one."""
    window = GameWindow(Settings(language="en"))
    yield window
    window.close()


@pytest.fixture
def desk(ui):
    return ui.show(Desk())


def post(window, message, value):
    ctypes.windll.user32.PostMessageW(window._hwnd, message, value, 0)


def test_the_window_lies_within_the_work_area_and_has_an_icon(window):
    user32, frame, area = ctypes.WinDLL("user32"), RECT(), RECT()
    user32.GetWindowRect(HWND(window._hwnd), ctypes.byref(frame))
    user32.SystemParametersInfoW(SPI_GETWORKAREA, 0, ctypes.byref(area), 0)
    assert area.left <= frame.left < frame.right <= area.right
    assert area.top <= frame.top < frame.bottom <= area.bottom
    assert user32.GetClassLongPtrW(HWND(window._hwnd), GCLP_HICON) not in (0, window._window_class.hIcon)
    assert window.vsync


def test_a_character_past_the_basic_plane_is_typed_copied_and_pasted(ui, desk):
    desk.focus(desk.field)
    for unit in array("H", "𠮷野家𩸽".encode("utf-16-le")):
        post(ui.window, WM_CHAR, unit)
    ui.step(2)
    assert desk.field.text == "𠮷野家𩸽"
    ui.press("ctrl+a", "ctrl+x", "ctrl+v")
    assert desk.field.text == "𠮷野家𩸽"


def test_the_input_method_is_attached_only_while_a_field_has_the_focus(ui, desk):
    attached = []
    for widget in (desk.button, desk.field, desk.button):
        desk.focus(widget)
        ui.step()
        attached.append(bool(ctypes.WinDLL("imm32").ImmGetContext(HWND(ui.window._hwnd))))
    assert attached == [False, True, False]


def test_the_keyboard_gives_its_four_keys_for_walking(window):
    assert len(set(window.desktop.movement_keys()) - {"\0"}) == 4


def test_an_exception_in_a_key_handler_ends_the_loop(ui, desk, session):
    pyglet.clock.schedule_once(lambda _: post(ui.window, WM_KEYDOWN, ord("\r")), 0)
    with pytest.raises(ZeroDivisionError):
        launch.run_loop(ui.window)
    assert not session.is_saving


def test_a_save_that_is_held_open_for_a_moment_is_still_replaced(tmp_path, monkeypatch):
    with open_session(tmp_path) as session:
        set_out(session)
        session.flush()
        with (tmp_path / "run.json").open("rb") as scanner:
            monkeypatch.setattr(atomic, "time", SimpleNamespace(sleep=lambda _: scanner.close()))
            session.send(WriteMemo(9, "written while held"))
            assert session.flush() and scanner.closed
        assert kinds(session) == []


def test_a_reader_that_goes_away_is_no_error():
    command = [sys.executable, "-m", "integer_spell", "explain", *map(str, range(3000))]
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(command, **pipes) as process:
        assert process.stdout.readline().startswith(b"0")
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)
