"""Text of any length, which scrolls: a memo to read, a log, a story."""

from integer_spell.ui.base import theme
from integer_spell.ui.base.geometry import Box
from integer_spell.ui.base.text import spans
from integer_spell.ui.base.text.wrapping import WrappedLine, wrap
from integer_spell.ui.input.actions import InputAction
from integer_spell.ui.kit.widgets.scrolling import SCROLL_BAR_WIDTH, Scrolling
from integer_spell.ui.render.painter import Painter


class ScrollText(Scrolling):
    """New text shows from its start or, with `follow`, its end. The page keys work without the focus."""

    def __init__(
        self, box: Box, text: spans.Text = "", style: theme.Style = theme.BODY,
        colour: theme.Colour = theme.TEXT, *, follow: bool = False, focusable: bool = False,
    ) -> None:  # fmt: skip
        super().__init__(box)
        self.style = style
        self.colour = colour
        self.follow = follow
        self.focusable = focusable
        self._text: spans.Text = ""
        self._lines: list[WrappedLine] = []
        self.text = text

    @property
    def text(self) -> spans.Text:
        return self._text

    @text.setter
    def text(self, text: spans.Text) -> None:
        if text != self._text:
            self._text = text if isinstance(text, str) else list(text)
            self._lines = wrap(spans.plain(text), self.font(self.style), self.box.width - SCROLL_BAR_WIDTH)
            self.first = self.max_scroll if self.follow else 0

    @property
    def row_count(self) -> int:
        return len(self._lines)

    @property
    def page(self) -> int:
        return max(1, int(self.box.height // self.font(self.style).line_height))

    def paint(self, painter: Painter) -> None:
        face = painter.font(self.style)
        colours = spans.colours(self._text, self.colour)
        top = self.box.y + (face.line_height - face.size) // 2
        for number, line in enumerate(self._lines[self.first : self.first + self.page]):
            own = colours[line.start : line.start + len(line.text)]
            painter.text_line(line.text, self.box.x, top + number * face.line_height, face, own, self.box)
        self.paint_scroll_bar(painter)

    def on_action(self, action: InputAction) -> bool:
        if action in ("up", "down"):
            return self.scroll_to(self.first + (1 if action == "down" else -1))
        return self.on_shortcut(action)

    def on_shortcut(self, action: InputAction) -> bool:
        if action not in ("page_up", "page_down"):
            return False
        return self.scroll_to(self.first + max(1, self.page - 1) * (1 if action == "page_down" else -1))
