"""What the window asks of the system that it is on. Each system overrides what it does otherwise."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
import pyglet
from PIL import Image

# A window event: its name, and then its arguments.
Event = tuple[Any, ...]
KEY_EVENTS = ("on_key_press", "on_key_release")
# A generous title bar and border, in the window's own units.
FRAME_WIDTH, FRAME_HEIGHT = 16, 40


class Desktop:
    """It is made before its window has opened, and must leave that alone until `settle`."""

    icon_sides: tuple[int, ...] = (64,)
    icon_channels = "RGBA"

    def __init__(self, window: pyglet.window.BaseWindow) -> None:
        self.window = window
        self._icons: list[pyglet.image.ImageData] = []

    def room(self) -> tuple[float, float] | None:
        """The most that a window can show beside its frame and the system's bars, in its own units."""
        return None

    def fitted(self, width: int, height: int) -> tuple[int, int]:
        """That size, or the largest of its shape that there is room for."""
        across, down = self.room() or (width, height)
        share = min(1, across / width, down / height)
        return int(width * share), int(height * share)

    def settle(self, icon: Path, last_chance: Callable[[], object]) -> None:
        """The window has opened. `last_chance` runs if the system ends the program without closing it."""
        with Image.open(icon) as picture:
            for side in self.icon_sides:
                order = self.icon_channels
                pixels = np.asarray(picture.resize((side, side), Image.Resampling.BOX))
                data = pixels[..., ["RGBA".index(channel) for channel in order]].tobytes()
                self._icons.append(pyglet.image.ImageData(side, side, order, data, pitch=-len(order) * side))
        self.window.set_icon(*self._icons)

    def set_full_screen(self, wanted: bool) -> None:
        if wanted != self.window.fullscreen:
            self.window.set_fullscreen(wanted)
            self.window.set_icon(*self._icons)  # X11 has made a new window.

    def mend(self, event: Event) -> list[Event]:
        """The events to send on in place of this one: a key before its text, and whole characters."""
        return [event]

    def follow_focus(self, typing: bool) -> None:
        """Told each frame whether a text field has the focus. Only then may an input method take keys."""

    def movement_keys(self) -> str:
        """The characters of the keys that lie where QWERTY has W, A, S and D."""
        return "wasd"

    def copy(self, text: str) -> None:
        self.window.set_clipboard_text(text)

    def paste(self) -> str:
        try:
            return str(self.window.get_clipboard_text())
        except UnicodeError:  # Another program put something there that is not text.
            return ""


class Unseen(Desktop):
    """For a hidden or headless window, which leaves the real screen and clipboard alone."""

    _clipboard = ""

    def settle(self, icon: Path, last_chance: Callable[[], object]) -> None: ...

    def set_full_screen(self, wanted: bool) -> None: ...

    def copy(self, text: str) -> None:
        self._clipboard = text

    def paste(self) -> str:
        return self._clipboard
