"""The library's monsters, and the practice dummy. Each function paints idle frame `t`, 0 or 1."""

from assets.art.sheets.monsters import shading as m
from assets.art.sheets.monsters.canvas import Canvas
from assets.art.sheets.monsters.parts import flame


def ink_slime(c: Canvas, t: int) -> None:
    c.pose(down=2 * t, turn=-7 * t, about="19,22")
    c.blob("18,20! 10,16 5,9 4,2! 11,5 16,11", m.SNOW)
    c.crease("7,10 10,10|10,14 13,14|11,6 11,9")
    c.line("6,5 13,13 19,23", "d")
    c.pose()
    c.blob(
        f"2,45! 4,42 {8 - t},38 {10 - t},{27 + t} 17,{19 + 2 * t} 25,{15 + 2 * t} 28,{10 + 2 * t} "
        f"35,{8 + 3 * t}! 33,{13 + 2 * t} 36,{20 + 2 * t} {41 + t},{29 + t} {42 + t},39 46,44 43,47! 6,47!",
        m.INK,
    )
    c.patch("1,43 9,41 14,43 19,41 26,44 36,43 47,41 47,48 1,48", "11uv")
    c.pose(down=t)
    c.stamp(13, 23 + t, "..PP .P7P P7P. PP.. .... P...")
    c.stamp(22, 22, "00..... 0700... 077700. 0777000 0777070 0677000 .06660. ..000..")
    c.stamp(33, 22, "....00 ..0070 007770 077000 077070 067000 .0660. ..00..")
    c.stamp(
        23,
        33,
        "00...........00 .0000000000000. .0770000007700. ..070qqqq0700.. ...0qrpprq00... ....00ppr00....",
    )
    c.stamp(29, 39, "pr " + "pr" * t)
    c.pose()
    c.dots(f"41,{15 - 3 * t} 3,{31 + 2 * t}", ".v. Vvu vuu")
    c.dots("7,43 37,44", "VVv")


def bookworm(c: Canvas, t: int) -> None:
    c.plate("2,42 24,43 46,42 46,46 27,46 24,47 21,46 2,46", m.CLOTH_RED)
    c.blob("3,43! 7,36! 17,35 24,38! 31,35 41,36! 45,43! 32,42 24,44! 16,42", m.PAPER)
    c.line("32,38 39,38|31,40 41,40|7,40 11,40", "d")
    c.limb(f"10,37,2.5 7,32,2.2 {5 + 2 * t},26,1", m.LEAF)
    for x, y, radius in ((21, 37, 6), (18 + t, 32, 6.5), (18 + t, 26, 6.5), (22 + t, 21, 6)):
        c.ball(x, y, radius, radius - 1.5, m.LEAF)
        c.patch(f"{x + 2},{y - 6} {x + 9},{y} {x + 2},{y + 7} {x + 1},{y}", "ceff")
        c.stamp(x - 4, y, "yo")
    c.pose(t, t)
    c.blob("20,15 23,8 32,6 41,10 43,18 38,25 27,24", m.LEAF)
    c.blob("23,8! 24,4! 36,4! 37,8! 30,7", m.CLOTH_BLUE)
    c.plate("16,5 29,1 42,3 30,6", m.CLOTH_BLUE)
    c.line(f"17,5 {17 - 2 * t},10", "y")
    c.stamp(16 - 2 * t, 10, "Yy yo yo")
    c.line("21,13 25,13", "b")
    lens = "..bbbbb.. .bYYYyyb. bY7IIIIyb bY7I00Iyb bYII07Icb byII00Mcb byIIMMMcb .byycccb. ..bbbbb.."
    c.dots("25,10 35,10", lens)
    c.stamp(30, 20, "g.......g .gg0000g. ...7767.. ...7767..")


def candle_imp(c: Canvas, t: int) -> None:
    c.limb(f"17,38,1.6 9,37,1.3 6,31,1.1 {7 + t},26,1", m.CLOTH_RED)
    c.plate(f"{3 + t},27 {7 + t},20 {11 + t},27", m.CLOTH_RED)
    c.ring(9, 42, 4, 4, 1.8, m.BRASS)
    c.blob("10,42! 39,42! 34,46 24,47 15,46", m.BRASS)
    c.limb("18,20,2.4 13,16,1.8 13,10,.6", m.CLOTH_RED)
    c.limb("30,20,2.4 35,16,1.8 35,10,.6", m.CLOTH_RED)
    c.blob("16,19! 32,19! 32,30 33,39 36,43! 13,43! 16,38", "dff7")
    c.blob("15,19 24,17 33,19 33,25 31,22! 26,22 20,22! 19,30 17,25! 15,27", "ef77")
    c.stamp(15, 38, ".7. .7f 77f")
    flame(c, 24, 18, 6, 16 - t, t)
    c.stamp(24, 16, "a a a")
    c.stamp(21, 24, "aa.......aa arra...arra aYYra.arYYa aY0Ya.aY0Ya .aaa...aaa.")
    c.stamp(21, 31, "a.........a aaa.....aaa .a7aaaaa7a. .a7qqqqq7a. ..aqoyoqa.. ...aaaaa...")
    c.pose(down=-t)
    c.line("41,20 41,42", "e")
    c.line("42,20 42,42", "c")
    flame(c, 42, 20, 3.5, 10, 1 - t, "oyY")
    c.stamp(40, 19, ".rr. rrqq .qq.")
    c.limb("33,33,1.5 37,35,1.4 42,32,2", m.PAPER)
    c.limb("16,31,1.6 12,33,1.5 15,36,1.6", m.PAPER)


def paper_crane(c: Canvas, t: int) -> None:
    c.pose(down=-t)
    c.plate(f"22,32 {27 + 2 * t},{2 + 12 * t} 33,{20 + 3 * t} 29,33", "4556")
    c.plate("2,20 21,33 22,42 14,38", "45f7")
    c.plate("4,23 21,42 14,38", "e")
    c.plate("26,41 29,32 37,12 39,14 34,37", "45f7")
    c.plate("29,40 38,16 39,15 34,37", "e")
    c.plate("35,13 38,9 42,12 47,21 39,16", m.PAPER)
    c.plate("35,13 38,9 41,11 38,13", "r")
    c.plate("16,36 24,28 32,36 25,45", m.PAPER)
    c.plate("24,29 32,36 25,45", "e")
    c.plate("25,38 32,36 25,45", "d")
    if t:
        c.plate("27,35 23,23 3,13 10,29 18,37", "4577")
        c.plate("22,36 4,15 10,29 18,37", "f")
        c.line("13,21 15,22|17,23 21,25|17,26 19,27|21,28 23,29", "3")
    else:
        c.plate("27,35 24,17 8,2 11,24 18,37", "4577")
        c.plate("21,36 9,5 11,24 18,37", "f")
        c.line("14,11 15,14|16,16 18,22|18,14 20,19|21,21 23,28|19,25 20,28", "3")
    c.stamp(14, 27 + 2 * t, "rrr r.r rrr")
    c.stamp(39, 13, "00 .0")
    c.dots(f"{6 + t},41 39,{39 + 2 * t}", "7f. .fe")


def vellum_stag(c: Canvas, t: int) -> None:
    c.limb("15,32,2.5 16,38,1.3 15,41,1 17,46,1", m.TAN)
    c.limb(f"30,32,2 36,{35 - t},1.3 35,{41 - t},1", m.TAN)
    c.limb(f"8,27,1.5 4,{25 - 2 * t},2 3,{21 - t},.7", m.PAPER)
    c.limb("11,31,4 10,37,2 7,40,1.2 8,46,1.1", m.PAPER)
    c.limb("27,32,3 27,39,1.4 27,46,1.1", m.PAPER)
    c.blob("7,29 12,25 21,26 27,23 30,16! 37,19! 35,27 31,35 22,35 15,34 9,35", m.PAPER, joined=True)
    c.line("13,28 15,28|17,28 20,28|22,28 24,28|12,30 16,30|18,30 19,30|21,30 25,30|15,32 22,32", "c")
    c.stamp(9, 27, "rrr r.r rr.")
    c.dots(f"7,45 16,45 26,45 34,{40 - t}", "bb aab")
    c.limb("29,23,1 32,25,1.1 35,25,1", m.CLOTH_RED)
    c.stamp(33, 26, "or rq rq r.")
    c.pose(down=t)
    c.line("32,14 27,10 20,8 16,2|27,10 26,5 27,1|22,8 22,3|20,8 14,8 11,5", "Y")
    c.line("31,14 26,11 20,9|35,14 37,9 42,6 44,1|37,9 35,5 35,2|40,7 39,2|42,6 46,6", "y")
    c.dots(f"{13 + t},10 {42 + t},8", "777 7cf 77f fce")
    c.limb("31,17,1.2 27,15,1.8 24,14,.6", m.PAPER)
    c.blob("30,17 33,13 38,14 44,19 43,22 36,22 31,21", m.PAPER)
    c.stamp(35, 16, "a00 .70 .00")
    c.stamp(42, 18, "aa .a")


def straw_dummy(c: Canvas, t: int) -> None:
    c.plate("22,32 26,32 26,45 22,45", m.LEATHER)
    c.plate("14,47 17,43 31,43 34,47", m.LEATHER)
    c.pose(turn=5 * t, about="24,44")
    c.plate("2,20 11,23 37,23 45,19 42,24 46,26 42,27 44,31 37,27 11,27 3,31 6,27 1,25 6,24", m.BRASS)
    c.limb("11,25,2.6 24,24,3 37,25,2.6", m.TAN)
    c.crease("12,22 12,28|35,22 35,28")
    c.plate("18,34 30,34 34,42 29,39 28,42 25,39 22,42 20,39 14,42", m.BRASS)
    c.blob("16,22 24,20 32,22 32,31 30,37! 18,37! 16,31", m.TAN, furry=True)
    for radius, colour in ((6, "q"), (5.3, "r"), (3.8, "f"), (2, "r")):
        c.ball(25, 29, radius, radius, colour)
    c.line("7,34 16,31 22,29", "e")
    c.stamp(5, 32, "MM. .MM ... mm.")
    c.plate("21,8 16,3 21,4 22,1 25,4 29,1 28,5 33,4 28,8", m.BRASS)
    c.blob("17,13 19,7 29,6 33,13 30,20 20,20", "cdef")
    c.line("20,21 29,21", "r")
    c.stamp(22, 10, "a.a...00. .a...0430 a.a..0330 ......00. ......... .b.b.b.b. .bbbbbbb. ...b.b...")


PAINTERS = (ink_slime, bookworm, candle_imp, paper_crane, vellum_stag, straw_dummy)
