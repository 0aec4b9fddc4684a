"""The finished dishes, and what is left of a failed one."""

from collections.abc import Callable

from PIL import Image

from assets.art.sheets.kitchen.brush import Brush
from assets.art.sheets.kitchen.ingredients import cut


def _plate(brush: Brush) -> None:
    brush.oval((1, 15, 46, 30), "5")
    brush.oval((1, 13, 46, 28), "7")
    brush.oval((6, 16, 41, 26), "6")


def _leaves(brush: Brush, *spots: tuple[int, int]) -> None:
    for x, y in spots:
        brush.oval((x, y, x + 4, y + 2), "G")
        brush.line((x + 1, y, x + 2, y), "H")


def _morsel(brush: Brush, x: int, y: int, ramp: str = "bcd") -> None:
    brush.box((x, y, x + 5, y + 5), ramp[0], 1)
    brush.box((x, y, x + 4, y + 3), ramp[1], 1)
    brush.line((x + 1, y + 1, x + 2, y + 1), ramp[2])


def platter(brush: Brush) -> None:
    _plate(brush)
    brush.stamp(cut("pork", "well_done"), 20, 7)
    brush.stamp(cut("beef", "cooked"), 5, 11)
    _leaves(brush, (29, 22), (33, 21), (5, 21))
    brush.oval((36, 21, 39, 24), "r")


def skewers(brush: Brush) -> None:
    _plate(brush)
    for left, low in ((3, 19), (9, 26)):
        brush.line((left, low, left + 35, low - 13), "e")
        for place, ramp in enumerate(("bcd", "hGH", "cyY", "qro", "bcd")):
            _morsel(brush, left + 5 + place * 5, low - 5 - place * 2, ramp)


def stew(brush: Brush) -> None:
    brush.box((1, 13, 46, 15), "3", 1)
    brush.box((5, 10, 42, 30), "2", 9)
    brush.line((8, 19, 9, 24), "4")
    brush.oval((5, 5, 42, 19), "4")
    brush.oval((7, 7, 40, 17), "c")
    for x, y, ramp in ((11, 9, "abd"), (18, 7, "roy"), (22, 11, "abd"), (28, 7, "dfY"), (32, 10, "roy")):
        _morsel(brush, x, y, ramp)
    _leaves(brush, (16, 14), (24, 8))


def pie(brush: Brush) -> None:
    brush.shape((3, 19, 44, 19, 39, 29, 8, 29), "4")
    for x in range(9, 40, 5):
        brush.line((x, 24, x, 29), "5")
    brush.oval((2, 11, 45, 25), "d")
    brush.oval((6, 6, 41, 22), "y")
    brush.arc((9, 8, 38, 20), 190, 270, "Y")
    for x, lean in ((17, -3), (23, 0), (29, 3)):
        brush.line((x, 11, x + lean, 16), "b", 2)
    for x, y in ((2, 16), (6, 19), (12, 21), (18, 22), (24, 22), (30, 21), (36, 19), (40, 16)):
        brush.oval((x, y, x + 5, y + 3), "e")


def bowl(brush: Brush) -> None:
    brush.box((17, 28, 30, 30), "1")
    brush.slice((5, 0, 42, 28), 0, 180, "n")
    brush.arc((7, 6, 40, 24), 20, 160, "M")
    brush.oval((5, 9, 42, 19), "m")
    brush.oval((7, 5, 40, 17), "7")
    for x, y in ((11, 8), (15, 5), (17, 10), (21, 4), (30, 8)):
        _morsel(brush, x, y)
    brush.oval((24, 9, 29, 14), "y")
    _leaves(brush, (27, 5), (10, 13))
    brush.line((35, 8, 45, 1), "r")
    brush.line((36, 10, 46, 4), "r")


def roast(brush: Brush) -> None:
    _plate(brush)
    _leaves(brush, (5, 19), (8, 22), (36, 21), (38, 18), (14, 24))
    brush.stamp(cut("game", "cooked"), 12, 7)
    for x, y, ramp in ((10, 18, "dfY"), (20, 21, "roy"), (28, 20, "dfY")):
        _morsel(brush, x, y, ramp)


def ruined(brush: Brush) -> None:
    _plate(brush)
    brush.stamp(cut("beef", "burnt"), 12, 12)
    for x in (17, 24, 31):
        brush.line((x, 11, x - 2, 8, x, 5, x - 1, 2), "4")


def _drawn(paint: Callable[[Brush], None]) -> Image.Image:
    brush = Brush(48, 32)
    paint(brush)
    return brush.outlined()


def pictures() -> dict[str, Image.Image]:
    painters = (platter, skewers, stew, pie, bowl, roast, ruined)
    return {f"dish/{paint.__name__}": _drawn(paint) for paint in painters}
