"""The card that describes a cell, and the corner marks that point the cell out."""

from integer_spell.ui.base.text.wrapping import wrap
from integer_spell.ui.kit import Box, Painter, Widget, picture, theme
from integer_spell.ui.kit.widgets.key_bar import key_width, paint_key
from integer_spell.ui.map.camera import VIEW
from integer_spell.ui.screens.explore.facts import Description, Fact
from integer_spell.ui.screens.explore.layout import RIGHT

_ACROSS, _DOWN = 14, 10
_PICTURE = 48
_BUTTON_PADDING = 12
_TITLE = theme.Style(20, serif=True)
_AROUND_FACTS = 2 * _DOWN + _PICTURE + 2


class InfoCard(Widget):
    """It fills its box, and its text shrinks if the box is lower than `wanted_height`."""

    clickable = True

    def __init__(self, box: Box = RIGHT, size: int = 16) -> None:
        super().__init__(box)
        self.description: Description | None = None
        self._size = size
        self._measured: tuple[Description | None, float] = None, 0

    @property
    def wanted_height(self) -> float:
        if (about := self.description) and about != self._measured[0]:
            self._measured = about, _AROUND_FACTS + sum(self._heights(about, theme.Style(self._size)))
        return self._measured[1]

    def paint(self, painter: Painter) -> None:
        if (about := self.description) is None:
            return
        painter.frame(self.box, "parchment" if about.parchment else "plain")
        icon, title = self.box.inset(_ACROSS, _DOWN).cut_top(_PICTURE)[0].cut_left(_PICTURE, gap=8)
        painter.picture(about.picture, icon)
        painter.text(about.title, title, _TITLE, theme.WINE if about.parchment else theme.GOLD)
        style, places = self._lay_out(about)
        for fact, place in places:
            if fact.action:
                painter.frame(place.inset(0, 2), "button")
                place = place.inset(6, 4)
            if margin := self._margin(fact):
                mark, place = place.cut_left(margin - 6, gap=6)
                self._paint_mark(painter, fact, mark)
            painter.text(fact.text, place, style, fact.colour)

    def on_click(self, x: float, y: float) -> None:
        for fact, place in self._lay_out(self.description)[1] if self.description else ():
            if fact.action and place.contains(x, y):
                self.host.act(fact.action)

    def _paint_mark(self, painter: Painter, fact: Fact, box: Box) -> None:
        if key := self._key_of(fact):
            paint_key(painter, key, box.centred(box.width, 26))
        else:
            painter.picture(fact.icon, box, scale=2)

    def _key_of(self, fact: Fact) -> str:
        return self.host.bindings.label(self.host.input.device, fact.action) if fact.action else ""

    def _margin(self, fact: Fact) -> float:
        """The room for its key or its icon."""
        if key := self._key_of(fact):
            return key_width(self, key) + 6
        return 2 * picture(fact.icon).width + 6 if fact.icon else 0

    def _lay_out(self, about: Description) -> tuple[theme.Style, list[tuple[Fact, Box]]]:
        spare = self.box.height - _AROUND_FACTS
        for size in range(self._size, 11, -1):
            style = theme.Style(size)
            heights = self._heights(about, style)
            if sum(heights) <= spare or self.font(style).size <= theme.SMALLEST_TEXT:
                break
        room, places = self.box.inset(_ACROSS, _DOWN).cut_bottom(spare)[0], []
        for fact, height in zip(
            about.facts, _squeezed(heights, spare, self.font(style).line_height), strict=False
        ):
            place, room = room.cut_top(height)
            places.append((fact, place))
        return style, places

    def _heights(self, about: Description, style: theme.Style) -> list[float]:
        face, heights = self.font(style), list[float]()
        for fact in about.facts:
            padding = _BUTTON_PADDING * bool(fact.action)
            lines = wrap(fact.text, face, self.box.width - 2 * _ACROSS - self._margin(fact) - padding)
            least = 2 * picture(fact.icon).height - 2 if fact.icon else 0
            heights.append(max(least, len(lines) * face.line_height + 3 + padding))
        return heights


def _squeezed(heights: list[float], spare: float, line: float) -> list[float]:
    """Take lines from the longest texts, and at last drop the final ones, until all fit."""
    heights = list(heights)
    while sum(heights) > spare:
        if max(heights) >= 2 * line:
            heights[heights.index(max(heights))] -= line
        else:
            heights.pop()
    return heights


class CellMark(Widget):
    def __init__(self, colour: theme.Colour) -> None:
        super().__init__()
        self.colour = colour
        self.visible = False

    def paint(self, painter: Painter) -> None:
        box, arm, width = self.box, 12, theme.PIXEL
        if not VIEW.contains(*box.centre):
            return
        for x, stem in ((box.x, box.x), (box.right - arm, box.right - width)):
            for y, bar in ((box.y, box.y), (box.bottom - arm, box.bottom - width)):
                painter.fill(Box(x, bar, arm, width), self.colour)
                painter.fill(Box(stem, y, width, arm), self.colour)
