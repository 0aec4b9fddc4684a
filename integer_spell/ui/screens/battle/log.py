"""The log of the battle: its last lines on screen, and all of it in the history."""

from collections import deque
from collections.abc import Sequence

from integer_spell.content.locale import Translator
from integer_spell.ui.kit import Box, Panel, ScrollText, Span, theme
from integer_spell.ui.shared.log_line import LogLine, spans_of

_KEPT = 600
_ON_SCREEN = 9


class Log:
    def __init__(self) -> None:
        self.lines: deque[LogLine] = deque(maxlen=_KEPT)
        self._recent: deque[LogLine] = deque(maxlen=_ON_SCREEN)

    def add(self, line: LogLine) -> None:
        self.lines.append(line)
        if not line.minor:
            self._recent.append(line)

    def history(self, _: Translator) -> list[Span]:
        return spans_of(self.lines)

    @property
    def recent(self) -> list[Span]:
        return spans_of(self._recent)


class LogPanel(Panel):
    """The middle panel. It shows the log, or what is known of the unit under the cursor."""

    def __init__(self, box: Box) -> None:
        super().__init__(box, frame="plain")
        self.log = self.add(ScrollText(self.inner.inset(4, 0), "", theme.SMALL, follow=True))
        self.notes = self.add(ScrollText(self.inner.inset(4, 0), "", theme.SMALL))
        self.show_notes([])

    def show_notes(self, lines: Sequence[LogLine]) -> None:
        self.notes.text = spans_of(lines)
        self.notes.visible, self.log.visible = bool(lines), not lines
