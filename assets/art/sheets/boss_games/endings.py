"""The Diagonal's table of endings, the marks in its cells, and what the boss holds and wears."""

from PIL import Image

from assets.art.pixels import from_grid
from assets.art.sheets.monsters import shading as m
from assets.art.sheets.monsters.canvas import Canvas

_SIZE, _PITCH = 80, 6
# The top left of the cell for 00.
_LEFT, _TOP = 14, 13
_DIGITS = (
    "### #.# #.# #.# ###", ".#. ##. .#. .#. ###", "##. ..# .#. #.. ###", "##. ..# .#. ..# ##.",
    "#.# #.# ### ..# ..#", "### #.. ##. ..# ##.", ".## #.. ### #.# ###", "### ..# .#. .#. .#.",
    "### #.# ### #.# ###", "### #.# ### ..# ##.",
)  # fmt: skip
_MARKS = {
    "listed": "V1111 1V111 11V11 111V1 1111V",
    "own": "Ybbbb bYbbb bbYbb bbbYb bbbbY",
    "latest": "Innnn nInnn nnInn nnnIn nnnnI",
    "doomed": "PPPPP PPrPP PrrrP PPrPP PPPPP",
    "row_mark": "....000 ...0or0 ..0orr0 .0orrr0 0orrrq0 .0rrrq0 ..0rrq0 ...0qq0 ....000",
}


def _table(is_lit: bool) -> Image.Image:
    c = Canvas(_SIZE)
    c.plate("2,3 77,3 77,77 2,77", "cyY7" if is_lit else m.SNOW)
    c.plate("4,5 75,5 75,75 4,75", "0")
    for x, y in ((3.5, 4.5), (75.5, 4.5), (3.5, 75.5), (75.5, 75.5)):
        c.ball(x, y, 2.4, 2.4, m.ICE if is_lit else m.BRASS)
    blank = "77777 77777 77777 77777 66666" if is_lit else "66666 66666 66666 66666 55555"
    for place, digit in enumerate(_DIGITS):
        step = place * _PITCH
        c.stamp(_LEFT + 1 + step, _TOP - 6, digit.replace("#", "Y"))
        c.stamp(_LEFT - 8, _TOP + step, digit.replace("#", "Y"))
        c.stamp(_LEFT - 4, _TOP + step, _DIGITS[0].replace("#", "4"))
        c.dots(" ".join(f"{_LEFT + column * _PITCH},{_TOP + step}" for column in range(10)), blank)
    return c.picture()


def _orb(material: str) -> Image.Image:
    """A theorem's icon goes in it."""
    c = Canvas(26)
    c.ball(13, 13, 11.6, 11.6, material)
    c.ball(13, 13, 10, 10, "1")
    return c.picture()


def _seal() -> Image.Image:
    c = Canvas(26)
    c.limb("4,4,1.4 22,22,1.4", "qrop")
    return c.picture()


def _unmasked(t: int) -> Image.Image:
    """Half of the face is gone, and the void looks out."""
    c = Canvas(20)
    c.plate("3,2 7,2 9,6 8,9 12,12 11,15 13,17 10,19 6,16 3,10", "u")
    c.line("7,2 9,6! 8,9! 12,12! 11,15! 13,17", "Y")
    c.stamp(3, 5, ("..M... .MIM.. MI77IM .MIIM. ..M...", "..I... .MIM.. II77II .MIIM. ..I...")[t])
    c.stamp(13, 7, "77")
    c.dots("7,13 9,16", "I")
    return c.picture(outlined=False)


def pictures() -> dict[str, Image.Image]:
    made = {name: from_grid(grid) for name, grid in _MARKS.items()}
    made |= {"table": _table(is_lit=False), "lit_table": _table(is_lit=True), "seal": _seal()}
    made |= {"orb": _orb("yYY77"), "sealed_orb": _orb("qrop")}
    made |= {f"unmasked/{t}": _unmasked(t) for t in (0, 1)}
    return {f"game/{name}": picture for name, picture in made.items()}
