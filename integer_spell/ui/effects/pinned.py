"""Visuals that keep to their place on a floor while the camera moves, and the spell that flies over it."""

from collections.abc import Callable

from msgspec import Struct
from msgspec.structs import replace

from integer_spell.ui.effects.layer import Point
from integer_spell.ui.effects.shapes import Emblem, Missile, Particles, Ramp, Rays, Ring, Slash
from integer_spell.ui.effects.symbols import Flare, white_sigil
from integer_spell.ui.kit import Box, Painter, theme

# Gives where something lies on the canvas just now.
Pin = Callable[[], Point]


class Pinned(Struct, frozen=True):
    visual: Particles | Ring | Rays | Slash | Emblem | Flare
    pin: Pin

    @property
    def seconds(self) -> float:
        return self.visual.seconds

    def paint(self, painter: Painter, progress: float) -> None:
        replace(self.visual, centre=self.pin()).paint(painter, progress)


class FlyingSigil(Struct, frozen=True):
    """An integer's sigil, turning at the head of a comet."""

    integer: int
    ramp: Ramp
    start: Pin
    end: Pin
    seconds: float

    def paint(self, painter: Painter, progress: float) -> None:
        comet = Missile(self.start(), self.end(), self.ramp)
        comet.paint(painter, progress)
        head, sigil = Box(*comet.at(progress), 0, 0), white_sigil(self.integer)
        tint = theme.faded(self.ramp[1], min(1, 5 * progress))
        painter.picture(sigil, head, tint, scale=0.25 + 0.25 * progress, angle=270 * (progress - 1), glow=0.1)
