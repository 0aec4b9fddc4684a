"""The shrine's terrain, laid out as every region's is, and its landmarks, which span several tiles."""

from functools import cached_property
from pathlib import Path
from random import Random

from PIL import Image

from assets.art.pixels import from_grid
from assets.art.sheets.monsters import shading as m
from assets.art.sheets.monsters.canvas import Canvas as Figure
from assets.art.sheets.tilesets.canvas import SIZE, Canvas, read_grids
from assets.art.sheets.tilesets.floors import Tones, planks
from assets.art.sheets.tilesets.regions import Materials

_VERMILION = "aqro"
_NUMERALS = (
    ".#. ##. .#. .#. ###", "### ..# ### #.. ###", "### ..# .## ..# ###",
    "#.# #.# ### ..# ..#", "### #.. ### ..# ###", "### #.. ### #.# ###",
    "### ..# ..# .#. .#.", "### #.# ### #.# ###", "### #.# ### ..# ###",
)  # fmt: skip


class _ShrineMaterials(Materials):
    @cached_property
    def grids(self) -> dict[str, str]:
        return read_grids(Path(__file__).with_name("shrine.txt"))


def _moss(tones: Tones, variant: int) -> Canvas:
    canvas, random = Canvas(tones.body), Random(variant)
    for tone in (tones.dark, tones.dark, tones.light)[: 1 + variant % 3]:
        canvas.stamp(f"{tone}.{tone} .{tone}", random.randrange(13), random.randrange(14))
    return canvas


SHRINE = _ShrineMaterials(
    "shrine", _moss, Tones(*"ghG"), wall_top="1", coping=Tones(*"1n3"), bank=Tones(*"235"),
    liquid=Tones(*"1nm"), foam="M", inlay_border="g5",
)  # fmt: skip


def _torii() -> Image.Image:
    """Its posts stand in the bottom corner tiles."""
    c = Figure(3 * SIZE)
    c.plate("3,28 45,28 45,31 3,31", _VERMILION)
    for x in (7, 37):
        c.plate(f"{x},23 {x + 4},23 {x + 4},44 {x},44", _VERMILION)
        c.plate(f"{x - 1},43 {x + 5},43 {x + 5},47 {x - 1},47", m.SLATE)
    c.plate("3,22 45,22 44,25 4,25", _VERMILION)
    c.plate("1,18 8,20 40,20 47,18 46,22 2,22", m.COAL)
    c.inlay(22, 24, "YYYy Yaay Yaay yyyc")
    return c.picture()


def _maple(leaves: str) -> Image.Image:
    """Its trunk stands in the middle of the bottom row."""
    c = Figure(3 * SIZE)
    c.limb("24,44,3.4 23,37,2.4 25,28,2.4", m.LEATHER)
    c.limb("19,46,1 24,44,2 29,46,1", m.LEATHER, joined=True)
    for x, y in ((24, 11), (15, 17), (33, 17), (11, 26), (37, 26), (24, 20), (19, 28), (30, 29)):
        c.blob(
            f"{x - 9},{y + 2}! {x - 6},{y - 3} {x},{y - 6} {x + 6},{y - 3} {x + 9},{y + 2}! "
            f"{x + 5},{y + 3}! {x + 3},{y + 6}! {x},{y + 4}! {x - 4},{y + 6}! {x - 5},{y + 3}!",
            leaves,
            furry=True,
        )
    return c.picture()


def _hall() -> Image.Image:
    """Five tiles wide, with a doorway in the middle of the bottom row."""
    c = Figure(5 * SIZE)
    c.plate("3,72 77,72 77,79 3,79", m.TIN)
    c.plate("8,46 72,46 72,73 8,73", m.SNOW)
    c.plate("8,66 72,66 72,69 8,69", _VERMILION)
    c.plate("32,52 48,52 48,79 32,79", "0")
    for x in (7, 28, 48, 69):
        c.plate(f"{x},46 {x + 4},46 {x + 4},74 {x},74", _VERMILION)
    for x in (16, 57):
        c.inlay(x, 55, "..aaa.. .roooq. roYYyoq roY7Yoq roYYyoq .roooq. ..aaa..")
    c.blob("1,45! 9,37 14,20! 66,20! 71,37 79,45! 74,51! 6,51!", m.CLOTH_BLUE[:3] + "m", joined=True)
    c.crease("|".join(f"{40 + rib * 4},21 {40 + rib * 5.4},50" for rib in range(-6, 7)))
    c.plate("11,17 69,17 68,22 12,22", m.SLATE)
    c.dots("12,14 65,14 26,15 39,15 52,15", "YYy Yyc Yyc")
    c.plate("40,28 60,50 20,50", m.SLATE)
    c.plate("40,34 54,50 26,50", _VERMILION)
    c.inlay(35, 42, "...eeee... .eeeeeeee. eerreeeeee errrremmee eerreemmee dddddddddd")
    c.limb("30,53,1.2 40,56,2 50,53,1.2", "cdeY")
    c.dots("34,57 44,57", "7. 77 .7 77")
    return c.picture()


def _numbered_slab(numeral: str) -> Image.Image:
    slab = Canvas().box(0, 0, 16, 16, "2").box(1, 1, 14, 14, "5").box(1, 1, 14, 13, "6").picture()
    figure = from_grid(numeral, {"#": "q"}).resize((6, 10), Image.Resampling.NEAREST)
    slab.alpha_composite(figure, (5, 3))
    return slab


def _deck(variant: int) -> Image.Image:
    return planks(Tones(*"bcd"), variant).picture()


def _carp(body: str) -> Image.Image:
    grid = "....mm..... x..7x77x7.. .x77xx7707. x..77x777.. ....mm....."
    return Canvas().centre(grid.replace("x", body)).picture(200)


def _mist() -> Image.Image:
    """Two tiles wide, for the gorge."""
    c = Figure(2 * SIZE)
    for path, colour in (
        ("3,10,1 14,10,2.4 29,10,1", "1"),
        ("9,6,1 17,6,2 25,6,1", "1"),
        ("9,9,.7 20,9,.7", "2"),
    ):
        c.limb(path, colour)
    return c.picture(outlined=False).crop((0, 0, 2 * SIZE, SIZE))


def _crag() -> Image.Image:
    """A brazier's footing, and beside it the tile that goes below."""
    top = Canvas().box(2, 9, 12, 7, "3").box(1, 10, 14, 5, "3").box(3, 9, 10, 1, "4")
    foot = Canvas().box(2, 0, 12, 4, "2").box(3, 4, 10, 4, "1").box(5, 8, 6, 4, "1").box(4, 0, 2, 6, "2")
    crag = Image.new("RGBA", (2 * SIZE, SIZE))
    for column, half in enumerate((top, foot)):
        crag.paste(half.picture(), (column * SIZE, 0))
    return crag


def landmarks() -> Image.Image:
    sheet = Image.new("RGBA", (14 * SIZE, 5 * SIZE))
    places = {(0, 0): _torii(), (3, 0): _maple("qroy"), (6, 0): _maple("cdyY"), (9, 0): _hall()}
    places |= {(column, 3): _numbered_slab(numeral) for column, numeral in enumerate(_NUMERALS)}
    places |= {(column, 4): _deck(column) for column in range(4)}
    places |= {(4, 4): _carp("o"), (5, 4): _carp("y").transpose(Image.Transpose.FLIP_LEFT_RIGHT)}
    places |= {(6, 4): _mist(), (1, 0): _crag()}  # The gate leaves its top row empty.
    for (column, row), picture in places.items():
        sheet.paste(picture, (column * SIZE, row * SIZE))
    return sheet
