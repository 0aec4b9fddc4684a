"""A row of tabs, turned by a click or by the tab keys wherever the focus is."""

from collections.abc import Callable, Sequence

from integer_spell.ui.base import theme
from integer_spell.ui.base.geometry import Box
from integer_spell.ui.input.actions import InputAction
from integer_spell.ui.kit.widgets.base import Widget
from integer_spell.ui.render.painter import Painter

_WIDEST_TAB, _PADDING, _GAP = 220, 5, 3


class Tabs(Widget):
    clickable = True

    def __init__(
        self, box: Box, titles: Sequence[str], on_change: Callable[[int], object], index: int = 0
    ) -> None:
        super().__init__(box)
        self.titles = titles
        self.on_change = on_change
        self.index = index

    def paint(self, painter: Painter) -> None:
        painter.fill(self.box.cut_bottom(2)[0], theme.STEEL)
        for index, (title, box) in enumerate(zip(self.titles, self._boxes(), strict=True)):
            current = index == self.index
            if current:
                painter.fill(box.inset(3, 0).cut_top(3)[0], theme.SLATE)
                painter.fill(box.cut_top(3)[1], theme.SLATE)
                painter.fill(box.cut_bottom(3)[0], theme.AMBER)
            painter.text(
                title,
                box.inset(_PADDING, 4),
                theme.BODY,
                theme.GOLD if current else theme.MUTED,
                align="centre",
            )

    def on_shortcut(self, action: InputAction) -> bool:
        if action not in ("previous_tab", "next_tab"):
            return False
        self._turn_to((self.index + (1 if action == "next_tab" else -1)) % len(self.titles))
        return True

    def on_click(self, x: float, y: float) -> None:
        for index, box in enumerate(self._boxes()):
            if box.contains(x, y) and index != self.index:
                self._turn_to(index)

    def _boxes(self) -> list[Box]:
        """All alike if every title fits so, and otherwise each in proportion to its title."""
        count, face = len(self.titles), self.font(theme.BODY)
        alike = self.box._replace(width=min(self.box.width, count * _WIDEST_TAB)).columns(count, gap=_GAP)
        widths = [face.width(title) for title in self.titles]
        if max(widths) + 2 * _PADDING <= alike[0].width:
            return alike
        share = (self.box.width + _GAP - count * (2 * _PADDING + _GAP)) / sum(widths)
        boxes, rest = [], self.box
        for width in widths:
            box, rest = rest.cut_left(int(width * min(share, 1.5)) + 2 * _PADDING, gap=_GAP)
            boxes.append(box)
        return boxes

    def _turn_to(self, index: int) -> None:
        self.index = index
        self.host.sound.play("page")
        self.on_change(index)
