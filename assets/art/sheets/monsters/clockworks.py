"""The clockworks' monsters. Each function paints idle frame `t`, 0 or 1."""

from assets.art.sheets.monsters import shading as m
from assets.art.sheets.monsters.canvas import Canvas
from assets.art.sheets.monsters.parts import gear, plumes

_VERDIGRIS = "1ghGI"


def cog_beetle(c: Canvas, t: int) -> None:
    for x in (13, 23, 33):
        c.limb(f"{x},36,1.3 {x + 4},40,1.1! {x + 5 - t},46,.8", m.SLATE)
    gear(c, 12, 20, 8, 7, 1 - t, m.COPPER)
    gear(c, 23, 18, 10, 8, t, m.BRASS)
    c.pose(down=t)
    c.limb("8,36,3 33,36,3", m.IRON)
    c.blob("3,36! 5,26 16,20 28,22 33,35! 18,37", _VERDIGRIS)
    c.patch("2,33! 18,34 34,32! 34,39! 2,39!", m.BRASS)
    c.crease("13,21 10,27 10,33|22,21 22,27 23,33")
    c.dots("6,30 13,30 19,30 26,30", "Y c")
    c.stamp(14, 23, "II I.")
    c.pose(down=t, turn=-6 * t, about="34,33")
    c.limb("38,31,3 43,24,2.3 43,16,1.6 40,10,.7", m.BRASS)
    c.limb("43,19,1.2 46,15,.6", m.BRASS, joined=True)
    c.limb("31,25,2.2 34,20,1.5 37,19,.6", m.BRASS)
    c.limb("39,37,1.5 43,39,1.1 46,37,.6", m.TIN)
    c.blob("28,31 32,25 39,27 42,33 38,38 31,38", m.STEEL)
    c.stamp(34, 29, "000... 0oo000 0oY7o0 0rooq0 .0000.")
    c.pose()
    for x in (10, 20, 30):
        c.limb(f"{x},38,1.6 {x - 5},40,1.3! {x - 6 + t},46,.9", m.TIN)


def tin_sentry(c: Canvas, t: int) -> None:
    c.line("9,27 16,27", "y")
    for y in (24, 30):
        c.ring(7, y + (t if y < 27 else -t), 3.5, 3.5 - t, 1.8, m.BRASS)
    for x in (19, 27):
        c.limb(f"{x},35,2.2 {x},43,1.8", m.TIN)
        c.blob(f"{x - 3},47! {x - 2},42 {x + 2},43 {x + 5},47!", m.IRON)
    c.pose(down=t)
    c.limb("29,25,2.2 34,30,1.8 39,28,1.8", m.CLOTH_RED)
    c.blob("15,22! 31,22! 31,30 32,38! 14,38! 15,30", m.CLOTH_RED)
    c.patch("13,33! 33,33! 33,35! 13,35!", m.SNOW)
    c.dots("23,25 27,25 23,28 27,28 23,31 27,31", "Yy")
    c.stamp(24, 33, "YYy yyc")
    c.limb("15,25,2.2 13,30,2 16,33,1.8", m.CLOTH_RED)
    c.ball(17, 33, 2.2, 2.2, m.TIN)
    c.stamp(12, 22, ".YYYy. YYyyyc y.y.c.")
    c.blob("17,12! 30,12! 30,20 24,22 17,20", m.TIN)
    c.limb(f"19,6,1.5 15,2.5,2 {10 - t},5,1", m.CLOTH_RED)
    c.blob("16,3! 23,2 31,3! 30,11! 34,13! 17,13!", m.CLOTH_BLUE)
    c.line("17,11 29,11", "y")
    c.stamp(24, 5, ".Y. Y7y .y.")
    c.stamp(20, 14, "0000000000 .0YY00YY0. ..00..00.. p........p ..272727.. ..222222..")
    c.pose(down=-t)
    c.plate("39,12 41,12 41,46 39,46", m.TAN)
    c.plate("40,2 42,8 41,12 43,12 46,9 47,15 45,20 43,16 39,16 35,14 39,12 38,8", m.TIN)
    c.ball(40, 29, 2.4, 2.4, m.TIN)


def cuckoo(c: Canvas, t: int) -> None:
    c.line(f"11,36 {8 + 6 * t},42", "y")
    c.ball(8.5 + 6 * t, 43.5, 3, 3, m.BRASS)
    c.plate("3,18 11,10 19,18 19,38 3,38", m.TAN)
    c.plate("1,18 11,6 21,18 19,21 11,12 3,21", m.CLOTH_RED)
    c.ball(11, 20.5, 4.5, 4.5, m.PAPER)
    c.line("10,17 10,20! 12,21", "a")
    c.stamp(8, 27, "..aaaa.. .a0000a. a000000a a000000a a000000a a000000a a000000a a000000a a000000a")
    for coil in range(5):
        x, y = 13 + coil * (3.4 + 0.3 * t), 33 - coil * coil * 0.2
        c.line(f"{x},{y - 3} {x + 2},{y + 3}", "4")
        c.line(f"{x + 2},{y + 3} {x + 3},{y - 3}", "7")
    c.pose(right=t - 1, down=-t)
    c.line("35,33 34,39! 32,40|34,39 36,40|39,32 41,37! 39,39|41,37 43,38", "y")
    plumes(c, "35,13", "28,5 33,3 38,4", 1.5, m.COPPER)
    c.blob("29,28 30,21 29,14 35,10 41,14 42,25 39,33 33,34", m.ICE)
    c.patch("36,24 44,21 43,34 34,36", "ef77")
    c.crease("37,26 41,26|36,29 40,29")
    plumes(c, "34,26", "24,13 22,18 24,23" if t else "23,20 24,25", 2.3, "nmMI")
    c.stamp(32, 24, "Yy yc")
    c.plate(f"39,16 45,15 45,{20 + t} 39,21", "q")
    c.plate(f"39,14 48,{13 - t} 40,19", "bcyY")
    c.plate(f"39,19 47,{21 + 2 * t} 39,23", "bcyY")
    c.stamp(32, 13, ".1111. 177771 177001 177001 167761 .1111.")


def spring_viper(c: Canvas, t: int) -> None:
    c.limb(f"12,43,2 5,40,1.5 {4 + t},33,1", m.STEEL)
    c.stamp(3 + t, 27, ".Y. Yyc .c. Yyc .c. Yyc")
    for coil in range(4):
        y = 42.5 - coil * (4.6 + 0.7 * t)
        c.pose(turn=-7, about=f"21,{y}")
        c.ring(21, y, 12.5 - coil * 1.3, 4.4, 2.8, m.TIN)
    c.pose(down=-2 * t)
    c.blob("24,6 15,9 12,17 18,26 25,23 29,14", m.COPPER)
    c.crease("14,13 22,15|14,18 22,18|17,23 22,20")
    c.limb("23,27,2.6 20,20,3 22,12,3.4 29,9,3.5", m.LEAF)
    c.crease("17,22 23,21|17,18 23,18|18,14 24,15")
    c.plate(f"29,11 42,12 38,{18 + t} 30,16", "q")
    c.limb(f"29,15,2 34,{18 + t},1.7 40,{19 + t},1.1", m.LEAF)
    c.blob("25,8 30,4 37,5 44,9 43,12! 33,12 27,14", m.LEAF)
    c.stamp(31, 6, "000... .0Y000 .0Y0Y0 ..000.")
    c.stamp(36, 12, "76..76 7...7. ....7.")
    c.line(f"33,15 39,16 {43 + t},{17 - t}", "p")
    c.stamp(44 + t, 16 - t, "p . p")
    c.stamp(27, 11, "Yy yc")


def brass_boar(c: Canvas, t: int) -> None:
    for x in (14, 32):
        c.limb(f"{x},36,2.6 {x + 1},45,1.7", m.BRONZE)
    c.line(f"6,28 3,26 2,{22 + t} 4,{21 + t} 5,24", "y")
    c.pose(down=t)
    c.plate("9,13 15,13 14,16 14,24 10,24 10,16", m.STEEL)
    c.plate("15,22 16,15 19,18 21,11 24,16 27,10 29,16 33,13 33,22", m.STEEL)
    c.blob("4,31 8,22 18,19 27,16 35,22 34,37 22,40 9,39", m.BRASS)
    c.crease("15,20 13,29 15,39|23,17 21,28 23,40")
    c.dots("16,23 15,27 15,31 16,35 7,28 9,25", "7 c")
    c.pose()
    for x in (9, 25):
        c.limb(f"{x + 1},35,3.6 {x - 1},41,2.2 {x},45,1.8", m.BRASS)
        c.stamp(x - 2, 44, "4432 33122 22121")
    gear(c, 25, 31, 5, 6, t, m.STEEL)
    c.pose(down=t)
    c.blob("29,25 35,22 40,28 45,31! 45,38! 37,40 30,36", m.BRASS)
    c.blob("30,26! 28,18! 35,23!", m.COPPER)
    c.ball(44.5, 34.5, 2.3, 4, m.COPPER)
    c.stamp(44, 33, "a . a")
    c.stamp(34, 27, "aaa.. .araa .aoYa ..aa.")
    c.limb("37,38,1.6 41,35,1.4 41,28,.6", m.SNOW)
    c.pose()
    c.stamp(8 - 2 * t, 7 - 2 * t, ".677. 67776 56665 .555.", glowing=True)
    c.stamp(4 - 2 * t, 3 - t, ".66 565", glowing=True)


PAINTERS = (cog_beetle, tin_sentry, cuckoo, spring_viper, brass_boar)
