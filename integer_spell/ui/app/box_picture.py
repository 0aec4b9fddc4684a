"""A message box as a picture. It needs neither OpenGL nor the system's fonts, since either may be missing."""

from PIL import Image, ImageDraw

from integer_spell.ui.base import theme
from integer_spell.ui.base.text.fonts import Font, font, glyph
from integer_spell.ui.base.text.wrapping import fit

_WIDTH, _MARGIN, _MOST_TEXT_HEIGHT = 720, 32, 400
_BUTTON_WIDTH, _BUTTON_HEIGHT = 160, 44


def box_picture(heading: str, text: str) -> tuple[Image.Image, tuple[int, int, int, int]]:
    """The picture, and the left, top, right and bottom of its button."""
    picture = Image.new("RGB", (_WIDTH, 3 * _MOST_TEXT_HEIGHT), theme.NIGHT)
    top = _write(picture, heading, theme.HEADING, theme.GOLD, _MARGIN - 8) + _MARGIN // 2
    top = _write(picture, text, theme.BODY, theme.TEXT, top) + _MARGIN // 2
    left = _WIDTH - _MARGIN - _BUTTON_WIDTH
    button = (left, top, left + _BUTTON_WIDTH, top + _BUTTON_HEIGHT)
    ImageDraw.Draw(picture).rectangle(button, theme.SLATE, theme.GOLD, 2)
    face, label = font(theme.BODY.size), "OK (Enter)"
    _write_line(picture, label, face, theme.TEXT, left + (_BUTTON_WIDTH - face.width(label)) / 2, top + 9)
    return picture.crop((0, 0, _WIDTH, top + _BUTTON_HEIGHT + _MARGIN)), button


def _write(picture: Image.Image, text: str, style: theme.Style, colour: theme.Colour, top: int) -> int:
    """Returns where the text ends."""
    fitted = fit(text, style.size, style.serif, _WIDTH - 2 * _MARGIN, _MOST_TEXT_HEIGHT)
    face = font(fitted.size, style.serif)
    for line in fitted.lines:
        _write_line(picture, line.text, face, colour, _MARGIN, top)
        top += face.line_height
    return top


def _write_line(
    picture: Image.Image, text: str, face: Font, colour: theme.Colour, x: float, top: int
) -> None:
    for character in text:
        shape, right, down = glyph(character, face.size, face.serif, 0)
        picture.paste(colour, (round(x) + right, top + face.size + down), shape)
        x += face[character]
