"""The card that describes a cell, and the corner marks that point the cell out."""

from typing import Literal

from integer_spell.ui.base.text.wrapping import wrap
from integer_spell.ui.kit import Box, Painter, Widget, theme
from integer_spell.ui.screens.explore.facts import Description
from integer_spell.ui.screens.explore.floor_card import FLOOR_CARD
from integer_spell.ui.screens.explore.slot_strip import SLOT_TAGS

LOOK_ROOM = Box(SLOT_TAGS.x, FLOOR_CARD.bottom + 6, SLOT_TAGS.width, SLOT_TAGS.y - FLOOR_CARD.bottom - 8)
_PADDING = 16
_PICTURE = 48
_ICON = 24
_TITLE = theme.Style(22, serif=True)


class InfoCard(Widget):
    """It lies at the top or the bottom of its box, and its text shrinks if the box is too small."""

    def __init__(self, box: Box, anchor: Literal["top", "bottom"], size: int = 16) -> None:
        super().__init__(box)
        self.description: Description | None = None
        self._anchor = anchor
        self._size = size

    def paint(self, painter: Painter) -> None:
        if (about := self.description) is None:
            return
        spare = self.box.height - 2 * _PADDING - _PICTURE
        for size in range(self._size, 11, -1):
            style = theme.Style(size)
            heights = self._heights(painter, about, style)
            if sum(heights) <= spare or painter.font(style).size <= theme.SMALLEST_TEXT:
                break
        heights = _squeezed(heights, spare, painter.font(style).line_height)
        height = self.box.height - spare + sum(heights)
        card = (self.box.cut_top if self._anchor == "top" else self.box.cut_bottom)(height)[0]
        painter.frame(card, "parchment" if about.parchment else "plain")
        heading, room = card.inset(_PADDING + 2, _PADDING - 2).cut_top(_PICTURE, gap=4)
        picture, title = heading.cut_left(_PICTURE, gap=10)
        painter.picture(about.picture, picture)
        painter.text(about.title, title, _TITLE, theme.WINE if about.parchment else theme.GOLD)
        for fact, fact_height in zip(about.facts, heights, strict=False):
            place, room = room.cut_top(fact_height)
            if fact.icon:
                icon, place = place.cut_left(_ICON, gap=6)
                painter.picture(fact.icon, icon, scale=2)
            painter.text(fact.text, place, style, fact.colour)

    def _heights(self, painter: Painter, about: Description, style: theme.Style) -> list[float]:
        face, width = painter.font(style), self.box.width - 2 * _PADDING - 4
        return [
            len(wrap(fact.text, face, width - (_ICON + 6) * bool(fact.icon))) * face.line_height + 3
            for fact in about.facts
        ]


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
        for x, stem in ((box.x, box.x), (box.right - arm, box.right - width)):
            for y, bar in ((box.y, box.y), (box.bottom - arm, box.bottom - width)):
                painter.fill(Box(x, bar, arm, width), self.colour)
                painter.fill(Box(stem, y, width, arm), self.colour)
