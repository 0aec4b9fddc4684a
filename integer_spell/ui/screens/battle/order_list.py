"""The list that orders are chosen from, with the dial that sets a spell's strength while it is aimed."""

from collections.abc import Callable
from typing import Any

from integer_spell.ui.base import theme
from integer_spell.ui.base.geometry import Box
from integer_spell.ui.base.text.spans import Span
from integer_spell.ui.input.actions import InputAction
from integer_spell.ui.kit.widgets.base import Widget
from integer_spell.ui.kit.widgets.label import Label
from integer_spell.ui.kit.widgets.menu import Menu
from integer_spell.ui.render.painter import Painter
from integer_spell.ui.shared.casting.dial import StrengthDial


class FocusDial(StrengthDial):
    """Marks on its track where focus ends."""

    focusable = False
    focus = 0

    def paint(self, painter: Painter) -> None:
        super().paint(painter)
        if self.focus < self.maximum:
            track = self.track
            x = track.x + track.width * (self.focus - self.minimum) / (self.maximum - self.minimum)
            painter.fill(Box(x - 1, track.y - 6, 3, 9), theme.GOLD)


class OrderList(Menu):
    """Up and down move in the list. While the dial shows, digits and the sideways keys turn it."""

    def __init__(self, box: Box, choose: Callable[[Any], object], point: Callable[[Any], object]) -> None:
        super().__init__(box, (), choose, on_select=point, style=theme.Style(18))
        self._whole = box
        self.dial: FocusDial | None = None
        self._head = Widget()
        self._timing = Label(box)

    def add_to(self, panel: Widget) -> None:
        panel.add(self._head)
        panel.add(self)

    def hide_dial(self) -> None:
        self._head.clear()
        self.dial, self.box = None, self._whole

    def show_dial(
        self, strength: int, most: int, focus: int | None, on_change: Callable[[int], object]
    ) -> FocusDial:
        """`focus` is None where nothing waits."""
        self._head.clear()
        top, rest = self._whole.cut_top(36)
        line, self.box = rest.cut_top(22, gap=2)
        caption, place = top.cut_left(128, gap=4)
        self._head.add(Label(caption, self.host.tr("cast.strength"), theme.Style(20, serif=True), theme.GOLD))
        self.dial = self._head.add(FocusDial(place, strength, 1, max(1, most), on_change=on_change))
        # It takes keys without having the focus, and should look as if it does.
        self.dial.focus, self.dial.focused = most if focus is None else focus, True
        self._timing = self._head.add(Label(line, style=theme.Style(15)))
        return self.dial

    def show_timing(self, text: str, chanted: bool) -> None:
        self._timing.text = [Span(text, theme.AMBER if chanted else theme.ICE)]

    def on_key(self, symbol: int, modifiers: int) -> bool:
        return self.dial is not None and self.dial.on_key(symbol, modifiers)

    def on_action(self, action: InputAction) -> bool:
        return bool(self.dial and self.dial.on_action(action)) or super().on_action(action)
