"""Linux, where pyglet speaks X11."""

import ctypes
from collections.abc import Callable
from ctypes import POINTER, byref, c_int, c_long, c_ubyte, c_ulong
from pathlib import Path
from typing import cast

import pyglet
from pyglet.display.xlib import XlibDisplay
from pyglet.libs.x11 import xlib
from pyglet.window import key

from integer_spell.platforms.desktop import FRAME_HEIGHT, FRAME_WIDTH, KEY_EVENTS, Desktop, Event
from integer_spell.platforms.x11_drops import mend_drops

# Key codes, which stand for places on the keyboard.
_TAB = 23
_WASD = (25, 38, 39, 40)
_DIGIT_ROW = range(10, 20)


class X11(Desktop):
    # A long for each pixel. Pyglet takes a whole frame to convert to this itself.
    icon_channels = "BGRAAAAA"

    def __init__(self, window: pyglet.window.BaseWindow) -> None:
        super().__init__(window)
        display = cast(XlibDisplay, pyglet.display.get_display())
        self._connection, self._screen = display._display, display.get_default_screen()

    def settle(self, icon: Path, last_chance: Callable[[], object]) -> None:
        super().settle(icon, last_chance)
        mend_drops(self.window)

    def room(self) -> tuple[float, float]:
        screen, scale = self._screen, self._screen.get_scale()
        if not (area := self._work_area()):  # With no window manager there is no frame either.
            return screen.width / scale, screen.height / scale
        width, height = min(area[2], screen.width), min(area[3], screen.height)  # It spans every monitor.
        return width / scale - FRAME_WIDTH, height / scale - FRAME_HEIGHT

    def mend(self, event: Event) -> list[Event]:
        if event[0] not in KEY_EVENTS:
            return [event]
        name, symbol, modifiers = event
        # pyglet knows some keys only by their codes, such as Shift+Tab and é.
        if symbol == key.user_key(_TAB):
            return [(name, key.TAB, modifiers)]
        for code in _DIGIT_ROW:  # AZERTY has its digits on Shift.
            if symbol in (self._symbol(code), key.user_key(code)):
                shifted = self._symbol(code, shifted=True)
                return [(name, shifted if key._0 <= shifted <= key._9 else symbol, modifiers)]
        return [event]

    def movement_keys(self) -> str:
        return "".join(chr(symbol) for symbol in map(self._symbol, _WASD) if symbol <= key.ASCIITILDE)

    def _symbol(self, code: int, shifted: bool = False) -> int:
        return int(xlib.XKeycodeToKeysym(self._connection, code, shifted))

    def _work_area(self) -> list[int]:
        """Left, top, width and height, as the window manager gives them. Empty if it does not."""
        root = xlib.XDefaultRootWindow(self._connection)
        name = xlib.XInternAtom(self._connection, b"_NET_WORKAREA", False)
        count, data = c_ulong(), POINTER(c_ubyte)()
        answers = xlib.Atom(), c_int(), count, c_ulong(), data
        xlib.XGetWindowProperty(
            self._connection, root, name, 0, 4, False, xlib.AnyPropertyType, *map(byref, answers)
        )
        area = ctypes.cast(data, POINTER(c_long))[: count.value] if count.value == 4 else []
        xlib.XFree(data)
        return area
