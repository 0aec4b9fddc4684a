"""The interface's colours, all from the art palette, and its text styles."""

from typing import NamedTuple

from integer_spell.rules.vocabulary import Element

Colour = tuple[int, int, int, int]


def _hex(value: str) -> Colour:
    red, green, blue = bytes.fromhex(value)
    return red, green, blue, 255


INK = _hex("0d0b1e")
NIGHT = _hex("1b1b3a")
SLATE = _hex("2e3056")
STEEL = _hex("474d73")
DISABLED = _hex("6a7196")
MUTED = _hex("9aa0b8")
TEXT = _hex("fbf5e4")
SEPIA = _hex("33202e")  # Text on parchment.
UMBER = _hex("57333a")
BROWN = _hex("84523f")  # Quieter text on parchment.
BRASS = _hex("b57d52")
TAN = _hex("e0af7e")
PARCHMENT = _hex("f5dcae")
WINE = _hex("6b1f3f")
RED = _hex("b5333f")
ORANGE = _hex("e8683a")
AMBER = _hex("f2a93b")
GOLD = _hex("ffe07a")
GREEN = _hex("5a9c56")
LIME = _hex("a8d170")
NAVY = _hex("22407a")
BLUE = _hex("2f74b5")
SKY = _hex("56b6d9")
ICE = _hex("b3efee")
VIOLET = _hex("a862c9")
PINK = _hex("e87fa6")
GOOD, BAD, HP, MP = LIME, ORANGE, GREEN, BLUE
# Not a colour on screen: multiplying a picture by it changes nothing.
UNTINTED: Colour = (255, 255, 255, 255)

ELEMENT_COLOURS: dict[Element, Colour] = {
    "heat": ORANGE, "cold": SKY, "light": GOLD, "dark": VIOLET, "void": MUTED,
}  # fmt: skip

PIXEL = 3  # Canvas pixels to one pixel of art.
SMALLEST_TEXT = 14
LARGER_TEXT = 1.2


class Style(NamedTuple):
    size: int
    serif: bool = False
    outlined: bool = False  # For text that lies on a picture.


SMALL = Style(16)
BODY = Style(20)
NUMBER = Style(22, serif=True)
HEADING = Style(26, serif=True)
TITLE = Style(44, serif=True, outlined=True)


def faded(colour: Colour, opacity: float) -> Colour:
    return colour[0], colour[1], colour[2], round(colour[3] * min(1.0, max(0.0, opacity)))
