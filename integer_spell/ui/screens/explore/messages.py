"""The latest messages. The oldest make way for toasts. A click opens the history."""

from integer_spell.ui.base.text.wrapping import line_count
from integer_spell.ui.kit import Painter, Widget, theme
from integer_spell.ui.kit.widgets.toasts import Toasts
from integer_spell.ui.screens.explore.layout import ABOVE_SLOTS
from integer_spell.ui.shared.floor.journal import Journal

_MOST_LINES = 6  # Of one message. The history has the rest.
_FADES = (1.0, 0.9, 0.85, 0.8, 0.75, 0.75, 0.75)


class RecentMessages(Widget):
    clickable = True

    def __init__(self, journal: Journal, toasts: Toasts) -> None:
        super().__init__(ABOVE_SLOTS)
        self._journal, self._toasts = journal, toasts
        self.written = journal.written
        self.taken_by_toasts = 0.0

    def update(self, seconds: float) -> None:
        toasts = self._toasts
        self.taken_by_toasts = toasts.height_taken if toasts.box == self.box else 0.0

    def refresh(self) -> None:
        self.written = self._journal.written

    def on_click(self, x: float, y: float) -> None:
        self.host.act("history")

    def paint(self, painter: Painter) -> None:
        painter.outline(self.box, theme.SLATE)
        face, room = painter.font(theme.SMALL), self.box.cut_top(self.taken_by_toasts)[1].inset(10, 6)
        lines = self._journal.latest(self.host.tr, len(_FADES))
        for age, line in enumerate(reversed(lines)):
            height = line_count(line.text, face, room.width, _MOST_LINES) * face.line_height
            if height > room.height and (age or room.height < face.line_height):
                break
            place, room = room.cut_bottom(min(height, room.height), gap=6)
            if not age:
                painter.fill(place._replace(x=self.box.x + 2, width=3), theme.BRASS)
            painter.text(line.text, place, theme.SMALL, line.colour, opacity=_FADES[age])
