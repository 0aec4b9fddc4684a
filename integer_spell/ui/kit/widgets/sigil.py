"""A large sigil that draws itself stroke by stroke, turns, and flares."""

import math

from integer_spell.ui.base import theme
from integer_spell.ui.base.animation import ease_out
from integer_spell.ui.base.geometry import Box
from integer_spell.ui.base.sigil import sigil_colour, strokes
from integer_spell.ui.kit.widgets.base import Widget
from integer_spell.ui.render.painter import Painter

_FORMING_SECONDS = 0.45
_FLARE_SECONDS = 0.6
_TURNS_DRAWN_A_SECOND = 10  # A slow turn needs few frames, and a menu should leave the processor alone.


class Sigil(Widget):
    """Setting `integer` draws it anew; None leaves a faint empty ring. `spin` is in degrees a second."""

    def __init__(
        self, box: Box, integer: int | None = None, *, colour: theme.Colour | None = None, spin: float = 0
    ) -> None:
        super().__init__(box)
        self.colour = colour
        self.spin = spin
        self.opacity = 1.0
        self.angle = 0.0
        self.formed = 0.0
        self.flaring = 0.0
        self._integer = integer
        self._flare_colour = theme.GOLD
        self._age = 0.0

    @property
    def integer(self) -> int | None:
        return self._integer

    @integer.setter
    def integer(self, integer: int | None) -> None:
        if integer != self._integer:
            self._integer, self.formed = integer, 0.0

    def flare(self, colour: theme.Colour) -> None:
        self._flare_colour, self.formed, self.flaring = colour, 1.0, 1.0

    def update(self, seconds: float) -> None:
        paced = seconds * self.host.animation_speed
        self.formed = min(1.0, self.formed + paced / _FORMING_SECONDS)
        self.flaring = max(0.0, self.flaring - paced / _FLARE_SECONDS)
        if self.spin and self.host.has_focus and self.root.on_top:
            self._age += seconds
            self.angle = self.spin * int(self._age * _TURNS_DRAWN_A_SECOND) / _TURNS_DRAWN_A_SECOND

    def paint(self, painter: Painter) -> None:
        radius = min(self.box.width, self.box.height) / 2 - 2
        if self._integer is None:
            self._paint_strokes(painter, 1, radius, theme.faded(theme.STEEL, self.opacity), 1, 1)
            return
        colour = self._flare_colour if self.flaring else self.colour or sigil_colour(self._integer)
        colour = theme.faded(colour, self.opacity)
        if self.flaring:
            wave = radius * (1 + 0.5 * ease_out(1 - self.flaring))
            self._paint_strokes(painter, self._integer, wave, theme.faded(colour, self.flaring * 0.7), 1, 2)
        self._paint_strokes(painter, self._integer, radius, colour, self.formed, 1 + self.flaring)

    def _paint_strokes(
        self,
        painter: Painter,
        integer: int,
        radius: float,
        colour: theme.Colour,
        formed: float,
        weight: float,
    ) -> None:
        lines = strokes(integer)
        x, y = self.box.centre
        cos, sin = radius * math.cos(math.radians(self.angle)), radius * math.sin(math.radians(self.angle))
        faint, bold_width = theme.faded(colour, 0.45), (3 if radius > 110 else 2) * weight
        for (ax, ay), (bx, by), bold in lines[: math.ceil(len(lines) * formed)]:
            start = x + ax * cos - ay * sin, y + ax * sin + ay * cos
            end = x + bx * cos - by * sin, y + bx * sin + by * cos
            painter.line(start, end, colour if bold else faint, bold_width if bold else 1.2 * weight)
