"""Reads every gamepad as named buttons: the sticks, the cross and the triggers too."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from pyglet.math import Vec2

# A stick counts as pushed beyond the first and as let go below the second, so that it cannot flutter.
_PUSHED, _LET_GO = 0.6, 0.4


class Gamepads:
    def __init__(self, press: Callable[[str], None], release: Callable[[str], None]) -> None:
        self._press = press
        self._release = release
        self._held: dict[str, str] = {}  # A stick, cross or trigger, to the button it now counts as.
        self._manager: Any = None

    def connect(self) -> None:
        """Listen to the pads present and to any plugged in later. With no input devices, do nothing."""
        with suppress(OSError, ImportError, AttributeError):
            import arcade

            self._manager = arcade.ControllerManager()
            self._manager.push_handlers(on_connect=self.on_connect, on_disconnect=self.on_disconnect)
            for controller in self._manager.get_controllers():
                self.on_connect(controller)

    def on_connect(self, controller: Any) -> None:
        from pyglet.input import DeviceException

        with suppress(OSError, DeviceException):
            controller.open()
            controller.push_handlers(self)

    def on_disconnect(self, controller: Any) -> None:
        controller.remove_handlers(self)
        for control in list(self._held):
            self._hold(control, None)

    def on_button_press(self, controller: Any, button: str) -> None:
        self._press(button)

    def on_button_release(self, controller: Any, button: str) -> None:
        self._release(button)

    def on_dpad_motion(self, controller: Any, vector: Vec2) -> None:
        self._tilt("cross", vector, "")

    def on_stick_motion(self, controller: Any, stick: str, vector: Vec2) -> None:
        self._tilt(stick, vector, "look_" if stick == "rightstick" else "")

    def on_trigger_motion(self, controller: Any, trigger: str, value: float) -> None:
        self._hold(trigger, trigger if value > self._threshold(trigger) else None)

    def _tilt(self, control: str, vector: Vec2, prefix: str) -> None:
        pulls = {"up": vector.y, "down": -vector.y, "left": -vector.x, "right": vector.x}
        strongest = max(pulls, key=pulls.__getitem__)
        self._hold(control, prefix + strongest if pulls[strongest] > self._threshold(control) else None)

    def _threshold(self, control: str) -> float:
        return _LET_GO if control in self._held else _PUSHED

    def _hold(self, control: str, button: str | None) -> None:
        if self._held.get(control) == button:
            return
        if control in self._held:
            self._release(self._held.pop(control))
        if button:
            self._held[control] = button
            self._press(button)
