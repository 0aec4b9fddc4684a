"""Values changed with left and right: a number, or one of a few options."""

from collections.abc import Callable, Mapping
from typing import Any

from arcade import key

from integer_spell.ui.base import theme
from integer_spell.ui.base.geometry import Box
from integer_spell.ui.input.actions import InputAction
from integer_spell.ui.kit.widgets.base import Widget
from integer_spell.ui.render.painter import Painter

_DIGITS = {first + digit: digit for first in (key.KEY_0, key.NUM_0) for digit in range(10)}
_STEPS: dict[InputAction, int] = {
    "left": -1,
    "right": 1,
    "page_down": -10,
    "page_up": 10,
    "previous_tab": -10,
    "next_tab": 10,
}
_ARROW_WIDTH = 36


class _Dial(Widget):
    focusable = True
    clickable = True

    def step(self, amount: int) -> None:
        raise NotImplementedError

    def paint_dial(self, painter: Painter, text: str, style: theme.Style, ends: tuple[bool, bool]) -> None:
        painter.frame(self.box, "well_lit" if self.focused else "well")
        middle = self.box.centre[1]
        for tip, towards, at_end in ((self.box.x + 13, 1, ends[0]), (self.box.right - 15, -1, ends[1])):
            colour = theme.SLATE if at_end else theme.GOLD if self.focused else theme.MUTED
            for step in range(4):
                painter.fill(Box(tip + 2 * step * towards, middle - 1 - 2 * step, 2, 2 + 4 * step), colour)
        painter.text(text, self.box.inset(_ARROW_WIDTH - 6, 4), style, align="centre")

    def on_click(self, x: float, y: float) -> None:
        if x < self.box.x + _ARROW_WIDTH:
            self.step(-1)
        elif x >= self.box.right - _ARROW_WIDTH:
            self.step(1)

    def on_scroll(self, rows: int) -> bool:
        self.step(-rows)
        return True


class Stepper(_Dial):
    """A number. Digits type it, the page and tab keys move it by ten, and the mouse drags along its foot."""

    def __init__(
        self, box: Box, value: int, minimum: int, maximum: int, *,
        on_change: Callable[[int], object] | None = None, on_submit: Callable[[int], object] | None = None,
        tooltip: str = "",
    ) -> None:  # fmt: skip
        super().__init__(box, tooltip=tooltip)
        self.minimum = minimum
        self.maximum = maximum
        self.value = max(minimum, min(value, maximum))
        self.on_change = on_change
        self.on_submit = on_submit
        # Values that are shown as words.
        self.names: Mapping[int, str] = {}
        self._typed = 0  # The first digit replaces the value; later ones add to it.
        self._dragging = False

    def paint(self, painter: Painter) -> None:
        self.paint_dial(
            painter,
            self.names.get(self.value, str(self.value)),
            theme.NUMBER,
            (self.value <= self.minimum, self.value >= self.maximum),
        )
        track = self.track
        painter.fill(track, theme.SLATE)
        share = (self.value - self.minimum) / max(1, self.maximum - self.minimum)
        painter.fill(track._replace(width=track.width * min(1, share)), theme.SKY)

    def step(self, amount: int) -> None:
        self._typed = 0
        self._set(self.value + amount)

    def on_action(self, action: InputAction) -> bool:
        # On a short scale, steps of ten are no use and their keys are left to the screen.
        if action in _STEPS and abs(_STEPS[action]) < max(2, self.maximum - self.minimum):
            self.step(_STEPS[action])
        elif action == "confirm" and self.on_submit:
            self._typed = 0
            self.host.sound.play("confirm")
            self.on_submit(self.value)
        else:
            return False
        return True

    def on_key(self, symbol: int, modifiers: int) -> bool:
        if symbol in _DIGITS:
            self._typed = min(self._typed * 10 + _DIGITS[symbol], self.maximum)
        elif symbol == key.BACKSPACE:
            self._typed = self.value // 10
        else:
            return False
        self._set(self._typed)
        return True

    def on_focus(self) -> None:
        self._typed = 0

    def on_click(self, x: float, y: float) -> None:
        self._dragging = self.track.x <= x < self.track.right
        if self._dragging and y > self.box.centre[1] + self.box.height / 5:
            self.on_drag(x, y)
        super().on_click(x, y)

    def on_drag(self, x: float, y: float) -> None:
        if self._dragging:
            share = (x - self.track.x) / self.track.width
            self.step(self.minimum + round(share * (self.maximum - self.minimum)) - self.value)

    @property
    def track(self) -> Box:
        return self.box.inset(_ARROW_WIDTH, 4).cut_bottom(2)[0]

    def _set(self, value: int) -> None:
        before, self.value = self.value, max(self.minimum, min(value, self.maximum))
        if self.value != before:
            if self.on_change:
                self.on_change(self.value)
            self.host.sound.play("move")


class Choice(_Dial):
    """One of a few options, given as a mapping from each value to its text."""

    def __init__(
        self,
        box: Box,
        options: Mapping[Any, str],
        value: Any,
        on_change: Callable[[Any], object],
    ) -> None:
        super().__init__(box)
        self.options = options
        self.value = value
        self.on_change = on_change

    def paint(self, painter: Painter) -> None:
        self.paint_dial(painter, self.options[self.value], theme.BODY, (False, False))

    def step(self, amount: int) -> None:
        values = list(self.options)
        self.value = values[(values.index(self.value) + amount) % len(values)]
        self.host.sound.play("move")
        self.on_change(self.value)

    def on_action(self, action: InputAction) -> bool:
        if action in ("left", "right"):
            self.step(_STEPS[action])
        return action in ("left", "right")

    def on_shortcut(self, action: InputAction) -> bool:
        # Confirm turns it only if the screen has no better use for that key.
        if action == "confirm" and self.focused:
            self.step(1)
        return action == "confirm" and self.focused

    def on_click(self, x: float, y: float) -> None:
        self.step(-1 if x < self.box.x + _ARROW_WIDTH else 1)
