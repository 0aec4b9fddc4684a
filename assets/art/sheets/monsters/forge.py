"""The forge's monsters. Each function paints idle frame `t`, 0 or 1."""

from assets.art.sheets.monsters import shading as m
from assets.art.sheets.monsters.canvas import Canvas
from assets.art.sheets.monsters.parts import flame, twinkle

_CLINKER = "a345"
_NEWT_SKIN = "rpP7"
_PUMICE = "b456"
_SOOTY_FUR = "bcd6"


def ember_newt(c: Canvas, t: int) -> None:
    c.limb("19,37,2.2 21,42,1.6 24,45,1.2", m.FLESH)
    c.limb(f"33,29,2.2 39,34,1.7 44,{32 - t},1.4", m.FLESH)
    flame(c, 19, 32, 6, 21, t, "royY")
    c.limb("9,14,1 4,20,1.8 4,30,2.8 11,37,4.4 21,36,5.6 29,29,5.4 31,20,4.6", _NEWT_SKIN)
    c.patch("10,41 22,38 30,31 33,22 40,26 34,40 18,46", "dyYY")
    c.crease("31,28 35,29|29,32 33,34|25,36 28,39")
    c.dots("2,26 8,33 17,32 23,27", ".oo. oYyo .or.")
    flame(c, 9, 16, 4, 13, 1 - t, "oyY7")
    c.limb("14,38,3.4 8,42,2 10,45.5,1.3 14,46,1", _NEWT_SKIN)
    c.limb("25,33,2.6 27,40,1.9 32,45,1.4 36,46,1", _NEWT_SKIN)
    c.dots(f"12,45 34,45 43,{31 - t}", "yoy")
    c.pose(down=t)
    for tip in ("19,17", "19,8", "25,3", "32,3"):
        c.limb(f"30,15,3 {tip},.7", m.COPPER)
    c.plate("32,16 45,16 41,23 32,21", "q")
    c.limb("30,20,2.4 35,23,1.8 42,23,1.2", _NEWT_SKIN)
    c.blob("25,16 29,9 37,8 44,12 46,16! 37,18 32,18 28,21", _NEWT_SKIN)
    c.stamp(31, 10, "000... 0YY000 0Y70Y0 0yY0y0 .0000.")
    c.stamp(42, 13, "q")
    c.stamp(36, 18, ".7...7.. ..oyYYyo .oyY7Yy.")
    c.stamp(43, 19 - t, ".yo. YYyo .yo.", glowing=True)


def slag_golem(c: Canvas, t: int) -> None:
    c.plate("13,32 22,34 17,42 19,47 6,47 8,41", _CLINKER)
    c.plate("23,33 31,32 35,39 34,43 38,47 26,47 27,41", _CLINKER)
    c.pose(down=t)
    c.limb("33,22,3.6 41,24,3 42,15,2.6", _CLINKER)
    c.blob("37,6! 42,3! 47,6! 47,14! 43,17! 38,15!", _PUMICE)
    c.line("41,5 41,8|44,5 44,8|39,11 42,12! 45,11", "o")
    flame(c, 17, 13, 6, 12, t, "royY")
    c.blob("10,15! 18,9! 28,10! 35,20! 33,29! 28,37! 17,37! 12,28!", _PUMICE)
    c.line("25,29 19,24! 18,18|25,29 32,26|25,29 19,33! 20,36|25,29 29,34", "oy"[t])
    c.ball(25.5, 29.5, 4.5, 4.5, "r")
    c.stamp(23, 27, ".oyo. oyYyo yY7Yy oY7Yo .oyo. ..o.." + " ..y.." * (1 + 2 * t))
    c.blob("21,12! 25,7! 33,8! 37,13! 36,23! 24,23! 21,19!", _PUMICE)
    c.stamp(24, 12, "000......000 0Y000..000Y0 0Y7Y0..0Y7o. .ooo....oo..")
    c.stamp(25, 18, "0000000000 0Y5YY5Y5o0 0oyYYYyo0. .05o05o0..")
    c.limb("9,20,3.6 6,28,3.2", "qroy")
    c.blob("2,16! 3,8! 7,11! 13,9! 18,15! 14,22! 4,22!", _PUMICE)
    c.line("8,12 10,16! 7,19|10,16 14,17", "o")
    c.blob("2,28! 9,25! 16,30! 15,38! 6,40! 1,36!", _PUMICE)
    c.crease("11,32 15,32|10,35 14,35")
    c.line("4,29 7,32! 5,36", "o")
    c.stamp(5, 41 + t, "y o", glowing=True)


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
    c.limb("25,36,4.5 29,43,3 33,45,2", "0abc")
    c.limb(f"30,27,4 38,{32 - t},3.4 42,{30 - t},3.2", "abcd")
    c.dots(f"43,{26 - t} 44,{29 - t} 43,{32 - t}", "77. .67")
    flame(c, 8, 24, 5, 15, 1 - t, "royY")
    flame(c, 16, 16, 6, 15, t, "royY")
    c.blob("4,37 5,28 3,25! 8,23! 8,18! 12,17! 15,12! 25,12 32,23 31,35 25,43 11,43", _SOOTY_FUR)
    c.patch("2,26 8,14 20,8 24,14 17,19! 16,23! 12,22! 10,28!", "3456")
    c.stamp(22, 28, "o.......o oy.....yo .oyYYYyo. ..royor..")
    c.limb("11,37,5.4 8,43,3.4 13,45,2.2", _SOOTY_FUR)
    c.dots("13,46 15,45 33,46 35,45", "7")
    c.pose(down=t)
    c.limb("16,25,4.4 15,32,3.6 21,36,3.4", _SOOTY_FUR)
    c.dots("23,34 24,36 22,38", "776")
    c.pose(down=-t)
    c.ball(35, 6.5, 3, 3, "abcd")
    c.ball(23, 7, 3.8, 3.8, _SOOTY_FUR)
    c.stamp(22, 6, "ro qr")
    c.blob("20,15 25,7 34,6 39,11 39,19 33,26 25,25 19,22! 21,19!", "bcde")
    c.plate(f"32,17 44,17 41,{24 + t} 32,23", "q")
    c.limb(f"31,22,1.8 35,{25 + t},1.7 41,{25 + t},1.3", "cdef")
    c.blob("31,17 35,13 41,12 46,14 44,18! 35,18", "cdef")
    c.stamp(42, 12, "3100 0000 .00.")
    c.stamp(34, 19, "77.7..77 7......7")
    c.stamp(34, 22 + t, "rppr..7")
    c.stamp(26, 9, "00........00 .0000....0Y0 .0YY00...... ..0oY0...... ...00.......")


def anvil_knight(c: Canvas, t: int) -> None:
    c.limb("12,37,3 9,43,2.8", m.STEEL)
    c.blob("4,47! 6,42 12,42 15,47!", m.TIN)
    c.pose(down=t)
    c.blob("5,28 9,20 22,18 30,23 28,36 20,41 8,38", m.CLOTH_RED)
    c.line("7,36 14,38 22,38", "y")
    c.blob(f"21,6! 18,2 11,2 {4 + t},{7 - t}! 9,7! {5 + t},{13 - t}! 12,10", "royY")
    c.ball(30, 21, 5, 4, m.BRASS)
    c.blob("12,21! 12,11 16,6 23,5 28,8 30,13 30,22! 21,24", m.TIN)
    c.line("21,5 24,8 25,11", "y")
    c.stamp(16, 11, "YYYYYYYYyyyyyc 00000000000000 .0oY7Y000Y7o0. ..0000000000..")
    c.stamp(18, 15, ".....00.. 2.2..00.2 2.2..00.2")
    c.pose()
    c.blob(
        "13,25! 39,25! 47,25! 43,30 36,33! 32,36 34,40 41,43! 41,47! 33,47! 29,45 25,47! 17,47! "
        "17,43! 23,40 23,35 14,32!",
        "23456",
    )
    c.line("38,30 35,32! 32,35 33,40! 39,43", "o")
    c.plate("13,24 37,24 37,28 13,28", "4567")
    c.line("38,25 45,25", "6")
    c.stamp(25, 31, "..o... .oyo.. oyYyo. .oyo.. ..o..." if t else "..r... .ror.. royor. .ror.. ..r...")
    c.dots("19,44 37,44", "Yy yc")
    c.pose(down=t)
    c.limb("7,26,2.8 7,32,2.6 13,31,2.6", m.TIN)
    c.blob("2,26! 3,20 9,17 14,20 14,24! 8,25", m.BRASS)
    c.dots("5,23 9,22", "b")
    c.pose()
    twinkle(c, f"{38 + 3 * t},{18 - 4 * t}", "y")


def spark_wasp(c: Canvas, t: int) -> None:
    c.pose(down=-t, turn=16 * t, about="27,17")
    c.blob("27,17! 25,8 29,2 34,2! 33,9", "dyY7")
    c.line("28,14 31,4", "o")
    c.pose(down=-t, turn=-18 * t, about="25,18")
    c.blob("25,19! 13,19 3,14! 11,11 19,14", "oyYY")
    c.blob("26,18! 15,12 8,3! 17,3 23,9", "yYf7")
    c.line("24,16 12,5|18,10 18,6", "y")
    c.pose(down=-t)
    c.limb("22,23,1.8 16,26,1.8", m.STEEL)
    c.limb("20,41,1.8 31,42,1.7 38,42,.6", "oyY7")
    c.blob("7,28 13,23 19,25 20,32 23,38! 20,44! 11,42 6,35", "royY7")
    c.patch("4,27! 13,28 21,26! 22,29! 13,31 4,30!", "0122")
    c.patch("4,35! 13,35 22,32! 23,35! 14,38 6,39!", "0122")
    c.limb("23,38.5,1.6 22,44.5,1.6", "oyY7")
    c.ball(27, 21, 6.6, 6, m.TIN)
    c.line("25,17 24,21 26,25", "o")
    c.dots("28,18 28,23", "7 3")
    c.line("24,27 24,32! 27,35|28,27 29,31! 32,34|31,26 34,30! 37,32", "5")
    c.line(f"37,14 38,8! 42,{5 + t}|40,14 43,10! 46,{10 + t}", "5")
    c.limb("37,24,1.3 39,28,.7", m.BONE)
    c.limb("42,23,1.3 44,26,1! 42,28,.6", m.BONE)
    c.blob("32,18 36,13 42,14 45,19 42,25 36,24", "royY")
    c.stamp(34, 16, "00......0. 0700...070 077700.0I0 0I777I0.0. .0IIM0.... ..000.....")
    c.pose()
    twinkle(c, f"{41 + 2 * t},{39 - t}", "Y")
    c.dots(f"2,{22 + t} {2 + t},{42 - t}", "y o", glowing=True)


PAINTERS = (ember_newt, slag_golem, bellows_goblin, bit_wisp, ash_bear, anvil_knight, spark_wasp)
