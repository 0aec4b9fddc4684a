"""The latest messages, in a corner of the floor, and the screen of all of them."""

from integer_spell.ui.kit import PAGE, Action, Box, Painter, Panel, Screen, ScrollText, Span, Widget, theme
from integer_spell.ui.text.wrapping import wrap
from integer_spell.ui.views.explore.journal import Journal

_STYLE = theme.Style(17)
_BACKING = theme.faded(theme.INK, 0.8)
_MOST_MESSAGES = 5
_MOST_LINES = 3  # Of one message. The history has the rest.
_FADES = (1.0, 0.9, 0.8, 0.7, 0.6)


class RecentMessages(Widget):
    def __init__(self, box: Box, journal: Journal) -> None:
        super().__init__(box)
        self._journal = journal
        self.written = journal.written

    def refresh(self) -> None:
        self.written = self._journal.written

    def paint(self, painter: Painter) -> None:
        face, room = painter.font(_STYLE), self.box
        lines = self._journal.latest(self.window.tr, _MOST_MESSAGES)
        for line, opacity in zip(reversed(lines), _FADES, strict=False):
            rows = wrap(line.text, face, room.width)
            height = min(_MOST_LINES, len(rows)) * face.line_height + 2
            if height > room.height:
                break
            place, room = room.cut_bottom(height)
            width = min(room.width, max(face.width(row.text) for row in rows))
            painter.fill(place._replace(width=width).inset(-6, 0), _BACKING)
            painter.text(line.text, place, _STYLE, line.colour, opacity=opacity)


class HistoryScreen(Screen):
    context = "explore"
    overlay = True

    def __init__(self, journal: Journal) -> None:
        super().__init__()
        self._journal = journal

    def build(self) -> None:
        panel = self.add(Panel(PAGE.centred(900, 620), self.tr("action.history")))
        text = [Span(f"{line.text}\n", line.colour) for line in self._journal.latest(self.tr)]
        shown = text or self.tr("explore.no_history")
        panel.add(ScrollText(panel.inner, shown, theme.Style(18), follow=True, focusable=True))
        self.show_keys("page_up", "page_down", "back")

    def on_action(self, action: Action) -> bool:
        if closing := action in ("history", "confirm"):
            self.close()
        return closing
