"""Bold digits for the numbers that rise in battle. The game tints them."""

from PIL import Image, ImageFilter

from assets.art.palette import PALETTE
from assets.art.pixels import from_grid, save_sheet

GLYPHS = {
    "0": ".7777. 77..77 77..77 77..77 77..77 66..66 66..66 .6666.",
    "1": "..77.. .777.. 7777.. ..77.. ..77.. ..66.. ..66.. 666666",
    "2": ".7777. 77..77 ....77 ...777 ..777. .666.. 666... 666666",
    "3": "77777. ....77 ....77 .7777. ....77 ....66 ....66 66666.",
    "4": "...77. ..777. .7777. 77.77. 77.77. 666666 ...66. ...66.",
    "5": "777777 77.... 77.... 77777. ....77 ....66 66..66 .6666.",
    "6": "..777. .77... 77.... 77777. 77..77 66..66 66..66 .6666.",
    "7": "777777 ....77 ...777 ...77. ..777. ..66.. ..66.. ..66..",
    "8": ".7777. 77..77 77..77 .7777. 77..77 66..66 66..66 .6666.",
    "9": ".7777. 77..77 77..77 77..77 .77777 ....66 ...66. .666..",
    "+": "...... ..77.. ..77.. 777777 777777 ..66.. ..66.. ......",
    "-": "...... ...... ...... 777777 777777 ...... ...... ......",
}


def outlined(grid: str) -> Image.Image:
    glyph = from_grid(grid)
    padded = Image.new("RGBA", (glyph.width + 2, glyph.height + 2))
    padded.paste(glyph, (1, 1))
    picture = Image.new("RGBA", padded.size)
    picture.paste(PALETTE["0"], mask=padded.getchannel("A").filter(ImageFilter.MaxFilter(3)))
    picture.alpha_composite(padded)
    return picture


def build() -> None:
    save_sheet("numerals", {f"numeral/{name}": outlined(grid) for name, grid in GLYPHS.items()})
