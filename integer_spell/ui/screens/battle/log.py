"""The log of the battle: its last lines on screen, and all of it in the history."""

from collections import deque
from collections.abc import Sequence

from integer_spell.content.locale import Translator
from integer_spell.ui.kit import Box, Fill, Panel, ScrollText, Span, theme
from integer_spell.ui.shared.log_line import LogLine, spans_of

_KEPT = 600
_ON_SCREEN = 9
_LEAST_OF_LOG = 2  # Rows.


class Log:
    def __init__(self) -> None:
        self.lines: deque[LogLine] = deque(maxlen=_KEPT)
        self._recent: deque[LogLine] = deque(maxlen=_ON_SCREEN)

    def add(self, line: LogLine) -> None:
        self.lines.append(line)
        if not line.minor:
            self._recent.append(line._replace(working=line.brief or line.working))

    def history(self, _: Translator) -> list[Span]:
        return spans_of(self.lines)

    @property
    def recent(self) -> list[Span]:
        return spans_of(self._recent)


class LogPanel(Panel):
    """The middle panel. It shows the log, or what is known of the unit under the cursor, or both."""

    def __init__(self, box: Box) -> None:
        super().__init__(box, frame="plain")
        self._room = self.inner.inset(4, 0)
        self._ground = self.add(Fill(self._room, theme.INK))
        self.log = self.add(ScrollText(self._room, "", theme.SMALL, follow=True))
        self.notes = self.add(ScrollText(self._room, "", theme.SMALL))
        self._top = 0.0
        self.show_notes([])

    def show_notes(self, lines: Sequence[LogLine], under_log: bool = False) -> None:
        """Under the log they run on after their heading, to leave it the most room."""
        self._lines, self._is_under_log = lines, under_log
        self.notes.text = _run_on(lines) if under_log else spans_of(lines)
        self._lay_out()

    @property
    def is_shared(self) -> bool:
        return bool(self._lines) and self._is_under_log

    def keep_below(self, y: float) -> None:
        """The log gives up whole lines to the banner, so that none is left half covered."""
        if y != self._top:
            self._top = y
            self._lay_out()

    def _lay_out(self) -> None:
        lines = self._lines
        self.log.box = self.notes.box = self._room
        is_shared = self._ground.visible = self.is_shared
        if is_shared:
            rows = min(self.notes.row_count, self.notes.page - _LEAST_OF_LOG)
            self.notes.box, self.log.box = self._room.cut_bottom(rows * self.font(theme.SMALL).line_height)
            self._ground.box = self.notes.box.inset(-4, 0)
        covered = max(0, self._top - self._room.y)
        has_room = self.log.box.height - covered >= self.font(theme.SMALL).line_height
        if has_room:
            self.log.box = self.log.box.cut_top(covered)[1]
        self.log.scroll_to(self.log.max_scroll)
        self.notes.visible, self.log.visible = bool(lines), has_room and (is_shared or not lines)


def _run_on(lines: Sequence[LogLine]) -> list[Span]:
    spans: list[Span] = []
    for place, line in enumerate(each for each in lines if not each.minor):
        gap = ("", " ", "  |  ")[min(place, 2)]
        spans += [Span(gap, theme.MUTED), Span(line.text, line.colour)]
    return spans
