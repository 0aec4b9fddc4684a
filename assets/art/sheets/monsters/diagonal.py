"""The last boss: a marble sovereign, cut from corner to corner. Below the cut it is its own opposite."""

from assets.art.sheets.monsters import shading as m
from assets.art.sheets.monsters.canvas import Canvas
from assets.art.sheets.monsters.parts import twinkle
from assets.art.sheets.monsters.shapes import around, corners

# Marble turns to the void, gold to ice, and red to blue.
_OPPOSITE = dict(zip("34567bcyYaqro", "01uvVnmMI01nm", strict=True))
_CROWN = """
    .......7Y....... .......YY....... ...7...Yy...Y... ...Y..YYyy..y... 7..YY.YYyy.Yy..y
    YY.YYYYprYYYy.yy YYYYYYrrqqYyyyyc .YYYYYYrqYyyyyc. .yyyyyyyyyyyycc. .cc..........cc.
"""
_GOLD = "cyYY7"
_WING_TIPS = "19,70 9,65 3,55 1,43 1,30 2,17 6,6 16,1"
_COVERT_TIPS = "20,52 14,46 12,38 12,29 15,21 20,15"


def _blades(c: Canvas, tips: str, width: float, material: str, edge: str) -> None:
    """Feathers cut from stone, with straight sides."""
    root = corners("31,37")[0]
    for tip in corners(tips):
        along = tip - root
        side = along[::-1] * [1, -1] / (along @ along) ** 0.5 * width
        shoulder = root + along * 0.72
        points = (root, shoulder + side, tip, shoulder - side)
        c.plate(" ".join(f"{x},{y}" for x, y in points), material)
        c.patch(" ".join(f"{x},{y}" for x, y in around(tip[0], tip[1], width * 2, width * 2, 6)), edge)
        c.crease(" ".join(f"{x},{y}" for x, y in (root, shoulder)))


def _halo(c: Canvas, t: int) -> None:
    """An eclipse, which sets the pale head off from the wings."""
    c.ball(40, 19, 18, 17.8, _GOLD)
    c.ball(40, 19, 16, 15.8, "1")
    c.dots(" ".join(f"{x},{y}" for x, y in around(39.5, 18.5, 13.6, 13.6, 12, 15 * t)), "M")


def _robe(c: Canvas) -> None:
    c.blob("31,30! 49,30! 48,44 53,58 57,69! 49,67! 46,74! 40,70! 34,74! 31,67! 23,69! 27,58 32,44", "5677")
    c.crease("34,48 31,58 28,67|46,48 49,58 52,67|36,54 35,70|44,54 45,70")
    c.plate("37,44 43,44 44,68 40,73 36,68", m.CLOTH_RED)
    c.dots("39,51 39,57 39,63", "YY Yy")
    c.plate("32,44 48,44 47,48 40,50 33,48", m.BRASS)


def _arm(c: Canvas, t: int) -> None:
    c.blob(f"29,32 22,39 15,{43 - t}! 17,52 21,59! 27,49 32,41", "5677")
    c.crease("27,40 22,48 21,55")
    c.limb(f"15,{43 - t},1.3 17,51,1.2 21,58,.8", m.BRASS)
    for tip in ("7,37", "9,34", "12,33"):
        c.limb(f"13,{42 - t},1.6 {tip},.8", "6777")
    c.limb(f"16,{46 - t},2 12,{41 - t},2.6", "6777")
    c.blob("20,37! 23,31 30,29 35,32 32,37 26,37", _GOLD)


def _head(c: Canvas) -> None:
    c.blob("32,16 40,11 48,16 49,24 51,30! 40,34 29,30! 31,24", "3456")
    c.crease("32,21 31,29|47,21 48,29")
    c.plate("34,30 46,30 44,36 40,39 36,36", m.BRASS)
    c.stamp(38, 32, ".rr. rpor .rq.")
    c.blob("33,14! 47,14! 47,22 44,28 40,30.5! 36,28 33,22", "6777")
    c.stamp(
        34, 18, "00........00 .000....000. .0Yy0..0yY0. ..000..000.. ..y..65..y.. ..y..55..y.. ............"
    )
    c.stamp(38, 26, "4444")
    c.stamp(32, 5, _CROWN)


def diagonal(c: Canvas, t: int) -> None:
    for flip in (False, True):
        c.pose(turn=3 * t, about="40,37", flip=flip)
        _blades(c, _WING_TIPS, 4.4, "3456", m.BRASS)
        _blades(c, _COVERT_TIPS, 3, "2345", m.SNOW)
    c.pose()
    _halo(c, t)
    _robe(c)
    for flip in (False, True):
        c.pose(about="40,40", flip=flip)
        _arm(c, t)
    c.pose()
    _head(c)
    c.dots(f"28,{72 + t} 49,{72 - t} 39,{76 - t}", "77 65")
    c.cut_diagonally(_OPPOSITE, slide=1 + t)
    c.dots("9,30 14,41 7,43 12,53 22,47 31,58 35,66 19,33", "I")
    c.plate("1,2 38,42.5 78,79 42,38.5", "y")
    c.plate("2,3 39,41.5 77,78 41,39.5", "Y")
    c.line("5,6 74,75", "7")
    twinkle(c, f"{12 + 50 * t},{13 + 50 * t} 68,{66 - 3 * t} 8,{68 + 2 * t}", "Y")


PAINTERS = (diagonal,)
