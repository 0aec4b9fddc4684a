"""The numbers written on devices, and the glyphs that pair inputs with their gates."""

from collections.abc import Iterator
from functools import lru_cache

import arcade
from PIL import Image

from integer_spell.rules.state.cells import has, mask_of
from integer_spell.rules.vocabulary import Cell
from integer_spell.ui.base import theme
from integer_spell.ui.base.pictures import picture, texture_of
from integer_spell.ui.map.wiring import Reading, Wiring, colour_of
from integer_spell.ui.map.world import centre_of

_DIGIT_STEP = 7
# A longer number is written at half the size. Past the longest, only looking at the device tells it.
_LONG, _LONGEST = 4, 11
_REMEMBERED_ALPHA = 170
# On the foot of the device, clear of the face of anyone who stands below it.
_PLAQUE_DROP = 15


@lru_cache(maxsize=64)
def _plaque(digits: str, on: bool) -> arcade.Texture:
    """White on ink when off, and ink on gold when on."""
    size = _DIGIT_STEP * len(digits) + 3, 10
    ground, figures = (theme.GOLD, theme.INK) if on else (theme.INK, theme.TEXT)
    image = Image.new("RGBA", size, ground)
    for place, digit in enumerate(digits):
        strokes = picture(f"numeral/{digit}").image.getchannel("R").point(lambda red: 255 * (red > 128))
        image.paste(figures, (1 + place * _DIGIT_STEP, 0), strokes)
    return texture_of(image, f"plaque {digits} {on}")


class Tags:
    def __init__(self, wiring: Wiring) -> None:
        self._wiring = wiring
        self.sprites: list[arcade.BasicSprite] = []
        self.shown: list[tuple[Cell, Reading, bool]] = []
        self.cells = 0

    def show(self, readings: dict[Cell, Reading], seen: int, in_sight: int) -> None:
        shown = [(cell, each, has(in_sight, cell)) for cell, each in readings.items() if has(seen, cell)]
        if shown == self.shown:
            return
        self.shown, self.cells = shown, mask_of(cell for cell, _, _ in shown)
        self.sprites = []
        for cell, reading, lit in shown:
            for sprite in self._tags(cell, reading):
                sprite.alpha = 255 if lit else _REMEMBERED_ALPHA
                self.sprites.append(sprite)

    def _tags(self, cell: Cell, reading: Reading) -> Iterator[arcade.BasicSprite]:
        x, y = centre_of(cell)
        if reading.number is not None and len(digits := str(reading.number)) <= _LONGEST:
            scale = 2 if len(digits) <= _LONG else 1
            yield arcade.BasicSprite(_plaque(digits, reading.on), scale, x, y - _PLAQUE_DROP)
        for place, circuit in enumerate(self._wiring.circuits.get(cell, ())):
            key = f"glyph/{circuit}/{'on' if reading.on else 'off'}"
            glyph = arcade.BasicSprite(picture(key), 2, x - 19, y + 6 + 16 * place)
            glyph.color = colour_of(circuit)
            yield glyph
