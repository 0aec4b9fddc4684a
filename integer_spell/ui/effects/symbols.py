"""Effects that carry information: a spell's sigil, a rising number or word, and the rewind's clock."""

from functools import cache, lru_cache

import arcade
from msgspec import Struct
from PIL import Image, ImageDraw

from integer_spell.ui.base.pictures import picture, texture_of
from integer_spell.ui.base.sigil import strokes
from integer_spell.ui.effects.layer import Point, fading
from integer_spell.ui.effects.shapes import on_circle, polygon
from integer_spell.ui.kit import CANVAS, Box, Painter, ease_out, theme

_WORD = theme.Style(18)
_DIGIT_STEP = 7
_SIGIL_SIDE = 144
_HOURS = 12


@lru_cache(maxsize=4)
def white_sigil(integer: int) -> arcade.Texture:
    """White, so that a tint can make it any element's colour."""
    image = Image.new("RGBA", (_SIGIL_SIDE, _SIGIL_SIDE))
    pen, middle = ImageDraw.Draw(image), _SIGIL_SIDE / 2
    pen.ellipse((0, 0, _SIGIL_SIDE - 1, _SIGIL_SIDE - 1), theme.faded(theme.INK, 0.6))
    for line in sorted(strokes(integer), key=lambda line: line.bold):
        ends = [(middle + x * (middle - 3), middle + y * (middle - 3)) for x, y in (line.start, line.end)]
        pen.line(ends, theme.faded(theme.UNTINTED, 1 if line.bold else 0.75), 3 if line.bold else 1)
    return texture_of(image, f"white sigil {integer}")


class Flare(Struct, frozen=True):
    integer: int
    colour: theme.Colour
    centre: Point
    seconds: float = 0.8

    def paint(self, painter: Painter, progress: float) -> None:
        texture, place = white_sigil(self.integer), Box(*self.centre, 0, 0)
        opening = ease_out(min(1, 3 * progress))
        scale, angle, opacity = 0.4 + 0.6 * opening, -90 * (1 - opening), fading(progress, 0.7)
        painter.picture(texture, place, theme.faded(self.colour, opacity), scale=scale, angle=angle)
        if progress > 1 / 4:
            echo = theme.faded(self.colour, 1 - progress)
            polygon(painter, self.centre, 40 + 130 * progress, 20, echo, 6)


@cache
def _numeral(digit: str) -> arcade.Texture:
    return picture(f"numeral/{digit}")


class RisingNumber(Struct, frozen=True):
    """Digits, with a sign if wanted, that float up from a point, or sink back into it when `backwards`."""

    digits: str
    colour: theme.Colour
    start: Point
    scale: int = 4
    backwards: bool = False
    seconds: float = 0.9

    def paint(self, painter: Painter, progress: float) -> None:
        progress = 1 - progress if self.backwards else progress
        step = _DIGIT_STEP * self.scale
        x, y, _, height = _risen(self.start, step * len(self.digits), progress)
        tint = theme.faded(self.colour, fading(progress, 0.75))
        painter.row(map(_numeral, self.digits), (x + step / 2, y + height / 2), step, self.scale, tint)


class RisingWord(Struct, frozen=True):
    text: str
    colour: theme.Colour
    start: Point
    seconds: float = 0.75

    def paint(self, painter: Painter, progress: float) -> None:
        box, opacity = (
            _risen(self.start, painter.font(_WORD).width(self.text) + 18, progress),
            fading(progress, 0.75),
        )
        painter.fill(box, theme.faded(theme.INK, 0.85 * opacity))
        painter.text(self.text, box, _WORD, self.colour, align="centre", opacity=opacity)


def _risen(start: Point, width: float, progress: float) -> Box:
    left = max(4, min(start[0] - width / 2, CANVAS.right - width - 4))
    return Box(left, start[1] - 15 - 42 * ease_out(progress), width, 30)


class BackwardClock(Struct, frozen=True):
    """A large clock face that runs backwards, while bands of light roll up the stage."""

    stage: Box
    seconds: float

    def paint(self, painter: Painter, progress: float) -> None:
        strength = min(1, 8 * progress, 8 * (1 - progress))
        centre, radius, colour = self.stage.centre, 170, theme.faded(theme.ICE, strength)
        for band in range(5):
            y = self.stage.y + (band / 5 - 2.5 * progress) % 1 * (self.stage.height - 18)
            painter.fill(self.stage._replace(y=y, height=18), theme.faded(theme.SKY, 0.3 * strength))
        polygon(painter, centre, radius, 2 * _HOURS, colour, 6)
        for hour in range(_HOURS):
            inner = radius - (36 if hour % 3 == 0 else 21)
            painter.line(
                on_circle(centre, inner, hour / _HOURS),
                on_circle(centre, radius - 9, hour / _HOURS),
                colour,
                6,
            )
        for lag in (3, 2, 1, 0):
            hand = on_circle(centre, radius - 30, -3 * progress + 0.02 * lag)
            painter.line(centre, hand, theme.faded(theme.GOLD, strength / (1 + 2 * lag)), 6)
        painter.line(centre, on_circle(centre, radius / 2, -progress / 2), colour, 9)
