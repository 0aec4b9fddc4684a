"""The hardships that a step of rigour puts in force."""

from math import ceil

from integer_spell.rules.tables.content import Content
from integer_spell.ui.base import theme
from integer_spell.ui.base.geometry import Box
from integer_spell.ui.base.text.spans import Span
from integer_spell.ui.kit.widgets.scrolling import SCROLL_BAR_WIDTH, Scrolling
from integer_spell.ui.render.painter import Painter
from integer_spell.ui.shared.schools.words import rigour_icon

_STYLE = theme.Style(15)


class Hardships(Scrolling):
    """Each is a line of `row_height`, or with `named` its name and then its sentence."""

    def __init__(self, box: Box, content: Content, *, columns: int, row_height: int, named: bool) -> None:
        super().__init__(box)
        self._all, self._columns = list(content.rigours.values()), columns
        self._row_height, self._named = row_height, named
        self.rigour = 0

    def show(self, rigour: int) -> None:
        """Should there be more than fit, the latest stay in sight."""
        self.rigour = min(rigour, len(self._all))
        self.scroll_to(self.max_scroll)

    @property
    def row_count(self) -> int:
        return ceil(self.rigour / self._columns)

    @property
    def page(self) -> int:
        return int(self.box.height // self._row_height)

    def paint(self, painter: Painter) -> None:
        tr, room = self.host.tr, self.box.cut_right(SCROLL_BAR_WIDTH if self.max_scroll else 0)[1]
        lines = room._replace(height=self.page * self._row_height).rows(self.page)
        places = [place for line in lines for place in line.columns(self._columns, gap=8)]
        for index, place in zip(range(self.first * self._columns, self.rigour), places, strict=False):
            row = self._all[index]
            icon, place = place.cut_left(32, gap=6)
            painter.picture(rigour_icon(index + 1), icon, scale=2)
            name = [Span(tr.name(row) + "\n", theme.GOLD)] if self._named else []
            painter.text([*name, tr.description(row)], place, _STYLE)
        self.paint_scroll_bar(painter)
