"""macOS. Its calls are in `cocoa.py`, so that this much can be tested anywhere."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

import pyglet
from pyglet.window import key

from integer_spell.platforms.desktop import FRAME_HEIGHT, KEY_EVENTS, Desktop, Event

if TYPE_CHECKING:
    from integer_spell.platforms.cocoa import Cocoa

_TEXT_EVENTS = ("on_text", "on_text_motion", "on_text_motion_select")
# Key codes, which stand for places on the keyboard. The digits run from 1 to 9, and then 0.
_WASD = (13, 0, 1, 2)
_DIGIT_ROW = (18, 19, 20, 21, 23, 22, 26, 28, 25, 29)
# On M1 Macs a timer drives pyglet's clock, by default 10,000 times a second. Four to a frame is smooth.
_TIMER_INTERVAL = 1 / 240


class MacOS(Desktop):
    icon_sides = (256,)  # For the Dock.

    def __init__(self, window: pyglet.window.BaseWindow, cocoa: Cocoa) -> None:
        super().__init__(window)
        self._cocoa = cocoa
        self._early: list[Event] = []  # Text that has come ahead of its key.
        self._typing = self._composing = False

    def room(self) -> tuple[float, float]:
        width, height = self._cocoa.work_area()
        return width, height - FRAME_HEIGHT

    def settle(self, icon: Path, last_chance: Callable[[], object]) -> None:
        super().settle(icon, last_chance)
        self._cocoa.before_terminating(last_chance)
        self._cocoa.set_timer_interval(_TIMER_INTERVAL)

    def mend(self, event: Event) -> list[Event]:
        if event[0] in _TEXT_EVENTS:
            self._early.append(event)
            return []
        # Text with no key, as from one that repeats, goes with the next event: at the latest, a frame.
        early, self._early = self._early, []
        if event[0] == "on_key_press":
            return early if self._input_method_took_key() else [*self._key_events(*event), *early]
        if event[0] in KEY_EVENTS:
            return [*early, *self._key_events(*event)]
        if event[0] == "on_mouse_scroll":  # pyglet turns the wheel over, as it must the pointer's motion.
            event = (*event[:-1], -event[-1])
        return [*early, event]

    def follow_focus(self, typing: bool) -> None:
        self._typing = typing
        if self._composing:  # A click can end that too.
            self._note_composition()

    def movement_keys(self) -> str:
        return "".join(map(self._cocoa.character_at, _WASD))

    def _input_method_took_key(self) -> bool:
        """pyglet sends on every key, even one that begins, changes or ends a conversion."""
        was_composing = self._composing
        self._note_composition()
        return was_composing or self._composing

    def _note_composition(self) -> None:
        self._composing = self._cocoa.is_composing()
        if self._composing and not self._typing:
            self._cocoa.discard_composition()
            self._composing = False

    def _key_events(self, name: str, symbol: int, modifiers: int) -> list[Event]:
        """Digits go by their place, for AZERTY. With Command, they and F stand in for the function keys."""
        code = self._cocoa.key_code()
        place = _DIGIT_ROW.index(code) if code in _DIGIT_ROW else None
        if name == "on_key_press" and modifiers & key.MOD_COMMAND:
            if place is not None:
                return _tap(key.F1 + place)
            if symbol == key.F and modifiers & key.MOD_CTRL:
                return _tap(key.F11)
        return [(name, symbol if place is None else key._0 + (place + 1) % 10, modifiers)]


def _tap(symbol: int) -> list[Event]:
    """While Command is down, macOS tells of no other key's release."""
    return [(name, symbol, 0) for name in KEY_EVENTS]
