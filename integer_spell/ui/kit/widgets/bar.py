"""A gauge that slides to its value."""

from integer_spell.ui.base import theme
from integer_spell.ui.base.geometry import Box
from integer_spell.ui.kit.widgets.base import Widget
from integer_spell.ui.render.painter import Painter

_CATCH_UP = 7  # The share of the remaining distance covered in a second.
_LETTERING = theme.Style(16, outlined=True)
_LOWEST_WITH_TEXT = 18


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
        self._shown: float | None = None  # None until first drawn, so that a new bar does not slide.

    def set(self, value: int, maximum: int) -> None:
        self.value, self.maximum = value, maximum

    def update(self, seconds: float) -> None:
        if self._shown is None or self._shown == self._share:
            return
        self._shown += (self._share - self._shown) * min(1, seconds * _CATCH_UP * self.host.animation_speed)
        if abs(self._shown - self._share) * self.box.width < 1:
            self._shown = self._share
        self.repaint()

    def paint(self, painter: Painter) -> None:
        if self._shown is None:
            self._shown = self._share
        painter.fill(self.box.inset(2, 0), theme.INK)
        painter.fill(self.box.inset(0, 2), theme.INK)
        track = self.box.inset(2)
        painter.fill(track, theme.SLATE)
        low, high = sorted((self._shown, self._share))
        painter.fill(track._replace(width=track.width * high), theme.TEXT)
        if low > 0:
            filled = track._replace(width=max(2, track.width * low))
            painter.fill(filled, self.colour)
            painter.fill(filled.cut_top(2)[0], theme.faded(theme.TEXT, 0.35))
            painter.fill(filled.cut_bottom(track.height // 4)[0], theme.faded(theme.INK, 0.25))
        elif self._shown < 0:
            debt = track.cut_right(max(2, track.width * -self._shown))[0]
            painter.fill(debt, theme.WINE)
            for x in range(int(debt.right) - 3, int(debt.x), -9):
                painter.fill(debt._replace(x=x, width=3), theme.RED)
        if self.box.height >= _LOWEST_WITH_TEXT:
            self._paint_text(painter, self.box.inset(7, 1))

    def _paint_text(self, painter: Painter, room: Box) -> None:
        if self.label:
            width = painter.font(_LETTERING).width(self.label)
            place, room = room.cut_left(min(width, room.width / 2) if self.numbers else room.width, gap=4)
            painter.text(self.label, place, _LETTERING)
        if self.numbers:
            numbers = f"{self.value} / {self.maximum}".replace("-", "−")
            if painter.font(_LETTERING).width(numbers) > room.width:
                numbers = numbers.replace(" ", "")
            painter.text(numbers, room, _LETTERING, align="right")

    @property
    def _share(self) -> float:
        return max(-1.0, min(1.0, self.value / max(1, self.maximum)))
