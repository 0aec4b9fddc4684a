"""What menus, long text and text fields share: scrolling through rows, and a scroll bar."""

from integer_spell.ui.base import theme
from integer_spell.ui.base.geometry import Box
from integer_spell.ui.kit.widgets.base import Widget
from integer_spell.ui.render.painter import Painter

SCROLL_BAR_WIDTH = 14
_SHORTEST_THUMB = 18
_ROWS_A_NOTCH = 2


class Scrolling(Widget):
    clickable = True

    def __init__(self, box: Box, *, tooltip: str = "") -> None:
        super().__init__(box, tooltip=tooltip)
        self.first = 0  # The topmost row that shows.
        self._on_thumb = False

    @property
    def row_count(self) -> int:
        raise NotImplementedError

    @property
    def page(self) -> int:
        """How many rows show at once."""
        raise NotImplementedError

    @property
    def track(self) -> Box:
        return self.box.cut_right(SCROLL_BAR_WIDTH)[0]

    @property
    def max_scroll(self) -> int:
        return max(0, self.row_count - self.page)

    def scroll_to(self, first: int) -> bool:
        """True if that moved anything."""
        before, self.first = self.first, max(0, min(first, self.max_scroll))
        return self.first != before

    def bring_into_view(self, row: int) -> None:
        self.scroll_to(max(min(self.first, row), row - self.page + 1))

    def paint_scroll_bar(self, painter: Painter) -> None:
        if not self.max_scroll:
            return
        track = self.track.inset(4, 0)
        height = max(_SHORTEST_THUMB, track.height * self.page / self.row_count)
        top = track.y + (track.height - height) * min(1, self.first / self.max_scroll)
        painter.fill(track.inset(2, 0), theme.faded(theme.DISABLED, 0.5))
        painter.fill(Box(track.x, top, track.width, height), theme.AMBER if self.focused else theme.BRASS)

    def grab_scroll_bar(self, x: float, y: float) -> bool:
        self._on_thumb = self.max_scroll > 0 and self.track.contains(x, y)
        return self.drag_scroll_bar(y)

    def drag_scroll_bar(self, y: float) -> bool:
        if self._on_thumb:
            self.scroll_to(round((y - self.track.y) / self.track.height * self.row_count - self.page / 2))
        return self._on_thumb

    def on_click(self, x: float, y: float) -> None:
        self.grab_scroll_bar(x, y)

    def on_drag(self, x: float, y: float) -> None:
        self.drag_scroll_bar(y)

    def on_scroll(self, rows: int) -> bool:
        return self.scroll_to(self.first + rows * _ROWS_A_NOTCH)
