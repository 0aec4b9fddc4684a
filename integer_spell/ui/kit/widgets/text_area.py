"""Draws a text field: its lines, caret and selection. `TextField` adds the editing."""

from bisect import bisect_right
from collections.abc import Callable
from functools import partial

from integer_spell.ui.base import theme
from integer_spell.ui.base.geometry import Box
from integer_spell.ui.base.text.editor import Editor
from integer_spell.ui.base.text.fonts import Font
from integer_spell.ui.base.text.romaji import Script
from integer_spell.ui.base.text.wrapping import WrappedLine, wrap
from integer_spell.ui.kit.widgets.scrolling import SCROLL_BAR_WIDTH, Scrolling
from integer_spell.ui.render.painter import Painter

_BLINK_SECONDS = 0.55
_TOOL_SIZE = 28
_SCRIPT_MARKS: dict[Script, str] = {"latin": "A", "hiragana": "あ", "katakana": "ア"}


def underline(painter: Painter, editor: Editor, span: Callable[[int, int], Box]) -> None:
    """Dots under a reading, and a line under each segment, which is bold for the current one."""
    if not (composition := editor.unaccepted):
        return
    for number, part in enumerate(editor.underlined):
        box = span(*part)
        if not composition.segments:
            for x in range(round(box.x), round(box.right) - 1, 4):
                painter.fill(Box(x, box.bottom - 2, 2, 2), theme.TEXT)
        elif number == composition.current:
            painter.fill(box, theme.NAVY)
            painter.fill(box.inset(2, 0).cut_bottom(3)[0], theme.GOLD)
        else:
            painter.fill(box.inset(2, 0).cut_bottom(1)[0], theme.TEXT)


class TextArea(Scrolling):
    def __init__(self, box: Box, editor: Editor, placeholder: str, style: theme.Style, tooltip: str) -> None:
        super().__init__(box, tooltip=tooltip)
        self.editor = editor
        self.multiline = editor.multiline
        self.placeholder = placeholder
        self.style = style
        self.script: Script = "latin"
        self.caret_lit = True
        self._blink = 0.0
        self._left = 0  # In a single line, the first character that shows.
        self._wrapped: tuple[str, list[WrappedLine]] | None = None

    @property
    def face(self) -> Font:
        return self.font(self.style)

    @property
    def room(self) -> Box:
        inner = self.box.inset(10, 6)
        if self.multiline:
            return inner.cut_bottom(_TOOL_SIZE)[1].cut_right(SCROLL_BAR_WIDTH)[1]
        return inner.cut_right(2 * _TOOL_SIZE + 6)[1].inset(0, -4)

    @property
    def track(self) -> Box:
        return Box(self.room.right + 4, self.room.y, SCROLL_BAR_WIDTH, self.room.height)

    @property
    def tools(self) -> list[Box]:
        """Where the script switch and the on-screen pad's button are."""
        strip = self.box.inset(6).cut_right(2 * _TOOL_SIZE + 3)[0]
        strip = strip.cut_bottom(_TOOL_SIZE)[0] if self.multiline else strip.centred(strip.width, _TOOL_SIZE)
        return strip.columns(2, gap=3)

    @property
    def lines(self) -> list[WrappedLine]:
        text = self.editor.text
        if not self.multiline:
            shown = text[self._left :]
            count = self.face.index_at(shown, self.room.width)
            return [
                WrappedLine(self._left, shown[: count - (self.face.width(shown[:count]) > self.room.width)])
            ]
        if self._wrapped is None or self._wrapped[0] is not text:
            # Breaking by phrase would make lines jump about under the caret.
            self._wrapped = text, wrap(text, self.face, self.room.width, by_phrase=False)
        return self._wrapped[1]

    @property
    def row_count(self) -> int:
        return len(self.lines)

    @property
    def page(self) -> int:
        return max(1, int(self.room.height // self.face.line_height))

    @property
    def caret_row(self) -> int:
        return self.row_of(self.editor.caret)

    def row_of(self, place: int) -> int:
        return max(0, bisect_right(self.lines, place, key=lambda line: line.start) - 1)

    def span(self, row: int, start: int, end: int) -> Box:
        """The part of a row that shows the text between two places."""
        line, height = self.lines[row], self.face.line_height
        top = self.room.y if self.multiline else self.room.centre[1] - height / 2
        left = self.x_of(line, start)
        return Box(left, top + (row - self.first) * height, self.x_of(line, end) - left, height)

    def x_of(self, line: WrappedLine, place: int) -> float:
        return min(self.room.right, self.room.x + self.face.width(line.text[: max(0, place - line.start)]))

    def place_at(self, row: int, x: float) -> int:
        lines = self.lines
        row = max(0, min(row, len(lines) - 1))
        line = lines[row]
        place = line.start + self.face.index_at(line.text, x - self.room.x)
        # The end of a wrapped line is also the start of the next; stay on this one.
        return min(place, lines[row + 1].start - 1) if row + 1 < len(lines) else place

    def show_caret(self) -> None:
        text, (start, caret) = self.editor.text, self.editor.attended
        if not self.multiline:
            self._left = min(self._left, start, max(0, caret - 1))
            while self._left and self.face.width(text[self._left - 1 :]) <= self.room.width:
                self._left -= 1
            while self._left < caret and self.face.width(text[self._left : caret]) > self.room.width:
                self._left += 1
        self.bring_into_view(self.row_of(start))
        self._blink, self.caret_lit = 0.0, True
        self.repaint()

    def update(self, seconds: float) -> None:
        if self.focused:
            self._blink += seconds
            self.caret_lit = int(self._blink / _BLINK_SECONDS) % 2 == 0

    def paint(self, painter: Painter) -> None:
        painter.frame(self.box, "well_lit" if self.focused else "well")
        room, face = self.room, self.face
        if not self.editor.text:
            first_line = room.cut_top(face.line_height)[0] if self.multiline else room
            painter.text(self.placeholder, first_line.cut_left(4)[1], self.style, theme.DISABLED)
        editor = self.editor
        for row, line in enumerate(self.lines[self.first : self.first + self.page], self.first):
            if self.focused:
                painter.fill(self.span(row, *editor.selection), theme.BLUE)
            underline(painter, editor, partial(self.span, row))
            caret = self.span(row, editor.caret, editor.caret)
            y = caret.y + (face.line_height - face.size) / 2
            painter.text_line(line.text, room.x, y, face, [theme.TEXT] * len(line.text), room)
            if self.focused and self.caret_lit and row == self.caret_row:
                painter.fill(caret._replace(width=2).inset(0, 2), theme.GOLD)
        self.paint_scroll_bar(painter)
        self._paint_tools(painter)

    def _paint_tools(self, painter: Painter) -> None:
        switch, pad = self.tools
        colour = theme.GOLD if self.focused else theme.MUTED
        painter.frame(switch, "key")
        painter.text(_SCRIPT_MARKS[self.script], switch.inset(3), theme.SMALL, colour, align="centre")
        painter.frame(pad, "key")
        for index in range(8):
            painter.fill(Box(pad.x + 5 + 5 * (index % 4), pad.y + 7 + 5 * (index // 4), 3, 3), colour)
        painter.fill(Box(pad.x + 8, pad.y + 17, 12, 3), colour)
        if self.multiline:
            count = f"{len(self.editor.text)} / {self.editor.limit}"
            room = Box(self.room.x, switch.y, switch.x - self.room.x - 10, switch.height)
            painter.text(count, room, theme.Style(14), theme.DISABLED, align="right")
