"""Digits with no outline, which the game tints: bold ones, and narrow ones for long numbers."""

from PIL import Image

from assets.art.pixels import from_grid
from assets.art.sheets.numerals import GLYPHS

BOLD = {digit: GLYPHS[digit].replace("6", "7") for digit in "0123456789"} | {
    "-": ".... .... .... 7777 7777 .... .... ....",
}
_NARROW = {
    "0": ".77. 7..7 7..7 7..7 7..7 7..7 .77.",
    "1": ".7. 77. .7. .7. .7. .7. 777",
    "2": ".77. 7..7 ...7 ..7. .7.. 7... 7777",
    "3": "777. ...7 ...7 .77. ...7 ...7 777.",
    "4": "7..7 7..7 7..7 7777 ...7 ...7 ...7",
    "5": "7777 7... 777. ...7 ...7 7..7 .77.",
    "6": ".77. 7... 7... 777. 7..7 7..7 .77.",
    "7": "7777 ...7 ...7 ..7. .7.. .7.. .7..",
    "8": ".77. 7..7 7..7 .77. 7..7 7..7 .77.",
    "9": ".77. 7..7 7..7 .777 ...7 ...7 .77.",
    "-": "... ... ... 777 ... ... ...",
    "ellipsis": "..... ..... ..... ..... ..... ..... 7.7.7",
}


def pictures() -> dict[str, Image.Image]:
    return {
        f"game/{weight}/{name}": from_grid(grid)
        for weight, glyphs in (("bold", BOLD), ("narrow", _NARROW))
        for name, grid in glyphs.items()
    }
