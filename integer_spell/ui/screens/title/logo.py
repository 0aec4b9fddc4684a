"""The game's name as gilded pixel lettering, in whichever language it is given."""

from functools import cache

import arcade
from PIL import Image, ImageChops, ImageFilter

from integer_spell.ui.base import theme
from integer_spell.ui.base.pictures import texture_of
from integer_spell.ui.base.text.fonts import glyph

_WIDTH = 176  # In pixels of art.
_LARGEST = 40
_OVERSAMPLING = 4
_MARGIN = 3
# From the top of the letters down: where each band of gold ends.
_BANDS = ((0.22, theme.TEXT), (0.5, theme.GOLD), (0.72, theme.AMBER), (1.0, theme.ORANGE))


@cache
def logo(text: str) -> arcade.Texture:
    letters = _silhouette(text)
    image = Image.new("RGBA", letters.size)
    relief = ImageChops.lighter(letters, ImageChops.offset(letters, 0, 1))
    image.paste(theme.INK, mask=ImageChops.offset(relief, 0, 1).filter(ImageFilter.MaxFilter(3)))
    image.paste(theme.INK, mask=relief.filter(ImageFilter.MaxFilter(3)))
    image.paste(theme.WINE, mask=relief)
    top = 0
    for share, colour in _BANDS:
        band = (0, top, letters.width, _MARGIN + round(share * (letters.height - 2 * _MARGIN)))
        image.paste(colour, band, letters.crop(band))
        top = band[3]
    return texture_of(image, f"logo/{text}")


def _silhouette(text: str) -> Image.Image:
    """Drawn large and thickened, then reduced, because the typeface is too fine to survive as pixels."""
    large = glyph(text, _LARGEST * _OVERSAMPLING, serif=True, stroke=2)[0].getchannel("A")
    scale = min(1 / _OVERSAMPLING, (_WIDTH - 2 * _MARGIN) / large.width)
    small = large.resize((round(large.width * scale), round(large.height * scale)), Image.Resampling.BOX)
    letters = Image.new("L", (small.width + 2 * _MARGIN, small.height + 2 * _MARGIN))
    letters.paste(small.point(lambda level: 255 if level > 100 else 0), (_MARGIN, _MARGIN))
    return letters
