"""The underground's bosses, on 80x80 canvases. Each function paints idle frame `t`, 0 or 1."""

import math

from assets.art.sheets.monsters import shading as m
from assets.art.sheets.monsters.canvas import Canvas
from assets.art.sheets.monsters.drake import doubling_drake
from assets.art.sheets.monsters.parts import bubble

_CHAMBERS = 34


def _on_spiral(chamber: float, reach: float) -> str:
    """A point of the shell, counted in chambers back from its mouth; `reach` 1 is the outer wall."""
    angle = math.radians(62 + chamber * 30)
    radius = 36 * 0.93**chamber * reach
    return f"{35 + radius * math.cos(angle):.2f},{29 + radius * math.sin(angle):.2f}"


def nautilus(c: Canvas, t: int) -> None:
    for path in (
        f"56,50,3 68,46,2.4 74,{37 - t},1.7 {72 - t},28,1.2 {76 - t},24,.6",
        f"52,58,3 53,68,2.4 46,74,1.7 38,{73 + t},1.2 35,{76 - t},.6",
        f"56,57,3 66,64,2.4 71,73,1.6 77,{75 - 2 * t},.6",
    ):
        c.limb(path, "auvV")
    c.pose(down=t)
    for chamber in range(_CHAMBERS):
        corners = ((0, 0.3), (0.3, 0.65), (0, 0.97), (0.6, 1), (1.2, 0.97), (1.5, 0.65), (1.2, 0.3))
        path = " ".join(
            _on_spiral(chamber + step, reach) + "!" * (reach in (0.3, 0.97)) for step, reach in corners
        )
        c.blob(path, "def77" if chamber % 2 else "qroyf", joined=chamber > 11)
    whorl = " ".join(_on_spiral(chamber, 1) for chamber in range(12, 34))
    c.line(whorl, "a")
    c.dots("9,38 14,45 8,32", ".66. 6005 5545")
    c.line(f"20,53 {19 + t},59 21,65|25,56 {25 - t},63|14,48 {13 + t},56", "G")
    c.blob("40,47 46,37 57,37 64,47 62,58 50,62 41,57", m.FLESH)
    c.pose()
    for path in (
        f"60,53,3 69,55,2.3 75,{51 + t},1.5 76,{45 + 2 * t},.6",
        f"46,58,3 41,65,2.3 33,67,1.6 28,{71 - 2 * t},1.1 23,{70 - 2 * t},.6",
        f"58,57,3 66,60,2.3 71,{65 - t},1.6 77,{63 - 2 * t},.6",
        f"53,58,3.2 {58 + t},66,2.5 {57 + t},73,1.8 {62 + t},77,1.2 66,{75 - t},.6",
    ):
        c.limb(path, m.FLESH)
    c.dots("66,56 70,55 41,65 37,67 58,68", "7")
    c.pose(down=t)
    c.ball(53, 48, 7.5, 7, "a")
    c.ball(53, 48, 6.4, 6, "oyYY7")
    c.stamp(50, 45, "77..00. 7...00. ...0000 ...0000 ....00. ....00.")
    c.blob("41,41! 49,35 58,34 66,39 70,47! 60,45 52,43", m.INK)
    c.dots("49,38 54,36 58,39 63,41", "Pp")
    c.pose()
    bubble(c, 66, 17 - 2 * t, 4.4)
    bubble(c, 73, 8 - t, 2.8)
    bubble(c, 9, 66 - 2 * t, 3.4)


def vampire_count(c: Canvas, t: int) -> None:
    for flip in (False, True):
        c.pose(about="40,0", flip=flip)
        hem = f"3,{22 - t}! 6,36 {2 + t},50! 9,52 {9 + t},66! 17,64 {21 + t},77! 30,73 41,77!"
        c.blob(f"41,30! 28,30 14,28 {hem}", m.NIGHT)
        c.blob(
            f"41,34! 26,35 7,28! 9,38 {6 + t},48! 12,50 {12 + t},62! 19,61 {23 + t},73! 31,70 41,73!",
            m.CLOTH_RED,
        )
        c.crease("27,37 10,47|28,39 14,60|30,42 24,69")
        c.blob("40,33! 30,31 26,20 20,9! 30,13 40,20!", m.NIGHT)
        c.blob("40,32! 32,29 28,20 24,13! 32,16 40,22!", m.CLOTH_RED)
    c.pose()
    for x in (36, 44):
        c.limb(f"{x},54,3.6 {x},65,2.6 {x},75,2", m.SLATE)
        c.blob(f"{x - 3},79! {x - 2},74 {x + 2},75 {x + 7},79!", m.COAL)
    c.limb("30,34,3.2 21,36,2.6 13,30,2", m.SLATE)
    c.stamp(7, 25, "7.7.7... 6.6.6... .66666.7 ..666577 ....5776")
    c.blob("28,32! 40,29 52,32! 47,47 50,61! 41,55! 30,61! 33,47", m.SLATE)
    c.plate("35,31 47,31 45,52 41,55 36,52", m.VIOLET)
    c.dots("39,44 42,44 39,48 42,48", "Y")
    c.blob("37,30! 45,30! 44,35 45,37! 41,43! 37,37! 38,35", "5677")
    c.stamp(39, 32, ".yy. yorc yrqc .cc.")
    c.limb(f"50,34,3.2 55,43,2.6 62,{40 - t},2.1", m.SLATE)
    c.pose(down=-t)
    c.stamp(61, 29, "YrrrrrY Yyyyyyc Yy7yyyc .Yyyyc. ..Yyc.. ...y... .66666. 7665y5. 77666.. .77.y.. ..Yyyc.")
    c.pose(down=t)
    c.plate("35,18 28,14 31,22 35,24", m.SNOW)
    c.blob("33,14 37,8 47,8 50,15 49,23 43,30! 36,26", "5667")
    c.blob("33,21! 31,14 26,11! 30,9! 28,4! 35,5 43,4 49,7 51,15! 47,10! 43,15! 38,10! 35,14", "0123")
    c.line("34,7 38,5 44,5", "5")
    c.stamp(36, 16, "00.........00 .0000...0000. .5rY0...0rY5. ..rr.....rr.. .......4..... ......44.....")
    c.stamp(38, 23, "0.......0 .0000000. .07qqq70. ..7.r.7.. ....r....")
    c.pose()
    bat = ("v.......v vv.v.v.vv .vvYvYvv. ..v.v.v..", "...v.v... .vvYvYvv. vvv.v.vvv v.......v")
    c.stamp(7, 8 + t, bat[t])
    c.stamp(64, 8 + t, bat[t])


PAINTERS = (nautilus, vampire_count, doubling_drake)
