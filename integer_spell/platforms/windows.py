"""Windows."""

import ctypes
import sys
from array import array
from collections.abc import Callable
from ctypes.wintypes import HWND, RECT
from pathlib import Path

import pyglet

from integer_spell.platforms.desktop import FRAME_HEIGHT, FRAME_WIDTH, Desktop, Event

assert sys.platform == "win32"
# Not ctypes.windll's, whose functions pyglet has given types of its own.
_user32, _imm32 = ctypes.WinDLL("user32"), ctypes.WinDLL("imm32")
_SPI_GETWORKAREA = 0x30
_IACE_DEFAULT = 0x10
_MAPVK_VSC_TO_VK, _MAPVK_VK_TO_CHAR = 1, 2
_WASD = (0x11, 0x1E, 0x1F, 0x20)  # Scan codes, which stand for places on the keyboard.


class Windows(Desktop):
    icon_sides = (16, 32, 64)
    _typing = True  # A new window has the input method.
    _first_half = ""

    def room(self) -> tuple[float, float]:
        area, scale = _work_area(), pyglet.display.get_display().get_default_screen().get_scale()
        return (area.right - area.left) / scale - FRAME_WIDTH, (area.bottom - area.top) / scale - FRAME_HEIGHT

    def settle(self, icon: Path, last_chance: Callable[[], object]) -> None:
        super().settle(icon, last_chance)
        # Windows puts each new window further down the screen, whether it fits there or not.
        area, (width, height) = _work_area(), self.window.get_framebuffer_size()
        title_bar = int((FRAME_HEIGHT - FRAME_WIDTH) * self.window.scale)
        self.window.set_location(
            (area.left + area.right - width) // 2, (area.top + title_bar + area.bottom - height) // 2
        )

    def mend(self, event: Event) -> list[Event]:
        """A character past U+FFFF is typed as two surrogates."""
        if event[0] != "on_text":
            return [event]
        if "\ud800" <= event[1] < "\udc00":
            self._first_half = event[1]
            return []
        units, self._first_half = self._first_half + event[1], ""
        text = units.encode("utf-16", "surrogatepass").decode("utf-16", "ignore")
        return [("on_text", text)] if text else []

    def follow_focus(self, typing: bool) -> None:
        if typing != self._typing:
            self._typing = typing
            for handle in (self.window._hwnd, self.window._view_hwnd):
                _imm32.ImmAssociateContextEx(HWND(handle), None, _IACE_DEFAULT if typing else 0)

    def movement_keys(self) -> str:
        keys = (_user32.MapVirtualKeyW(code, _MAPVK_VSC_TO_VK) for code in _WASD)
        # The top bit marks a dead key.
        return "".join(chr(_user32.MapVirtualKeyW(key, _MAPVK_VK_TO_CHAR) & 0xFFFF) for key in keys).lower()

    def copy(self, text: str) -> None:
        """pyglet makes room for one UTF-16 unit to a character, so it is given the units as characters."""
        super().copy("".join(map(chr, array("H", text.encode("utf-16-le", "surrogatepass")))))


def _work_area() -> RECT:
    """The main screen without the task bar, in pixels."""
    area = RECT()
    _user32.SystemParametersInfoW(_SPI_GETWORKAREA, 0, ctypes.byref(area), 0)
    return area
