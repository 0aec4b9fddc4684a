"""The cistern's monsters. Each function paints idle frame `t`, 0 or 1."""

from assets.art.sheets.monsters import shading as m
from assets.art.sheets.monsters.canvas import Canvas
from assets.art.sheets.monsters.parts import bubble, plumes, twinkle

_WET_FUR = "3456"
_RUST = "bcoef"
_PETAL = "VpP7"
_TROLL_HIDE = "bcde"


def drain_rat(c: Canvas, t: int) -> None:
    c.limb(f"12,41,2 4,37,1.6 3,28,1.3 {7 + t},20,1.1 {6 + 2 * t},13,.9 {2 + 2 * t},11,.6", m.FLESH)
    c.crease("2,35 6,35|1,30 5,31|3,24 7,26")
    c.limb("24,43,1.5 30,45.5,1.3", m.FLESH)
    c.blob(
        f"10,38 10,29 8,25! 13,24! 13,{18 + t}! 18,20! 20,{14 + t}! 24,18! 32,19 32,31 28,42 17,45",
        _WET_FUR,
        furry=True,
    )
    c.patch("27,27 34,26 30,44 23,42", "def7")
    c.blob("11,38 16,33 22,37 21,44 14,44", _WET_FUR, furry=True)
    c.limb("15,45.5,1.5 23,45.8,1.3", m.FLESH)
    c.pose(down=t)
    c.ball(34, 10, 3.6, 4.4, _WET_FUR)
    c.blob("25,18 30,12 37,14 45,20! 43,24 37,25 35,28 28,25", _WET_FUR, furry=True)
    c.ball(26, 11, 5, 5.5, _WET_FUR)
    c.stamp(24, 8, ".rrr. rrppp rpppP rppPP .rpP.")
    c.stamp(33, 16, "000.. .0r00 .0o7r ..00.")
    c.stamp(44, 19, "Pp pr")
    c.line("33,22 36,24 42,23", "0")
    c.stamp(39, 24, "7Yy 7Yy .Yy")
    c.line("40,21 36,20|44,17 46,15", "6")
    c.line("32,38 43,32", "f")
    c.line("35,33 37,38|38,32 40,37|33,35 34,40", "7")
    c.stamp(41, 28, ".ff7. f707f .ffff ..fe.")
    c.stamp(29, 37, "..f 7ff .fe ..e")
    c.limb("25,28,2.4 27,34,1.7 33,35,1.4", _WET_FUR)
    c.stamp(33, 34, "PPp ppr .r.")
    c.pose()
    c.stamp(42, 37 + 4 * t, "M I m", glowing=True)
    c.stamp(35, 45, "..mMMIMm.. nmmmmmmmmn")


def bubble_toad(c: Canvas, t: int) -> None:
    c.limb("35,37,2.4 39,42,1.8 38,45,1.5 44,46,1", "0ghG")
    c.ball(36, 19, 4.4, 5, m.LEAF)
    c.blob("4,38 8,27 18,21 30,18 41,22 43,28 38,39 28,45 12,45", m.LEAF)
    c.patch("20,37 26,29 44,27 40,44 20,47", "cdef")
    c.dots("11,27 16,23 17,28", ".Hy Hyc .cg")
    c.ball(36, 33 + t, 7 + 2.4 * t, 5 + 2 * t, "defP7")
    c.stamp(32 - t, 31, ".77 7..")
    c.line("24,28 26,26 33,28 43,26", "0")
    c.line("27,25 33,27 42,25", "H")
    c.ball(27, 18, 5.4, 5.4, m.LEAF)
    c.stamp(25, 16, "000000 0YYYy0 Y0000y yyyyo0 .0oo0.")
    c.stamp(35, 17, "0000 YYy0 000y yoo.")
    c.dots("37,23 40,23", "g")
    c.blob("3,38 8,32 15,35 17,42 8,44", m.LEAF)
    c.limb("6,45,1.8 17,45.6,1.4", m.LEAF)
    c.limb("22,33,3 20,39,2.3 24,45,1.7 29,46,1", m.LEAF, joined=True)
    c.crease("24,33 23,39 26,44")
    c.dots("7,36 11,37", "Hy yc")
    bubble(c, 11, 13 - 2 * t, 6)
    bubble(c, 24, 6 - t, 3.4)
    bubble(c, 41, 8 + 2 * t, 4.2)


def leech_bride(c: Canvas, t: int) -> None:
    c.blob(f"30,5 20,6 13,16 8,27 {2 + t},36! 7,36! {7 + t},41! 13,38! 22,36 28,20", "45677")
    c.crease("20,9 14,22 8,35|22,14 17,26 13,37")
    c.limb("4,41,.8 9,44,2.4 18,42,4.6 26,36,6.5", "aqrpP")
    c.crease("9,41 8,46|13,40 13,46")
    c.pose(right=t)
    c.limb("26,34,5.5 23,25,5 25,17,5.6 31,14,6.5", "aqrpP")
    c.crease("18,24 23,26 28,25|19,19 24,22 30,22|21,14 24,18")
    c.pose()
    c.blob("20,29! 26,30 31,28! 35,37 39,45! 34,47! 30,45! 26,47! 22,45! 16,46! 17,37", m.SNOW)
    c.crease("23,33 21,44|28,35 30,44")
    c.line("20,30 26,31 31,29", "V")
    c.pose(right=t)
    c.ball(36, 16, 6, 7 + t * 0.6, m.FLESH)
    c.stamp(33, 11, "..a77a.. .7a7aa7. aa7aa7aa 77a000a7 aa0000aa 7a000077 a7a00aaa .a7a7a7. ..7a7a..")
    c.stamp(25, 12, "0.0.. .0000 .0Y70 ..00.")
    c.dots("20,7 24,4 29,3 33,5", ".77. 7Yy6 .66h")
    c.limb("29,28,1.4 33,31,1.3 38,30,1.2", m.FLESH)
    c.line("39,29 37,35|40,29 39,34", "G")
    c.dots("36,26 41,26 39,24", ".VV. VPvV .vv.")


def rust_crab(c: Canvas, t: int) -> None:
    for flip in (True, False):
        c.pose(about="20,0", flip=flip)
        c.limb("12,33,1.8 4,33,1.6! 2,41,.7", _RUST)
        c.limb("13,37,1.8 7,39,1.6! 6,46,.7", _RUST)
        c.limb("16,39,1.6 13,42,1.4! 14,46,.7", _RUST)
    c.pose(down=t)
    c.limb("28,29,2.6 35,26,2.4 31,17,3", _RUST)
    c.blob("5,31! 3,24! 8,25! 13,23 21,22 29,24 34,31! 29,39 19,41 10,38", _RUST)
    c.patch("12,36 23,34 35,31 30,44 14,44", "deff")
    c.patch("2,29 3,20 11,22 12,26 9,30", m.STEEL)
    c.dots("6,27 9,26", "7")
    for x in (14, 21):
        c.limb(f"{x},25,1.1 {x},18,1.1", _RUST)
    c.stamp(10, 14, "77.... 77777. 777007 677007 .6666.")
    c.stamp(18, 14, "....77 .77777 777007 677007 .6666.")
    c.stamp(17, 27, "a.........a .aaaaaaaaa. .a77a77a7a. ..aaaaaaa..")
    c.blob(f"33,16 40,19 46,{14 + 2 * t}! 45,21 39,25 32,22", m.TIN)
    c.blob("26,15 26,7 33,2 42,3 47,10! 42,8! 41,11! 38,9! 37,12! 35,12 35,18 30,20", _RUST)
    c.patch("36,0 48,1 48,12 40,11 39,6", m.TIN)
    c.dots("29,8 33,5 30,14", "f. cb")
    c.line(f"28,18 29,20 {29 + t},22", "G")
    c.limb("8,33,2 12,38,2 17,38,2", _RUST)
    c.blob(f"15,38 19,35 26,{37 - t}! 21,39! 25,42! 18,42", _RUST)


def mire_duck(c: Canvas, t: int) -> None:
    c.line(f"7,30 6,18 {5 + t},9|10,30 12,20 {15 + t},14", "G")
    c.limb(f"{5.5 + t},7,1.5 {6 + t},14,1.5", m.TAN)
    for x in (19, 27):
        c.limb(f"{x},38,1.1 {x},44,1", m.COPPER)
        c.plate(f"{x - 2},47 {x - 1},44 {x + 2},44 {x + 6},47", m.COPPER)
    c.blob(f"2,{22 + t}! 10,27 22,25 33,25 37,32 32,40 18,41 8,36", "cdef", furry=True)
    c.patch("28,24 39,26 37,39 29,41 27,33", m.LEATHER)
    c.patch("0,20 9,25 10,38 2,34", m.SLATE)
    plumes(c, "24,32", f"11,{35 - 3 * t} 8,{31 - 5 * t} 10,{27 - 5 * t}", 2.8, m.TAN, m.CLOTH_BLUE)
    c.blob("17,28 24,27 27,32 23,36 18,35 20,32!", m.TAN, furry=True)
    c.pose(right=t)
    c.blob("27,27! 28,21 26,15 30,10 36,11 38,17 34,22 35,27!", "ghGHI")
    c.line("27,26 31,27 34,26", "7")
    c.limb(f"37,20,1.2 44,{21 + t},1", m.COPPER)
    c.blob("36,15! 41,17 46,17 45,20 36,20!", m.BRASS)
    c.stamp(31, 14, "0000 7700 7700 .66.")
    c.line(f"40,21 40,24 {39 + t},28", "G")
    c.blob("21,12! 26,8 35,7 42,10! 36,11 33,10! 31,12", m.LEAF)
    c.stamp(27, 3, "...P... P.P7P.p pPP7Ppp .ppYpp. ..ppr..")


def lily_nurse(c: Canvas, t: int) -> None:
    c.blob("3,43 12,40 32,40 44,42! 35,44! 42,46! 22,47 8,46", m.LEAF)
    plumes(c, "22,42", f"5,{32 + t} 39,{33 + t} 11,29 33,30", 3.2, "vVpP")
    c.pose(down=t)
    c.blob(f"14,12 27,11 29,22 20,27 13,29 {6 + t},26! 11,22", "nmMI")
    c.crease("14,17 13,23 10,26")
    c.blob("19,23! 26,23! 27,30 30,40! 14,40! 18,30", _PETAL)
    c.stamp(21, 29, ".h. hGh .h.")
    c.blob("16,15 20,11 28,11 30,17 28,22 23,24 18,22", "MII7")
    c.blob("14,20! 15,11 23,9 31,12! 31,15! 26,13! 20,14", "nmMI")
    c.stamp(20, 16, "000...000 .70...70. .0n...0n. PP.n..n.P ....nn...")
    c.blob("6,13! 11,8 21,5 31,6 37,10! 30,10! 31,12! 20,11", m.LEAF)
    c.crease("21,6 13,11|21,6 22,10|21,6 30,9")
    c.stamp(12, 2, "...7... P.P7P.P pP7Y7Pp .pPyPp. ..ppp..")
    c.limb("26,26,1.6 31,29,1.4 38,27,1.2", "MII7")
    c.limb("18,26,1.8 15,30,1.5 18,33,1.3", "MII7")
    c.pose(down=-t)
    c.blob("40,11! 42,16 45,21 44,25 40,27 36,25 35,21 38,16", m.ICE)
    c.stamp(37, 19, ".7 77 7.")
    c.pose()
    plumes(c, "22,43", "6,39 38,39 13,34 31,34 22,35", 3, _PETAL)
    twinkle(c, f"{43 - 2 * t},{5 + t} {2 + t},{19 + 2 * t}", "H")


def sluice_troll(c: Canvas, t: int) -> None:
    c.limb("30,37,4 33,43,3 38,45,2", _TROLL_HIDE)
    c.limb("20,37,4 17,43,3 22,45,2", _TROLL_HIDE)
    c.pose(down=t)
    c.limb("37,26,4 43,33,2.8 42,38,3.8", _TROLL_HIDE)
    c.dots("40,40 43,40", "f e")
    c.blob("14,28 18,18 27,13 36,17 38,29 34,38 24,40 16,36", _TROLL_HIDE)
    c.patch("24,29 33,28 36,36 26,40", "cdef")
    c.blob("15,37! 25,38 36,36! 35,41! 31,40! 28,44! 24,41! 20,42! 15,40!", m.LEAF)
    c.blob("17,21! 21,13 27,7 35,6 41,11! 30,19! 27,25! 24,21! 21,24!", m.LEAF, furry=True)
    c.stamp(29, 2, ".oo7o. o7oorq ..fe.. ..fe..")
    c.limb("30,18,2.2 24,14,.8", "cdef")
    c.blob("28,19 30,12 37,10 43,14 44,23 41,29 31,29", "cdef")
    c.blob("28,15! 30,10 38,8 44,13! 40,12! 37,13! 34,12!", m.LEAF, joined=True)
    c.stamp(31, 14, "aa..........a. .aaaa....aaaa. .aYY0a...aY0a. ..aaa.....aa..")
    c.stamp(31, 21, ".a.......... a7a.......a. a7faaaaaaa7a a7fqqqqqq7fa .aaq7qq7qaa. ...aaaaaa...")
    c.limb("38.5,17.5,1.2 41,19.5,2 44.5,20.5,2", "crpP")
    c.pose(down=t, turn=-5 * t, about="11,32")
    c.limb("11,41,1.4 11,20,1.4", m.TIN)
    c.line("11,4 11,20|4,12 19,12", "6")
    c.line("12,4 12,20|4,13 19,13", "4")
    c.ring(12, 12.5, 10, 10, 2.8, "qrooe")
    c.stamp(10, 11, ".Yy. Y7yc yycc .cc.")
    c.stamp(4, 18, "HG. GGh .G. .h. .G.")
    c.pose(down=t)
    c.limb("21,28,4.2 17,34,3.2 11,32,3", _TROLL_HIDE)
    c.ball(10.5, 31.5, 4.2, 4, "cdef")
    c.crease("7,30 10,30|7,33 10,33")
    c.pose()
    c.stamp(2, 27 + 5 * t, ".I IM Mm")


PAINTERS = (drain_rat, bubble_toad, leech_bride, rust_crab, mire_duck, lily_nurse, sluice_troll)
