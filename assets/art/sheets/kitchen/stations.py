"""The five stations at each heat, in two frames, and the resting board. Meat lies along row 24."""

from collections.abc import Callable
from random import Random

from PIL import Image

from assets.art.sheets.kitchen.brush import Brush

WIDTH, HEIGHT = 104, 56
HEATS = range(6)
# The light that a fire of each heat throws.
GLOW = "1aqqrr"


def _flames(brush: Brush, left: int, right: int, base: int, height: int, frame: int) -> None:
    """A row of flames, hottest at the core. With no height, it draws frost on cold coals."""
    if not height:
        for x in range(left + 2, right, 7):
            brush.line((x, base, x + 3, base), "M")
            brush.line((x + 1, base - 1, x + 1 + frame, base - 1), "I")
        return
    chance = Random(left + frame)
    middle, half = (left + right) / 2, (right - left) / 2
    tongues = [
        (
            x,
            height * chance.uniform(0.6, 1) * (1 - 0.5 * (abs(x - middle) / half) ** 2),
            chance.randint(-1, 1),
        )
        for x in range(left + 3, right - 1, 5)
    ]
    for code, share, width in (("r", 1, 4), ("o", 0.85, 3), ("y", 0.6, 2), ("Y", 0.35, 1)):
        for x, tall, lean in tongues:
            waist, tip = base - round(tall * share * 0.35), base - round(tall * share)
            brush.shape(
                (x - width + 1, base, x - width, waist, x + lean, tip, x + width, waist, x + width - 1, base),
                code,
            )


def _stone(brush: Brush, x: int, y: int, width: int, height: int, ramp: str = "345") -> None:
    brush.box((x, y, x + width, y + height), ramp[0], 2)
    brush.box((x, y, x + width - 1, y + height - 2), ramp[1], 2)
    brush.line((x + 2, y + 1, x + width // 2, y + 1), ramp[2])


def pan(brush: Brush, heat: int, frame: int) -> None:
    brush.box((16, 48, 80, 53), "2", 2)
    brush.line((18, 48, 78, 48), "4")
    for x in (22, 48, 74):
        brush.line((x, 51, x + 1, 51), "y")
    for x in (20, 76):
        brush.line((x, 34, x, 47), "3", 2)
    _flames(brush, 23, 75, 47, heat and 3 + heat * 3, frame)
    brush.line((86, 20, 100, 9), "b", 5)
    brush.line((86, 18, 99, 8), "d")
    brush.oval((10, 15, 92, 39), "c")
    brush.arc((10, 15, 92, 39), 30, 150, "bbqroy"[heat])
    brush.oval((8, 11, 94, 35), "d")
    brush.arc((8, 11, 94, 35), 170, 300, "f")
    brush.oval((10, 13, 92, 34), "1")
    brush.oval((13, 16, 89, 34), "2")
    brush.arc((20, 19, 82, 31), 200, 250, "3")
    brush.arc((20, 19, 82, 31), 20, 60, "3")


def oven(brush: Brush, heat: int, frame: int) -> None:
    brush.box((78, 1, 86, 7), "3")
    brush.line((79, 1, 79, 7), "5")
    for x in (11, 86):
        brush.box((x, 50, x + 6, 54), "2")
    brush.box((7, 7, 96, 51), "n", 2)
    brush.box((8, 9, 9, 49), "m")
    brush.box((5, 6, 98, 9), "4", 1)
    brush.line((6, 6, 97, 6), "6")
    brush.box((11, 12, 92, 34), "c", 3)
    brush.box((11, 12, 91, 33), "y", 3)
    brush.box((13, 14, 90, 32), "0", 2)
    brush.box((14, 18, 89, 32), GLOW[heat], 2)
    for y in (28, 31):
        brush.line((14, y, 89, y), "4")
    brush.box((30, 37, 73, 49), "0", 2)
    _flames(brush, 31, 73, 48, heat and 2 + heat * 2, frame)
    for x in range(36, 72, 8):
        brush.line((x, 37, x, 49), "2")
    for x in (15, 80):
        brush.oval((x, 39, x + 8, 47), "y")
        brush.oval((x + 1, 40, x + 7, 46), "7")
        brush.line((x + 4, 43, x + 1 + heat, 41), "r")


def grill(brush: Brush, heat: int, frame: int) -> None:
    for top, foot in ((22, 15), (81, 88)):
        brush.line((top, 42, foot, 54), "3", 3)
    brush.line((19, 50, 84, 50), "2", 2)
    brush.shape((5, 34, 98, 34, 92, 45, 11, 45), "q")
    brush.shape((5, 34, 98, 34, 96, 39, 7, 39), "r")
    for x in range(30, 74, 8):
        brush.box((x, 41, x + 3, 42), "0qroyY"[heat])
    brush.shape((14, 16, 89, 16, 98, 34, 5, 34), "0")
    chance = Random(frame)
    for y in range(18, 32, 3):
        for x in range(15 - (y - 18) // 2, 86 + (y - 18) // 2, 5):
            brush.box(
                (x, y, x + 3, y + 1),
                "12aqqrroy"[heat + chance.randrange(4)] if heat else chance.choice("12n"),
            )
    _flames(brush, 14, 90, 21, heat * 4, frame)
    for bar in range(13):
        brush.line((14 + bar * 75 // 12, 17, 5 + bar * 93 // 12, 34), "4")
    brush.line((14, 17, 89, 17), "4")
    brush.line((4, 34, 99, 34), "5", 2)


def campfire(brush: Brush, heat: int, frame: int) -> None:
    brush.oval((20, 42, 84, 53), GLOW[heat])
    for x in (24, 34, 60, 71):
        _stone(brush, x, 40, 9, 6, "234")
    _flames(brush, 32, 73, 47, heat and 6 + heat * 8, frame)
    for start, end in ((33, 58), (71, 47)):
        brush.line((start, 49, end, 44), "b", 4)
        brush.line((start, 47, end, 42), "c")
        brush.oval((start - 2, 47, start + 1, 50), "e")
    for x, y in ((17, 45), (26, 48), (37, 49), (48, 49), (59, 49), (69, 48), (78, 45)):
        _stone(brush, x, y, 9, 5)
    for x in (9, 94):
        brush.line((x, 26, x, 53), "c", 3)
        brush.line((x - 1, 27, x - 1, 53), "d")
        brush.line((x - 4, 18, x, 27, x + 4, 18), "c", 2)
    brush.line((2, 24, 101, 24), "d", 2)
    brush.line((2, 23, 101, 23), "e")


def stone_oven(brush: Brush, heat: int, frame: int) -> None:
    dome, bricks = Brush(WIDTH, HEIGHT), Brush(WIDTH, HEIGHT)
    dome.box((3, 1, 100, 70), "b", 26)
    bricks.box((0, 0, WIDTH, 35), "b")
    for row, y in enumerate(range(1, 33, 6)):
        for x in range(row % 2 * -6, WIDTH, 12):
            _stone(bricks, x, y, 10, 4, "cde" if x < 66 else "ccd")
    brush.picture.paste(bricks.picture, mask=dome.picture)
    brush.box((11, 9, 92, 46), "f", 15)
    brush.box((13, 11, 90, 46), "0", 13)
    brush.box((16, 16, 87, 46), GLOW[heat], 11)
    _flames(brush, 22, 83, 29, heat and 3 + heat * 3, frame)
    brush.box((14, 30, 89, 35), "4")
    brush.box((2, 35, 101, 54), "2")
    for row, y in enumerate((39, 47)):
        for x in range(3 + row * 2, 92, 14 - row):
            _stone(brush, x, y, 12 - row, 6)
    brush.box((1, 34, 102, 37), "5", 1)
    brush.line((2, 34, 101, 34), "6")


def _resting_board() -> Image.Image:
    """A carving board on a stump, with a checked cloth under it."""
    brush = Brush(WIDTH // 2, HEIGHT)
    brush.shape((12, 32, 39, 32, 41, 49, 46, 54, 5, 54, 10, 49), "b")
    brush.shape((12, 32, 20, 32, 18, 54, 7, 54, 11, 49), "c")
    for x, top, low in ((15, 40, 50), (24, 44, 53), (31, 38, 48), (37, 42, 53)):
        brush.line((x, top, x, low), "a")
    for x, y in ((6, 52), (9, 51), (38, 52)):
        brush.oval((x, y, x + 5, y + 2), "h")
    for row in range(4):
        for column in range(5 - row // 3):
            x, y = 22 + column * 3, 34 + row * 3
            brush.box((x, y, x + 2, y + 2), "r7"[(row + column) % 2])
    brush.box((44, 23, 50, 28), "d", 2)
    brush.line((48, 25, 48, 26), "a")
    brush.box((1, 19, 45, 35), "c", 4)
    brush.box((1, 17, 45, 32), "e", 4)
    brush.box((4, 19, 42, 30), "d", 3)
    brush.box((5, 20, 41, 29), "e", 2)
    brush.line((5, 17, 24, 17), "f")
    for x, y, length in ((8, 22, 9), (24, 24, 13), (12, 27, 11)):
        brush.line((x, y, x + length, y), "f")
    return brush.outlined()


def _drawn(paint: Callable[[Brush, int, int], None], heat: int, frame: int) -> Image.Image:
    brush = Brush(WIDTH, HEIGHT)
    paint(brush, heat, frame)
    return brush.outlined()


def pictures() -> dict[str, Image.Image]:
    return {"station/resting": _resting_board()} | {
        f"station/{paint.__name__}/{heat}/{frame}": _drawn(paint, heat, frame)
        for paint in (pan, oven, grill, campfire, stone_oven)
        for frame in (0, 1)
        for heat in HEATS
    }
