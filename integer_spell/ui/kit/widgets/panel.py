"""Framed panels, and plain areas of colour."""

from integer_spell.ui.base import theme
from integer_spell.ui.base.geometry import Box
from integer_spell.ui.kit.widgets.base import Widget
from integer_spell.ui.render.frames import Frame
from integer_spell.ui.render.painter import Painter

TITLE_HEIGHT = 46


class Panel(Widget):
    """Lay its contents out in `inner`. Hiding a panel hides what was added to it."""

    opaque = True

    def __init__(self, box: Box, title: str = "", *, frame: Frame = "panel", tooltip: str = "") -> None:
        super().__init__(box, tooltip=tooltip)
        self.title = title
        self.frame = frame

    @property
    def inner(self) -> Box:
        return self._padded.cut_top(TITLE_HEIGHT)[1] if self.title else self._padded

    @property
    def _padded(self) -> Box:
        return self.box.inset(21, 18) if self.frame in ("panel", "parchment") else self.box.inset(12, 9)

    def paint(self, painter: Painter) -> None:
        painter.frame(self.box, self.frame)
        if not self.title:
            return
        on_paper = self.frame == "parchment"
        heading = self._padded.cut_top(33)[0]
        painter.text(self.title, heading.inset(3, 0), theme.HEADING, theme.WINE if on_paper else theme.GOLD)
        rule = Box(heading.x, heading.bottom + 3, heading.width, 2)
        painter.fill(rule, theme.TAN if on_paper else theme.SLATE)
        painter.fill(rule._replace(width=min(48, rule.width)), theme.BRASS)


class Fill(Widget):
    def __init__(self, box: Box, colour: theme.Colour) -> None:
        super().__init__(box)
        self.colour = colour

    def paint(self, painter: Painter) -> None:
        painter.fill(self.box, self.colour)
