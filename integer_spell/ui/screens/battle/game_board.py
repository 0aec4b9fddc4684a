"""Lays the pieces and numbers of a boss's game over its picture, on the picture's own pixel grid."""

from integer_spell.ui.kit import Box, Painter, picture, theme

SIDE = 80  # Of a boss's picture, in art pixels.
_SMALLEST_SCALE = 2  # Below this the digits could not be read.


def shortened(number: int, most_digits: int) -> str:
    """The sign and the last digits, since those are what a player can still work with."""
    digits = str(abs(number))
    return "-" * (number < 0) + "…" * (len(digits) > most_digits) + digits[-most_digits:]


class Board:
    """Places are in art pixels from the top left of the boss. `beat` is the idle frame, 0 or 1."""

    def __init__(self, painter: Painter, body: Box, frame: int) -> None:
        self.beat = frame % 2
        self._painter = painter
        self._scale = max(_SMALLEST_SCALE, int(body.width // SIDE))
        self._box = body.centred(SIDE * self._scale, SIDE * self._scale)

    def put(self, piece: str, x: int = SIDE // 2, y: int = SIDE // 2) -> None:
        """Centre a piece on a place."""
        self.put_picture(f"game/{piece}", x, y)

    def put_picture(self, key: str, x: int, y: int) -> None:
        width, height = picture(key).size
        self._draw(key, x - width // 2, y - height // 2, theme.UNTINTED)

    def write(self, text: str, x: int, y: int, colour: theme.Colour, room: int = SIDE) -> None:
        """Centre a number on a place, in bold digits if they fit in the room."""
        glyphs = _glyphs(text, room)
        left = x - (_width(glyphs) + 1) // 2
        for glyph in glyphs:
            self._draw(glyph, left, y - 4, colour)
            left += picture(glyph).width + 1

    def _draw(self, key: str, left: int, top: int, tint: theme.Colour) -> None:
        box, scale, (width, height) = self._box, self._scale, picture(key).size
        place = Box(box.x + left * scale, box.y + top * scale, width * scale, height * scale)
        self._painter.picture(key, place, tint, scale=scale)


def written_width(text: str, room: int) -> int:
    return _width(_glyphs(text, room))


def _glyphs(text: str, room: int) -> list[str]:
    if "…" not in text and _width(bold := [f"game/bold/{each}" for each in text]) <= room:
        return bold
    return [f"game/narrow/{'ellipsis' if each == '…' else each}" for each in text]


def _width(glyphs: list[str]) -> int:
    return sum(picture(glyph).width + 1 for glyph in glyphs) - 1
