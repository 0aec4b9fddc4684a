"""A gauge that slides to its value."""

from integer_spell.content.wording import signed
from integer_spell.ui.base import theme
from integer_spell.ui.base.geometry import Box
from integer_spell.ui.base.text.spans import Span
from integer_spell.ui.kit.widgets.base import Widget
from integer_spell.ui.render.painter import Painter

_CATCH_UP = 7  # The share of the remaining distance covered in a second.
_LETTERING, _LABEL = theme.Style(17), theme.Style(15)
_LOWEST_WITH_TEXT = 18
# Figures stand on a dark wash of the colour, and the colour itself is a strip beneath them.
_WASH, _STRIP = 0.42, 4


class Bar(Widget):
    """Shows its label and "value / maximum" if it is tall enough. Below zero it fills from the right."""

    def __init__(
        self, box: Box, value: int = 0, maximum: int = 1, colour: theme.Colour = theme.HP, *,
        label: str = "", numbers: bool = True, tooltip: str = "",
    ) -> None:  # fmt: skip
        super().__init__(box, tooltip=tooltip)
        self.value = value
        self.maximum = maximum
        self.colour = colour
        self.label = label
        self.numbers = numbers
        # Shares of the whole that are notched, as the ends of a boss's phases are.
        self.marks: tuple[float, ...] = ()
        self._shown: float | None = None  # None until first drawn, so that a new bar does not slide.
        self._is_sliding = False  # As it was last painted.

    def set(self, value: int, maximum: int) -> None:
        self.value, self.maximum = value, maximum

    def update(self, seconds: float) -> None:
        if (self.painting and not self._is_sliding) or self._shown is None or self._shown == self._share:
            return
        self._shown += (self._share - self._shown) * min(1, seconds * _CATCH_UP * self.host.animation_speed)
        if abs(self._shown - self._share) * self.box.width < 1:
            self._shown = self._share
        self.repaint()

    def paint(self, painter: Painter) -> None:
        if self._shown is None:
            self._shown = self._share
        painter.fill(self.box, theme.INK)
        track = self.box.inset(1)
        has_text = self.box.height >= _LOWEST_WITH_TEXT
        strip, field = track.cut_bottom(_STRIP if has_text else track.height)
        painter.fill(strip, theme.SLATE)
        low, high = sorted((self._shown, self._share))
        self._is_sliding = low != high
        if self._is_sliding:
            painter.fill(strip._replace(width=strip.width * high), theme.TEXT)
        if low > 0:
            width = max(2, track.width * low)
            painter.fill(field._replace(width=width), theme.faded(self.colour, _WASH))
            painter.fill(strip._replace(width=width), self.colour)
            painter.fill(strip._replace(width=width, height=2), theme.faded(theme.TEXT, 0.4))
        elif self._shown < 0:
            debt = track.cut_right(max(2, track.width * -self._shown))[0]
            painter.fill(debt, theme.WINE)
            for x in range(int(debt.right) - 4, int(debt.x), -9):
                painter.fill(strip._replace(x=x, width=4), theme.ORANGE)
        for mark in self.marks:
            notch = Box(round(track.x + track.width * mark) - 2, strip.y - 1, 5, strip.height + 7)
            painter.fill(notch, theme.INK)
            painter.fill(notch.inset(1), theme.GOLD)
        if has_text:
            # Figures hang no lower than the baseline, so their box may reach into the strip.
            room = self.box.inset(7, 0).moved(0, -1).cut_bottom(_STRIP - 1)[1]
            figures = (signed(self.value), f" / {self.maximum}") if self.numbers else ("", "")
            painter.part(_paint_text, room, self.label, *figures)

    @property
    def _share(self) -> float:
        return max(-1.0, min(1.0, self.value / max(1, self.maximum)))


def _paint_text(painter: Painter, room: Box, label: str, value: str, most: str) -> None:
    """The figures have the first claim on the room, though never on all of it."""
    face = painter.font(_LETTERING)
    spare = room.width - min(face.width(label) + 4, room.width / 2) * bool(label)
    if face.width(value + most) > spare:
        most = most.replace(" ", "")
    figures, rest = room.cut_right(min(face.width(value + most), spare), gap=4)
    painter.text(label, rest, _LABEL, theme.PARCHMENT)
    painter.text([value, Span(most, theme.PARCHMENT)], figures, _LETTERING, align="right")
