"""The latest messages, in a corner of the floor."""

from integer_spell.ui.base.text.wrapping import wrap
from integer_spell.ui.kit import Box, Painter, Widget, theme
from integer_spell.ui.shared.floor.journal import Journal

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
        lines = self._journal.latest(self.host.tr, _MOST_MESSAGES)
        for line, opacity in zip(reversed(lines), _FADES, strict=False):
            rows = wrap(line.text, face, room.width)
            height = min(_MOST_LINES, len(rows)) * face.line_height + 2
            if height > room.height:
                break
            place, room = room.cut_bottom(height)
            width = min(room.width, max(face.width(row.text) for row in rows))
            painter.fill(place._replace(width=width).inset(-6, 0), _BACKING)
            painter.text(line.text, place, _STYLE, line.colour, opacity=opacity)
