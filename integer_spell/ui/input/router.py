"""Sends keys, typed text and gamepad buttons to the top screen, and repeats what is held."""

from __future__ import annotations

from typing import TYPE_CHECKING

from arcade import key

from integer_spell.ui.input.actions import REPEATING, Action, Device
from integer_spell.ui.input.gamepad import Gamepads
from integer_spell.ui.input.names import key_name

if TYPE_CHECKING:
    from integer_spell.ui.app.window import GameWindow

# While a text field has the focus only these keys are actions, whatever the bindings say.
WHILE_TYPING: dict[str, Action] = {
    "ESCAPE": "back", "ENTER": "confirm", "TAB": "next_focus", "UP": "up", "DOWN": "down",
    "F1": "help", "F3": "commands", "F11": "full_screen",
}  # fmt: skip


class Router:
    """An event handler of the window."""

    def __init__(self, window: GameWindow) -> None:
        self.device: Device = "keyboard"  # The last one used, whose keys the key bar shows.
        self.repeating = False  # True while the action being handled comes from a held key.
        self.gamepads = Gamepads(self._on_button, lambda name: self._let_go("gamepad", name))
        self._window = window
        self._held: dict[tuple[Device, str], Action] = {}
        self._until_repeat = 0.0
        # A key that was an action also arrives as text, perhaps in the field that it has just opened.
        self._spent_key: int | None = None

    def on_key_press(self, symbol: int, modifiers: int) -> bool:
        self.device, self._spent_key = "keyboard", None
        screen, name = self._window.top, key_name(symbol)
        self._window.pacer.wake()
        if symbol in (key.LSHIFT, key.RSHIFT):  # A held key would be let go under another name.
            self.stop_repeating()
        if name and screen.capture("keyboard", name):
            self._spent_key = symbol
        elif screen.focused and screen.focused.on_key(symbol, modifiers):
            if self._window.top is not screen or not screen.typing:
                self._spent_key = symbol
        elif name == "TAB" and modifiers & key.MOD_SHIFT:
            screen.cycle_focus(-1)
        elif name and not modifiers & (key.MOD_CTRL | key.MOD_ALT | key.MOD_COMMAND):
            bindings = self._window.bindings
            action = (
                WHILE_TYPING.get(name)
                if screen.typing
                else bindings.action_for("keyboard", screen.context, name)
            )
            if action or not screen.typing:
                self._spent_key = symbol
                self._press("keyboard", name, action)
        return True  # Or pyglet would close the window on Escape.

    def on_key_release(self, symbol: int, modifiers: int) -> None:
        self._spent_key = None
        self._let_go("keyboard", key_name(symbol) or "")

    def on_text(self, text: str) -> None:
        self._window.pacer.wake()
        if self._spent_key is None and (focused := self._window.top.focused):
            focused.on_text(text)

    def on_text_motion(self, motion: int, select: bool = False) -> None:
        if self._spent_key is None and (focused := self._window.top.focused):
            focused.on_motion(motion, select)

    def on_text_motion_select(self, motion: int) -> None:
        self.on_text_motion(motion, select=True)

    def on_deactivate(self) -> None:
        self._spent_key = None
        self.stop_repeating()

    def stop_repeating(self) -> None:
        """Ignore whatever is held until it is pressed again."""
        self._held.clear()

    def update(self, seconds: float) -> None:
        if not self._held:
            return
        self._until_repeat -= seconds
        if self._until_repeat <= 0:
            self._until_repeat = max(0.0, self._until_repeat + self._window.top.repeat_interval)
            self.repeating = True
            try:
                self._window.act(next(reversed(self._held.values())))
            finally:
                self.repeating = False

    def _on_button(self, name: str) -> None:
        self.device = "gamepad"
        screen = self._window.top
        self._window.pacer.wake()
        if not screen.capture("gamepad", name):
            self._press("gamepad", name, self._window.bindings.action_for("gamepad", screen.context, name))

    def _press(self, device: Device, name: str, action: Action | None) -> None:
        if action is None:
            self._window.top.skip_animations()
            return
        if action in REPEATING:
            self._held[device, name] = action
            self._until_repeat = self._window.top.repeat_delay
        self._window.act(action)

    def _let_go(self, device: Device, name: str) -> None:
        self._held.pop((device, name), None)
