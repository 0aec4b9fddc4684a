"""Which widget the mouse is over, and what it was pressed on."""

from collections.abc import Callable

from integer_spell.ui.kit.widgets.base import Tip, Widget


class Mouse:
    """Points are in canvas pixels. `widgets` lists, from back to front, those that the mouse can reach."""

    def __init__(self, widgets: Callable[[], list[Widget]]) -> None:
        self.pressed: Widget | None = None
        self.pressed_on_screen = False  # The button went down where no widget took it.
        self._widgets = widgets
        self._hovered: Widget | None = None
        self._scrolled = 0.0  # Touch pads scroll by fractions of a row.

    def hover(self, x: float, y: float) -> Widget | None:
        """Mark the clickable widget under the point as hovered, and return it."""
        self._set_hovered(self._clickable_at(x, y))
        return self._hovered

    def tip_at(self, x: float, y: float) -> Tip | None:
        return next(filter(None, (widget.tip_at(x, y) for widget in self._under(x, y))), None)

    def press(self, x: float, y: float) -> Widget | None:
        """Returns the clickable widget under the point, which then gets the drag."""
        self.pressed = self._clickable_at(x, y)
        self.pressed_on_screen = self.pressed is None
        return self.pressed

    def release(self) -> bool:
        """True if this ends a press that no widget took."""
        dropped, self.pressed, self.pressed_on_screen = self.pressed_on_screen, None, False
        return dropped

    def scroll(self, x: float, y: float, rows: float) -> bool:
        """Scroll the frontmost widget under the point that can. False until a whole row has built up."""
        self._scrolled += rows
        if whole := int(self._scrolled):
            self._scrolled -= whole
            for widget in self._under(x, y):
                if widget.on_scroll(whole):
                    break
        return bool(whole)

    def reset(self) -> None:
        self.release()
        self._set_hovered(None)

    def _clickable_at(self, x: float, y: float) -> Widget | None:
        return next((widget for widget in self._under(x, y) if widget.clickable), None)

    def _under(self, x: float, y: float) -> list[Widget]:
        """Front to back, as far as the first widget that hides what is behind it."""
        found = []
        for widget in reversed(self._widgets()):
            if widget.box.contains(x, y):
                found.append(widget)
                if widget.opaque:
                    break
        return found

    def _set_hovered(self, widget: Widget | None) -> None:
        if self._hovered and self._hovered is not widget:
            self._hovered.hovered = False
        self._hovered = widget
        if widget:
            widget.hovered = True
