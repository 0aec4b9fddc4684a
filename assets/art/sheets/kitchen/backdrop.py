"""The kitchen's corner of the camp, kept dark and plain so that the stations stand out."""

from random import Random

from PIL import Image

from assets.art.sheets.kitchen.brush import Brush

WIDTH, HEIGHT = 427, 240
GROUND, TABLE = 103, 173


def _forest(brush: Brush, chance: Random) -> None:
    brush.box((0, 0, WIDTH, GROUND), "1")
    for _ in range(70):
        x, y = chance.randrange(WIDTH), chance.randrange(GROUND - 20)
        brush.line((x, y, x, y), chance.choice("2334"))
    for x in range(-4, WIDTH + 12, 11):
        top = GROUND - chance.randint(14, 32)
        for tier, y in enumerate(range(top, GROUND, 6)):
            brush.shape((x, y - 3, x + 3 + tier * 2, y + 7, x - 3 - tier * 2, y + 7), "0")


def _ground(brush: Brush, chance: Random) -> None:
    brush.box((0, GROUND, WIDTH, TABLE), "a")
    for x in range(WIDTH):
        brush.line((x, GROUND - chance.randrange(3), x, GROUND + chance.randint(1, 4)), "g")
    for _ in range(130):
        x, y = chance.randrange(WIDTH), chance.randrange(GROUND + 7, TABLE)
        brush.line((x, y, x + chance.randint(1, 4), y), chance.choice("1b1"))
    brush.box((0, TABLE - 2, WIDTH, TABLE), "0")


def _table(brush: Brush, chance: Random) -> None:
    brush.box((0, TABLE, WIDTH, HEIGHT), "b")
    brush.line((0, TABLE, WIDTH, TABLE), "d")
    for y in range(TABLE + 1, HEIGHT, 11):
        brush.line((0, y, WIDTH, y), "c")
        brush.line((0, y + 10, WIDTH, y + 10), "a")
        for _ in range(14):
            x, grain = chance.randrange(WIDTH), y + chance.randint(2, 8)
            brush.line((x, grain, x + chance.randint(6, 20), grain), "a")


def pictures() -> dict[str, Image.Image]:
    brush, chance = Brush(WIDTH, HEIGHT), Random(8)
    for layer in (_forest, _ground, _table):
        layer(brush, chance)
    return {"backdrop/kitchen": brush.picture}
