"""Sends the mouse, in canvas pixels, to the widget under it or else to the top screen."""

from __future__ import annotations

from typing import TYPE_CHECKING

import arcade

if TYPE_CHECKING:
    from integer_spell.ui.app.window import GameWindow
    from integer_spell.ui.kit.widgets.base import Widget


class Pointer:
    """An event handler of the window."""

    def __init__(self, window: GameWindow) -> None:
        self._window = window
        self._hovered: Widget | None = None
        self._pressed: Widget | None = None
        self._screen_pressed = False
        self._scrolled = 0.0  # Touch pads scroll by fractions of a row.

    def forget(self) -> None:
        """The top screen changed: a press that began on the old one must not end on the new one."""
        self._pressed, self._screen_pressed = None, False
        self._hover(None)

    def on_mouse_motion(self, x: float, y: float, dx: float, dy: float) -> None:
        point = self._window.letterbox.to_canvas(x, y)
        under = self._under(*point)
        if self._window.pacer.focused:
            self._window.pacer.wake()
        self._hover(next((widget for widget in under if widget.clickable), None))
        if self._hovered:
            self._hovered.on_hover(*point)
        else:
            self._window.top.on_hover(*point)
        self._window.tooltip.point_at(next(filter(None, (widget.tip_at(*point) for widget in under)), None))

    def on_mouse_press(self, x: float, y: float, button: int, modifiers: int) -> None:
        window = self._window
        window.input.device = "keyboard"
        window.pacer.wake()
        if button == arcade.MOUSE_BUTTON_RIGHT:
            window.act("back")
        if button != arcade.MOUSE_BUTTON_LEFT:
            return
        window.tooltip.hide()
        if window.top.skip_animations():
            return
        point = window.letterbox.to_canvas(x, y)
        widget = next((widget for widget in self._under(*point) if widget.clickable), None)
        self._pressed, self._screen_pressed = widget, widget is None
        if widget is None:
            window.top.on_click(*point)
            return
        if widget.focusable:
            window.top.focus(widget)
        widget.on_click(*point)

    def on_mouse_drag(self, x: float, y: float, dx: float, dy: float, buttons: int, modifiers: int) -> None:
        point = self._window.letterbox.to_canvas(x, y)
        if self._pressed:
            self._pressed.on_drag(*point)
        elif self._screen_pressed:
            self._window.top.on_drag(*point)

    def on_mouse_release(self, x: float, y: float, button: int, modifiers: int) -> None:
        if button == arcade.MOUSE_BUTTON_LEFT:
            dropped, self._pressed, self._screen_pressed = self._screen_pressed, None, False
            if dropped:
                self._window.top.on_drop(*self._window.letterbox.to_canvas(x, y))

    def on_mouse_scroll(self, x: float, y: float, scroll_x: float, scroll_y: float) -> None:
        self._scrolled -= scroll_y
        if rows := int(self._scrolled):
            self._scrolled -= rows
            self._window.tooltip.hide()
            for widget in self._under(*self._window.letterbox.to_canvas(x, y)):
                if widget.on_scroll(rows):
                    break

    def _under(self, x: float, y: float) -> list[Widget]:
        """Front to back, as far as the first widget that hides what is behind it."""
        found = []
        for widget in reversed([*self._window.top.root.walk(), self._window.key_bar]):
            if widget.box.contains(x, y):
                found.append(widget)
                if widget.opaque:
                    break
        return found

    def _hover(self, widget: Widget | None) -> None:
        if self._hovered and self._hovered is not widget:
            self._hovered.hovered = False
        self._hovered = widget
        if widget:
            widget.hovered = True
