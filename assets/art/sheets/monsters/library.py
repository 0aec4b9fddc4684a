"""The library's monsters, and those made for practice. Each function paints idle frame `t`, 0 or 1."""

from assets.art.sheets.monsters import shading as m
from assets.art.sheets.monsters.canvas import Canvas
from assets.art.sheets.monsters.parts import flame, twinkle

_MARBLE = "3567"
_PASTE = "5677"
_WICKER = "cdeff"
# Staggered dashes over the whole picture. As a crease, they weave the last part.
_WEAVE = "|".join(f"{x},{y} {x + 1},{y}" for y in range(48) for x in range(y % 2 * 2, 48, 4))


def ink_slime(c: Canvas, t: int) -> None:
    c.pose(down=t, turn=-7 * t, about="19,22")
    c.blob("18,22! 9,18 4,11 3,3! 11,6 16,13", "5677")
    c.crease("6,12 9,12|9,16 12,16|10,7 10,10")
    c.line("5,6 12,15 19,25", "d")
    c.pose()
    c.limb(f"34,38,4 42,34,2.6 43,{27 - t},2.8", m.INK)
    c.blob(
        f"2,45! 5,41 11,36 13,25 19,{15 + t} 24,{10 + t} 21,{3 + 2 * t}! 30,{6 + t} 37,{13 + t} "
        "41,22 38,32 38,40 46,44 43,47! 6,47!",
        m.INK,
    )
    c.patch("1,43 9,41 14,43 19,40 26,44 36,42 47,41 47,48 1,48", "11uv")
    c.pose(down=t)
    c.stamp(16, 19, "...PP ..P7P .P7P. .PP.. ..... P....")
    c.stamp(23, 16, "00...... 07000... 0777700. 07770070 07770000 0677000. .06660.. ..000...")
    c.stamp(34, 16, "....00 ..0070 007770 077070 077000 06700. .000..")
    c.blob("21,25! 30,27 39,25! 36,33 29,36 23,32", "0")
    c.stamp(23, 26, "77...........77 777.777.777.77. .7...7...7.....")
    c.limb(f"28,33,2 32,34,2.2 33,{38 + t},1.6", m.FLESH)
    c.stamp(15, 32, "VVV ..V .V. .V.")
    c.pose()
    c.dots(f"42,{13 - 3 * t} 4,{31 + 2 * t}", ".v. Vvu vuu")
    c.dots("7,43 38,44", "VVv")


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
    c.limb("15,32,3 16,39,1.5! 14,41,1.2 17,46,1.1", m.TAN)
    c.limb(f"30,29,2.4 39,{29 - t},1.4! 42,{35 - t},1.1", m.TAN)
    c.limb(f"9,30,1.5 4,{28 - t},2.2 2,{23 - t},.7", m.PAPER)
    c.blob("6,33 11,27 20,25 25,21 28,13! 36,16! 35,24 32,32 24,35 16,36 10,38", m.PAPER)
    c.blob("28,20! 36,19 38,25! 35,24! 35,30! 32,27! 30,30! 29,25", "e777", joined=True)
    c.limb("11,33,4.4 11,38,2.4 6,41,1.3! 6,46,1.1", m.PAPER)
    c.limb(f"27,31,3 34,{35 + t},1.5! 32,{41 + t},1.1", m.PAPER)
    c.plate("15,26 23,24 24,38 16,39", "ef77")
    c.line("17,29 21,28|17,31 19,31|21,31 22,30|17,34 22,33", "3")
    c.limb("16,39,1.3 24,38,1.3", m.CLOTH_RED)
    c.limb("26,20,1 29,23,1.1 35,22,1", m.CLOTH_RED)
    c.stamp(32, 23, ".o. oYr .r.")
    c.dots(f"5,45 16,45 30,{41 + t} 41,{35 - t}", "cbb baa")
    c.pose(down=t)
    c.limb("35,11,1 38,7,1 43,5,.9 45,2,.7", m.BRASS)
    c.line("37,7 35,4 36,1|41,5 40,1", "y")
    c.limb("32,12,1.3 26,8,1.2 18,7,1.1 12,2,.7", "cyYY")
    c.line("28,8 27,4 29,1|22,6 21,1|17,7 11,8 7,5", "Y")
    c.line(f"12,9 {12 + t},11", "r")
    c.stamp(10 + t, 12, "7777 7cc7 777f 7ccf fffe")
    c.limb("30,15,1.2 26,14,2 22,12,.6", m.PAPER)
    c.blob("29,14 33,10 38,11 41,14 46,16! 44,19 37,19 31,19", m.PAPER, joined=True)
    c.stamp(34, 13, "a000. .0700 ..00.")
    c.stamp(43, 15, "aa .a")
    c.line("39,18 42,18", "c")


def straw_dummy(c: Canvas, t: int) -> None:
    c.plate("21,32 25,32 25,45 21,45", m.LEATHER)
    c.plate("13,47 16,43 30,43 33,47", m.LEATHER)
    c.pose(turn=4 * t, about="23,44")
    c.plate("12,23 3,25 6,27 2,31 7,30 6,35 13,28", m.BRASS)
    c.limb("20,23,3 10,27,2.6", m.TAN)
    c.limb("41,25,1 42,13,1.7 42,5,1.2", "cdef")
    c.limb("38,20,1 45,21,1", m.LEATHER)
    c.limb("28,24,3 35,28,2.6 39,26,2.2", m.TAN)
    c.plate("38,23 44,22 42,25 45,27 41,27 41,31 38,28", m.BRASS)
    c.plate("16,34 29,34 34,42 28,39 27,43 24,39 20,43 19,39 12,41", m.BRASS)
    c.blob("16,22 24,20 31,23 33,31 29,37! 17,36! 14,30", "cdef")
    for radius, colour in ((6, "q"), (5.3, "r"), (3.8, "7"), (2, "r")):
        c.ball(26, 30, radius * 0.9, radius, colour)
    c.stamp(16, 29, "mMm Mmn mnn")
    c.line("17,36 29,37", "b")
    c.plate("19,8 13,3 19,4 19,1 23,4 27,1 27,4 32,3 28,8", m.BRASS)
    c.blob("15,14 18,7 28,5 34,11 33,19 25,22 18,20", "cdef")
    c.limb(f"17,11,1 11,{9 + t},1.6 5,{11 - 2 * t},.7", m.CLOTH_RED)
    c.limb(f"16,11,1 12,14,1.4 8,{17 - t},.7", m.CLOTH_RED)
    c.limb("16,11,1.4 24,8,1.3 32,8,1.2", m.CLOTH_RED)
    c.stamp(21, 11, ".000....a.a 07330....a. 03130...a.a .000.......")
    c.stamp(22, 16, "a........a .aaaaaaaa. ..a.a.a...")


def bookend(c: Canvas, t: int) -> None:
    c.limb(f"11,39,1.3 5,36,1.2 {4 + t},29,1.1", m.TIN)
    c.blob(f"{3 + t},22! {7 + t},28 {4 + t},31 {1 + t},28", m.BRASS)
    c.plate("3,47 3,44 5,42 31,42 31,47", m.TAN)
    c.blob("10,26 18,21 28,24 29,36 24,42 12,42 9,35", m.TIN)
    c.limb("14,35,4.4 14,40,2.4! 19,41,1.8", m.TIN)
    c.dots("17,41 19,41", "3 3")
    c.pose(down=t)
    c.blob(
        "19,1! 23,3! 28,2! 29,6! 33,8! 32,20! 27,25! 23,29! 19,26! 14,28! 13,24! 7,23! 9,19! "
        "4,15! 8,12! 6,6! 11,6! 13,2! 16,3!",
        "2345",
    )
    c.crease("9,9 13,11|8,15 13,15|11,21 14,19|15,5 17,8|16,24 17,21")
    c.ball(15, 8.5, 2.6, 2.6, _MARBLE)
    c.ball(28, 6.5, 2.2, 2.2, _MARBLE)
    c.blob("14,14 16,8 23,6 29,8 31,15 29,22 23,24 17,21", _MARBLE)
    c.stamp(17, 10, "111.......11 .1111...1111 .1YY01..1Y0. ..1y01..1y..")
    c.stamp(20, 15, "...1111.. .77711776 777771776 677711166 .11100011 .17qqq71. ..16661..")
    c.pose()
    c.limb("17,29,3.2 22,34,2.6 29,32,2.4", m.TIN)
    c.pose(down=-t)
    c.plate("31,19 34,15 47,15 47,44 44,47 31,47", m.PAPER)
    c.line("45,17 45,43|35,16 44,16", "e")
    c.plate("30,19 44,19 44,47 30,47", m.CLOTH_BLUE)
    c.limb("30,22,2 30,45,2", m.CLOTH_BLUE)
    c.dots("28,24 28,42", "YYyc")
    c.stamp(33, 20, "YYy....YYy Yy......yy y........c")
    c.stamp(33, 43, "Y........y Yy......yc yyc....ycc")
    c.plate("38,25 42.5,33 38,41 33.5,33", m.BRASS)
    c.stamp(36, 31, ".or. o7rq rrrq .qq.")
    c.stamp(42, 32, "YYYYy yycyc")
    c.stamp(27, 30, ".7765 76633 66655 55433 .4444")


def paste_sprite(c: Canvas, t: int) -> None:
    c.pose(turn=-12 * t, about="18,24")
    c.blob("18,24! 9,19 4,11 3,4! 11,8 16,15", "MII7")
    c.line("6,9 11,16 16,22", "M")
    c.blob("18,25! 10,28 2,24! 9,21", "mMI7")
    c.pose()
    c.ball(21, 31, 10.5, 3, m.CLOTH_BLUE)
    c.pose(down=-t)
    c.blob("19,20! 25,20! 28,32! 15,32!", m.LEAF)
    c.blob("13,14 15,7 22,4 29,7 31,13 28,19 15,21!", m.FLESH)
    c.plate("11,11 18,14 18,18", m.PAPER)
    c.blob("17,13 20,9 27,9 30,14 28,19 23,21 18,19", "eff7")
    c.blob("15,12! 17,6 23,4 29,6 32,12! 26,10! 24,12! 22,10! 18,14!", m.FLESH)
    c.blob("17,7! 19,4 23,3 25,1.5! 27,4 29,7! 23,6.5", _PASTE, joined=True)
    c.stamp(20, 13, ".00...00. .70...70. .0m...0m. PP.q..q.P ....qq...")
    c.pose(down=-t, turn=7 * t, about="34,25")
    c.limb("31,31,1.1 38,15,1.3", m.TAN)
    c.blob("35,14! 35,8 39,4 45,2! 44,8 42,16!", m.TAN)
    c.patch("32,9! 38,11! 39,8! 42,12! 47,9! 47,0! 34,0!", _PASTE)
    c.limb("36,15,1.2 40,17,1.2", m.BRASS)
    c.limb("26,23,1.4 30,26,1.2 34,24,1.6", "eff7")
    c.pose()
    c.blob("12,32! 30,32! 33,39 30,47! 12,47! 9,39", "nmMI")
    c.plate("16,38 28,38 28,45 16,45", m.PAPER)
    c.stamp(20, 39, ".GG. GHGh GGhh .hh.")
    c.blob("9,31! 21,30 33,31! 33,35 30,34! 24,35! 22,36 19,34! 15,35! 14,41! 12,41! 11,35! 9,34", _PASTE)
    c.limb(f"18,{23 - t},1.4 15,27,1.2 17,30,1.5", "eff7")
    c.pose(down=t)
    c.plate("37,30 46,28 47,41 38,43", m.PAPER)
    c.line("42,29 41,32! 43,38! 42,41", "b")
    c.dots("40,32 40,37", "GHGGh")
    c.pose()
    c.stamp(43, 17 + 3 * t, ".7 77 76")
    twinkle(c, f"{3 + t},{35 + 4 * t} {44 - 2 * t},{23 + t}", "H")


def wicker_knight(c: Canvas, t: int) -> None:
    for leg in ("23,37,3 19,41,2.6 18,45,2.4", "31,37,3 34,41,2.6 34,45,2.4"):
        c.limb(leg, _WICKER)
        c.crease(_WEAVE)
    c.blob("13,47! 15,44 21,43! 22,47!", m.LEATHER)
    c.blob("31,47! 31,43! 37,44 41,47!", m.LEATHER)
    c.pose(down=t)
    c.plate("21,33 33,33 36,39 18,39", m.CLOTH_BLUE)
    c.line("19,38 34,38", "y")
    c.blob("19,23 28,20 36,23 35,30 32,35! 22,35! 19,29", _WICKER)
    c.crease(_WEAVE)
    c.line("21,34 32,34", "b")
    c.stamp(27, 33, "YYy Yay yyc")
    c.blob(f"31,8! 31,3 36,1 42,2 46,{7 - t}! 41,6 37,5 34,8!", m.CLOTH_BLUE)
    c.blob("23,22! 23,12 26,7 32,6 37,9 39,15 39,22! 32,24", _WICKER)
    c.crease(_WEAVE)
    c.stamp(24, 12, "ffffffffffeeedd bb0000000e0000b ..000YY00e0YY0b ...b0yY00e0yY0. ....bbbbbebbb..")
    c.stamp(29, 17, "....e.... a.a.e.a.a a.a.e.a.a ....d....")
    c.ball(39, 31, 6.5, 7.5, m.LEATHER)
    c.ball(39.5, 31, 5.3, 6.3, _WICKER)
    c.crease(_WEAVE)
    c.ball(40, 31, 2.3, 2.6, m.CLOTH_BLUE)
    c.pose(turn=-6 - 5 * t, about="13,27")
    c.limb("13,14,1.5 13,35,1.5", m.TAN)
    c.blob("5,3! 14,2 23,3! 24,9 23,15! 14,16 5,15! 4,9", m.BRONZE)
    c.crease("10,6 14,6|13,9 17,9|10,12 15,12")
    c.line("7,3 6,9 7,14|19,3 20,9 19,14", "5")
    c.line("8,3 7,9 8,14|20,3 21,9 20,14", "3")
    c.pose(down=t)
    c.limb("21,26,2.6 18,30,2.4 14,27,2.2", _WICKER)
    c.crease(_WEAVE)
    c.ball(21, 24, 4, 3, m.CLOTH_BLUE)
    c.ball(12.5, 25, 3, 3, _WICKER)
    c.crease("10,24 13,24|10,26 13,26")


def clasped_primer(c: Canvas, t: int) -> None:
    c.limb("17,40,1.8 16,45,1.6", m.LEATHER)
    c.limb("31,40,1.8 32,45,1.6", m.LEATHER)
    c.blob("11,47! 13,44 18,44 19,47!", m.LEATHER)
    c.blob("29,47! 30,44 35,44 39,47!", m.LEATHER)
    c.pose(down=t)
    c.plate("8,8 15,2 44,2 44,35 37,42", m.LEAF)
    c.plate("10,8 16,3 43,3 43,35 36,41", m.PAPER)
    c.line("16,5 39,5|39,8 39,37|41,6 41,35", "e")
    c.limb(f"19,5,1.2 14,2,1.3 8,{3 - t},1.3 3,{6 - 2 * t},1", m.CLOTH_RED)
    c.plate("8,8 37,8 37,42 8,42", m.LEAF)
    c.crease("13,12 13,30|14,22 17,22|33,22 35,22|17,26 17,29|33,26 33,28|23,13 26,13")
    c.plate("27,10 27,8 33,2 37,2 31,8 31,10", m.LEATHER)
    c.stamp(28, 8, "Yy yc")
    c.limb("9,11,3 9,39,3", m.LEAF)
    c.dots("6,12 6,15 6,39", "yYYyyc")
    c.stamp(13, 9, "YYYy................YYyy Yy....................yc y......................c")
    c.stamp(13, 39, "Y......................y Yy....................yc yyyc................yycc")
    brow = "77........ 67777..... .6777777.. ..06667777 ..07000666 ..077Y000. ..067Y070. ...00000.."
    c.stamp(14, 13, brow)
    c.pose(down=t, about="25,0", flip=True)
    c.stamp(14, 13, brow)
    c.pose(down=t)
    c.stamp(23, 19, ".HG. .HGg HHGg Gggg")
    c.stamp(19, 25, "...000000... .00HHHHHH00. 00..gggg..00 0..........0")
    c.plate("5,31 37,31 44,26 44,31 37,36 5,36", m.LEATHER)
    c.dots("8,33 12,33 16,33 20,33", "e")
    c.plate("27,31 29,29 37,29 39,31 39,37 37,39 29,39 27,37", m.BRASS)
    c.stamp(31, 31, ".00. 0000 0000 .00. .00. 0000")


PAINTERS = (
    ink_slime, bookworm, candle_imp, paper_crane, vellum_stag, straw_dummy, bookend, paste_sprite,
    wicker_knight, clasped_primer,
)  # fmt: skip
