"""The forge's monsters. Each function paints idle frame `t`, 0 or 1."""

from assets.art.sheets.monsters import shading as m
from assets.art.sheets.monsters.canvas import Canvas
from assets.art.sheets.monsters.parts import flame, twinkle

_CLINKER = "a345"
_NEWT_SKIN = "rpP7"
_PUMICE = "b456"
_SOOTY_FUR = "bcd6"


def ember_newt(c: Canvas, t: int) -> None:
    c.limb("19,37,2 22,42,1.5 25,45,1.2", m.FLESH)
    c.limb("34,35,2 39,39,1.5 40,45,1.3 44,46,.8", m.FLESH)
    flame(c, 15, 35, 5, 14, 1 - t, "roy")
    flame(c, 23, 34, 7, 25, t, "royY")
    c.limb(
        f"{10 + t},13,.7 {9 + t},9,1 4,11,1.4 3,21,2.2 5,31,3 11,37,4.4 22,37,5.4 31,33,5.2 34,26,4.6",
        _NEWT_SKIN,
    )
    c.patch("10,41 24,39 33,34 37,27 42,30 36,42 18,46", "dyYY")
    c.dots("3,26 8,33 17,34 22,33 28,30", ".oo. oYyo .or.")
    c.dots("2,20 3,13", "y o")
    c.limb("14,38,3 10,42,2 12,45.5,1.3 16,46,.9", _NEWT_SKIN)
    c.limb("29,35,2.4 26,40,1.8 30,45,1.4 34,46,.9", _NEWT_SKIN)
    c.dots("14,45 32,45 42,45", "yoy")
    c.pose(down=t)
    for tip in ("24,24", "26,15", "32,10", "38,11"):
        c.limb(f"33,22,2.6 {tip},.7", m.COPPER)
    c.blob("28,22 33,16 40,17 46,22 45,27 38,30 30,28", _NEWT_SKIN)
    c.patch("32,28 39,27 48,24 44,32 33,32", "dyYY")
    c.line("32,25 38,27 45,25", "0")
    c.stamp(34, 18, ".000. 07Y00 0YY00 0yo00 .000.")
    c.stamp(43, 22, "1")
    c.stamp(30, 21, "oy .o")
    c.dots(f"17,{8 - 3 * t} 43,{10 - 2 * t} 12,{19 - t}", "Y o", glowing=True)


def slag_golem(c: Canvas, t: int) -> None:
    c.plate("12,34 21,34 20,43 22,47 10,47", _CLINKER)
    c.plate("26,34 34,34 34,43 37,47 26,47", _CLINKER)
    c.pose(down=t)
    c.blob("33,14! 40,12! 45,18! 44,29! 37,29!", _CLINKER)
    c.blob("37,28! 45,27! 47,36! 44,41! 37,39!", _CLINKER)
    c.line("38,28 44,27|41,33 42,36! 41,38", "o")
    flame(c, 19, 13, 5, 12, t, "roy")
    c.blob("11,15! 19,9! 32,10! 38,18! 35,30! 31,38! 17,38! 13,29!", _PUMICE)
    c.line("26,27 20,23! 18,18|26,27 33,24! 35,21|26,27 21,32! 22,36|26,27 31,33", "oy"[t])
    c.ball(26.5, 28, 4 + t * 0.5, 4 + t * 0.5, "r")
    c.stamp(24, 25, ".oyo. oyYyo yY7Yy oY7Yo .oyo. ..o.. ..o.." + " ..y.." * (1 + 2 * t))
    c.blob("23,9! 27,5! 35,6! 37,12! 35,20! 25,20!", _PUMICE)
    c.stamp(26, 10, "000....000 0YY0000YY0 .oy0..0yo. .......... .0.0.0.0.. 0oyoyoyo0. .0o0o0o0..")
    c.limb("9,22,3.6 7,30,3.4", "qroy")
    c.blob("2,17! 5,10! 14,9! 17,16! 13,24! 4,24!", _PUMICE)
    c.line("7,11 9,16! 7,19|9,16 13,18", "o")
    c.blob("2,30! 10,27! 15,32! 14,42! 4,43! 1,38!", _PUMICE)
    c.crease("6,38 6,42|10,37 10,42")
    c.line("4,31 7,34! 11,33", "o")


def bellows_goblin(c: Canvas, t: int) -> None:
    for x in (13, 22):
        c.limb(f"{x + 1},37,2.2 {x + 2},41,1.6 {x},45,1.4! {x + 5},46,1.1", m.LEAF)
    c.blob("12,25 19,22 26,26 26,38! 22,41! 19,38! 15,41! 10,38!", m.LEATHER)
    c.pose(down=t)
    c.blob("27,13! 37,7! 34,15 28,19!", m.LEAF)
    c.blob("12,15 15,7 24,6 30,12 30,21 23,26 15,23", m.LEAF)
    c.blob("15,13! 8,10 1,8! 6,17 14,20!", m.LEAF)
    c.line("6,13 12,17", "r")
    c.stamp(7, 18, "Y.Y .y.")
    c.blob("13,11! 15,5 22,3 28,6 30,11! 22,9", m.CLOTH_RED)
    c.dots("18,5 24,5", ".yyy. yI7My yMMmc .ycc.")
    c.stamp(18, 13, "000....000 0YY0..0YY0 .Y00...Y0.")
    c.limb("25,17,1.6 30,17,1.6 34,20,.7", m.LEAF)
    c.stamp(17, 19, "0.......... 00000000... .077070700. ..00q0000..")
    c.pose()
    gape = 7 - 3 * t
    c.blob(f"37,33! 25,{33 - gape}! 23,31! 25,33! 23,35! 25,{33 + gape}!", m.CLOTH_RED)
    c.crease("25,30 35,32|25,35 35,33")
    c.limb(f"20,{31 - gape + 3},1 26,{33 - gape},1.5 36,32,1.2", m.TAN)
    c.limb(f"20,{32 + gape},1 26,{33 + gape},1.5 36,34,1.2", m.TAN)
    c.limb("36,33,2 40,33,1", m.BRASS)
    c.limb(f"13,27,2 13,32,1.6 20,{34 - gape},2", m.LEAF)
    flame(c, 43, 35, 3 + t * 0.8, 9 + 8 * t, t, "oyY")


def bit_wisp(c: Canvas, t: int) -> None:
    c.pose(down=2 * t)
    flame(c, 13, 27, 10, 25, t, "nmMI")
    c.limb(f"14,35,4 10,41,2 {5 + 3 * t},{44 - t},.6", m.ICE)
    c.ball(13.5, 27, 9.5, 12, m.ICE)
    c.ball(14, 27, 5, 7.6, "1")
    c.stamp(11, 23, "7....7 77..77 7I..7I ...... ..MM.. ..MM.." + " ..MM.." * t)
    c.pose(down=-2 * t)
    flame(c, 37, 24, 8, 20, 1 - t, "roy")
    c.limb(f"37,40,3 33,44,1.4 {28 + t},45,.6", m.COPPER)
    c.plate("26,24 33,17 42,17 42,36 46,37 46,41 29,41 29,37 33,36 33,25 28,28", "qoyY")
    c.plate("34,18 37,18 35,36 34,36", "Y")
    c.stamp(34, 21, "a.....a 7a...a7 7aa.a7a 77...77 ....... a.....a .a7a7a. ..aqa..")
    c.pose()
    c.stamp(23, 3 + t, ".M. M.M M.M M.M .M.", glowing=True)
    c.stamp(21, 41 - t, ".y. yy. .y. .y. yyy", glowing=True)
    twinkle(c, f"2,{6 - t}", "m")


def ash_bear(c: Canvas, t: int) -> None:
    c.limb("28,37,4.5 31,44,3 34,45,2", "0abc", furry=True)
    c.limb(f"31,23,4 39,{27 - t},3.4 42,{25 - t},3", "0abc", furry=True)
    c.stamp(42, 20 - t, "7.7. 7.7.7 6.6.6")
    flame(c, 13, 19, 5, 14, t, "roy")
    flame(c, 20, 13, 4, 11, 1 - t, "roy")
    c.blob("7,37 7,28 5,24! 9,22! 9,17! 13,16! 16,10! 26,11 34,22 35,34 29,43 14,44", _SOOTY_FUR, furry=True)
    c.patch("24,27 35,25 35,40 24,44 21,35", "0abc")
    c.stamp(23, 25, "o........o oy......yo .oyYYYYyo. ..royyor..")
    c.limb("13,37,5.4 12,43,3.6 17,45,2.2", _SOOTY_FUR, furry=True)
    c.dots("17,46 19,45 34,46 36,45", "7")
    c.pose(down=t)
    c.limb("16,22,4.4 15,29,3.8 20,33,3.2", _SOOTY_FUR, furry=True)
    c.dots("22,31 22,33 21,35", "776")
    c.dots("12,21 10,33 15,25", "o.. .ro")
    c.pose(down=-t)
    c.ball(33, 6, 2.6, 2.8, "0abc")
    c.ball(24, 6, 3.2, 3.2, _SOOTY_FUR)
    c.stamp(23, 5, "ro qr")
    c.blob("21,14 25,7 34,7 38,13 36,21 28,23 21,20! 23,18!", _SOOTY_FUR, furry=True)
    c.blob(f"30,16 34,12 40,13 41,17 38,{22 + t} 32,{22 + t}", "cdef")
    c.stamp(37, 12, "3100 0000 .00.")
    c.stamp(31, 16, ".00000000 007q0q070 0qqqqqq0." + " 0qrroqq0." * (1 + t) + " .07rr70.. ..0000...")
    c.stamp(26, 9, "000.....00 .0o00..0o. .0oY0..... ..00......")


PAINTERS = (ember_newt, slag_golem, bellows_goblin, bit_wisp, ash_bear)
