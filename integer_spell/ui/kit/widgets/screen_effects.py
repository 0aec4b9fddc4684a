"""Fades, flashes and shakes of the whole canvas. Each obeys the player's settings and delays no input."""

import math

from integer_spell.ui.base import theme
from integer_spell.ui.base.geometry import CANVAS
from integer_spell.ui.kit.widgets.base import Widget
from integer_spell.ui.render.painter import Painter

_FADE_SECONDS = 0.22
_SHAKE_SECONDS = 0.3


class ScreenEffects(Widget):
    def __init__(self) -> None:
        super().__init__(CANVAS)
        self.colour = theme.INK
        self.cover = 0.0
        self.offset = (0.0, 0.0)
        self._cover_speed = 1.0
        self._shake_left = 0.0
        self._shake_size = 0.0

    def fade_in(self) -> None:
        self._cover_with(theme.INK, 1.0, _FADE_SECONDS)

    def flash(self, colour: theme.Colour = theme.TEXT, strength: float = 0.4, seconds: float = 0.2) -> None:
        if self.host.settings.flashes:
            self._cover_with(colour, strength, seconds)

    def shake(self, pixels: float = 9) -> None:
        if self.host.settings.shake:
            self._shake_size, self._shake_left = pixels, 1.0

    def update(self, seconds: float) -> None:
        paced = seconds * self.host.animation_speed
        if self.cover:
            self.cover = max(0.0, self.cover - paced * self._cover_speed)
        if self._shake_left:
            left = self._shake_left = max(0.0, self._shake_left - paced / _SHAKE_SECONDS)
            size = self._shake_size * left
            self.offset = size * math.sin(left * 31), size * math.cos(left * 23) / 2

    def paint(self, painter: Painter) -> None:
        painter.fill(self.box, theme.faded(self.colour, self.cover))

    def _cover_with(self, colour: theme.Colour, strength: float, seconds: float) -> None:
        if self.host.settings.animation_speed != "instant":
            self.colour, self.cover, self._cover_speed = colour, strength, strength / seconds
