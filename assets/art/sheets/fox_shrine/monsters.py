"""The shrine's monsters. Each function paints idle frame `t`, 0 or 1."""

from assets.art.sheets.monsters import shading as m
from assets.art.sheets.monsters.canvas import Canvas
from assets.art.sheets.monsters.parts import flame, plumes, twinkle

_LACQUER = "aqroe"
_STRAW = "cdeYf"
_WHITE_FUR = "5677"
_TAIL_FUR = "def7"
_CROW = "0123"


def shrine_mouse(c: Canvas, t: int) -> None:
    c.limb(f"16,29,1.3 7,27,1.1 {4 + t},19,1 {9 + t},13,.8 {6 + 2 * t},8,.6", m.FLESH)
    c.blob("6,39 9,32 22,31 36,32 39,39 36,46 22,46.5 9,46", _STRAW)
    c.crease("8,36 34,36|7,40 34,40|9,43 34,43")
    c.line("14,32 12,39 14,45|26,32 24,39 26,45", "b")
    c.ball(36, 39, 5, 7, _STRAW)
    c.stamp(34, 36, ".cc. c..c c.7c c77c .777 ..77")
    c.dots("41,44 44,45 39,46", "77")
    c.pose(down=t)
    c.blob("13,29 14,21 21,16 29,19 31,27 26,32 17,32", _WHITE_FUR, furry=True)
    c.ball(32, 7, 4, 4.6, _WHITE_FUR)
    c.blob("21,15 26,9 33,10 42,16! 39,20 30,22 24,20", _WHITE_FUR)
    c.ball(22, 8, 5.4, 5.6, _WHITE_FUR)
    c.stamp(20, 5, ".ppp. ppPPp pPPPp pPPPp .pPp.")
    c.stamp(31, 12, ".00. 0r70 0rr0 .00.")
    c.stamp(41, 15, "Pp pr")
    c.line("32,19 35,20 39,19", "3")
    c.stamp(36, 20, "7f 7f")
    c.blob("22,20! 27,22 32,22! 30,27 27,29! 24,25", m.CLOTH_RED)
    c.stamp(27, 23, "Yy yc")
    c.limb("31,25,1.3 35,26,1.2", m.FLESH)
    c.pose()
    c.limb("18,32,1.4 23,32,1.2", m.FLESH)
    for x in (3, 41):
        c.stamp(x, 29 - t if x > 9 else 41, "p..p. 6776. 70707 .77p. .66..")


def shrine_umbrella(c: Canvas, t: int) -> None:
    c.limb(f"23,30,2 {25 + t},37,1.9 22,42,1.6 27,42.5,1.4", "cdef")
    c.plate("17,43 31,43 31,45 29,45 29,47 27,47 27,45 21,45 21,47 19,47 19,45 17,45", m.TAN)
    c.line("23,42 26,41 28,43", "r")
    c.pose(down=t, turn=5, about="23,30")
    c.blob("22,4! 30,15 42,31! 36,30! 33,34! 27,32! 22,35! 17,32! 11,34! 9,30! 3,31! 14,15", m.VIOLET)
    c.patch("10,12! 34,12! 34,9! 10,9!", m.PAPER)
    c.patch("2,25! 22,28 44,25! 44,28! 22,31 2,28!", m.PAPER)
    c.crease("21,7 11,32|23,7 33,32|20,8 6,29|24,8 39,29|22,24 22,33")
    c.plate("19,2 25,2 26,6 18,6", m.COAL)
    c.ball(24, 17, 5.4, 4.6, m.SNOW)
    c.stamp(24, 15, ".oo. o07o o00o .oo.")
    c.line("19,13 24,12 29,15", "0")
    c.blob("17,23! 24,24 32,22! 29,27 22,27", "0")
    c.limb(f"26,26,2 32,28,2.6 37,{34 - t},2.4 42,{36 - 3 * t},1.2", m.FLESH)
    c.crease(f"28,26 33,29 37,{33 - t}")
    c.stamp(11, 22, "eee e7f fff")
    c.pose()
    for x, y in ((5, 8), (40, 6), (44, 17), (6, 37)):
        c.stamp(x, y + 2 * t, ".M MI mM", glowing=True)


def shrine_tanuki(c: Canvas, t: int) -> None:
    c.limb(f"14,40,3 7,37,4.6 {5 + t},28,3.4", m.TAN, furry=True)
    c.patch("0,24 10,23 10,30 0,31", "aabc")
    c.limb("15,45,2 19,45,2", "0abc")
    c.limb("28,45,2 33,45,2", "0abc")
    c.blob("10,36 14,24 24,21 33,25 36,36 31,44 16,44", m.TAN, furry=True)
    c.ball(25, 35, 8, 8, m.PAPER)
    c.stamp(25, 38, "d.d .d. d.d")
    c.limb(f"14,27,2.6 13,33,2.4 {18 + t},{35 - t},2.2", "0abc")
    c.pose(down=t)
    for x in (15, 30):
        c.ball(x, 8, 3.6, 3.8, "0abc")
    c.blob("10,20! 13,12 22,7 32,11 36,19! 31,24 22,26 15,24", m.TAN, furry=True)
    c.patch("12,20 16,14 22,14 22,20 17,23", "0aab")
    c.patch("26,14 31,13 35,19 31,22 27,19", "0aab")
    c.dots("17,15 28,15", ".77. 7707 7700 .77.")
    c.ball(25, 21, 4.4, 3.2, m.PAPER)
    c.stamp(23, 19, ".000. ..0.. 0.0.0 .0r0.")
    c.blob("17,6! 21,2 29,2! 26,7 21,8", m.LEAF)
    c.line("16,8 21,5 26,3", "H")
    c.pose(down=-t)
    c.plate("35,19 46,19 46,41 35,41", m.LEATHER)
    c.plate("37,21 44,21 44,39 37,39", "0")
    for row, slide in enumerate((0, 2, 1 + t, 0, 2 - t, 1)):
        c.stamp(37, 21 + row * 3, "4444444")
        c.stamp(37 + slide, 21 + row * 3, "Yy.Yy yc.yc")
    c.limb("33,30,2.4 35,34,2.2", "0abc")


def shrine_daruma(c: Canvas, t: int) -> None:
    c.blob("5,44! 10,40 24,39 38,40 43,44! 36,46.5 12,46.5", m.VIOLET)
    c.dots("3,43 43,43", "Yy yy yc")
    c.pose(turn=6 * t - 2, about="24,42")
    c.blob("6,30 9,18 13,7 24,3 35,7 39,18 42,30 37,41 24,44 11,41", _LACQUER)
    c.blob("14,17 17,10 26,10 35,10 38,18 35,26 26,28 17,26", m.PAPER)
    c.stamp(16, 11, "00...... 0000.... .000000. ...00000")
    c.stamp(28, 11, "......00 ....0000 .000000. 00000...")
    c.stamp(18, 15, ".ooo. o777o o777o o777o .ooo.")
    c.stamp(29, 15, ".ooo. o707o o000o o000o .ooo.")
    c.stamp(25, 19, ".f. ded")
    c.stamp(17, 22, "0.0...........0.0 .00..rrrrrrr..00. ..0.rr.....rr.0..")
    c.line("13,29 12,34 15,39|17,31 17,36 19,40|36,29 38,33 35,39|33,31 33,36 31,40", "y")
    c.stamp(22, 31, "..Y.... ..Y..YY YYYYY.. ..Y.... ..Y.... ..Y...y ..yyyyy")


def shrine_tengu(c: Canvas, t: int) -> None:
    plumes(c, "17,22", f"2,{33 - t} 2,{24 - t} 2,{15 - 2 * t} 6,{7 - 2 * t}", 3, _CROW, m.CLOTH_BLUE)
    for x in (16, 26):
        c.limb(f"{x},36,2.6 {x},41,1.6", m.SNOW)
        c.stamp(x - 3, 42, "dddddddd ...cb... ...cb... ...cb... ...cb...")
    c.blob("11,38! 14,23 21,19 28,23 31,38! 21,39", m.CLOTH_BLUE)
    c.crease("21,32 21,38|16,32 15,38|26,32 27,38")
    c.plate("13,30 29,30 29,32 13,32", m.BRASS)
    c.dots("16,24 23,24 16,27 23,27", ".Y. Yyo .o.")
    c.pose(down=t)
    c.blob("11,22! 13,17! 11,14! 14,8 21,5 27,8 26,20 24,25! 20,22! 16,25!", m.SNOW, furry=True)
    c.blob("18,12 22,8 28,9 30,15 28,21 22,21 19,18", _LACQUER)
    c.limb("28,15,2.2 35,14,1.8 43,10,1.7", _LACQUER)
    c.stamp(21, 10, "777.... .77777. .0Y00.. .0YY0.. ..00...")
    c.stamp(23, 18, "0....0 .0000. .7..7.")
    c.plate("20,2 25,2 27,7 19,7", m.COAL)
    c.pose(turn=14 * t, about="28,27")
    plumes(c, "36,31", "35,19 41,19 45,23 46,29 44,35", 2, m.LEAF)
    c.limb("27,25,2.8 31,31,2.8", m.CLOTH_BLUE)
    c.ball(35, 31, 2.2, 2.2, _LACQUER)


def shrine_fox(c: Canvas, t: int) -> None:
    for tail in (0, 8, 1, 7, 2, 6, 3, 5, 4):
        c.pose(turn=(tail - 4) * 27 + (2 * t - 1) * (1.5 if tail % 2 else -1.5), about="40,48")
        c.blob("40,50! 35,36 33,24 36,16 42,10! 42,16 46,24 45,36", _TAIL_FUR, furry=True)
        c.patch("30,22! 35,19! 38,23! 41,19! 44,23! 50,19! 46,6! 32,6!", "royY")
    c.pose()
    c.plate("16,71 64,71 66,78 14,78", m.TAN)
    c.line("19,74 29,74|51,74 61,74|19,76 26,76|54,76 61,76", "b")
    for flip in (False, True):
        c.pose(about="40,0", flip=flip)
        c.blob("22,66 24,56 32,52 36,62 33,71 24,71", _WHITE_FUR, furry=True)
        c.line("26,60 28,58 30,61 27,64", "r")
        c.limb("21,70,2.2 27,70,2.4", _WHITE_FUR)
    c.pose()
    c.blob("30,44 31,30 40,26 49,30 50,44 49,62 40,69 31,62", _WHITE_FUR, furry=True)
    for flip in (False, True):
        c.pose(about="40,0", flip=flip)
        c.limb("33,50,3.4 35,61,2.6 35,70,2.6", _WHITE_FUR, joined=True)
        c.crease("39,54 38,62 38,71|30,55 32,63 32,70")
        c.line("34,70 34,72|36,70 36,72", "4")
        c.line("33,63 37,63|33,65 37,65", "r")
    c.pose(down=-t)
    c.blob("27,31! 40,28 53,31! 52,43 40,55! 28,43", m.CLOTH_RED)
    c.ring(40.5, 40.5, 10, 10, 2, m.BRASS)
    c.ball(40.5, 40.5, 8, 8, m.ICE)
    c.stamp(38, 38, "..7.. ..7.. 77777 ..7.. ..7..")
    for flip in (False, True):
        c.pose(about="40,0", flip=flip, down=-t)
        c.blob("29,17! 27,9 28,3! 34,7 38,12!", _WHITE_FUR)
        c.patch("30,14! 29,6! 35,12!", m.CLOTH_RED)
    c.pose(down=-t)
    c.blob("40,10 48,12 51,18 55,23! 47,26 40,32! 33,26 25,23! 29,18 32,12", _WHITE_FUR)
    for flip in (False, True):
        c.pose(about="40,0", flip=flip, down=-t)
        c.stamp(30, 17, "rr...... .r000... ..0YY00. ...0Y0Y0 ....000r .......r")
        c.stamp(29, 22, "rrr.. ...r. .rr..")
        c.stamp(35, 14, "rr .r")
        c.stamp(36, 26, "3... .3.0 ..30")
    c.stamp(39, 12, ".r rr rr .r")
    c.pose(down=-t)
    c.stamp(40, 12, "r r r r")
    c.pose()
    for x in (7, 73):
        flame(c, x, 77 - t, 4, 12, t, "mMI7")
    twinkle(c, "5,8 73,5" if t else "7,5 71,8", "Y")


SIZES = {
    shrine_mouse: 48,
    shrine_umbrella: 48,
    shrine_tanuki: 48,
    shrine_daruma: 48,
    shrine_tengu: 48,
    shrine_fox: 80,
}
