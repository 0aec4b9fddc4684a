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
    c.limb("7,25,1 17,27,1", m.BRASS)
    for y in (21.5 + t, 28.5 - t):
        c.ring(6, y, 4, 4 - t, 2, m.BRASS)
    c.limb("19,35,2.6 15,40,2 11,43,1.8", m.TIN)
    c.blob("7,47! 8,41 13,42 16,47!", m.IRON)
    c.limb(f"25,35,2.6 32,{37 - t},2.2! 32,{43 - t},1.8", m.TIN)
    c.pose(down=-t)
    c.blob("29,47! 30,42 35,42 39,46!", m.IRON)
    c.pose(down=t)
    c.limb("29,24,2.2 34,27,2 37,24,1.8", m.CLOTH_RED)
    c.blob("16,22! 31,22! 31,29 28,37! 20,36! 11,39! 15,30", m.CLOTH_RED)
    c.line("16,34 28,34", "7")
    c.dots("23,25 27,25 23,28 27,28", "Yy")
    c.limb("24,44,1 41,12,1", m.TAN)
    c.plate("46,1 45,10 41,14 39,10", m.TIN)
    c.plate("40,15 43,16 46,14 47,20 44,25 40,26 41,21 38,19", m.TIN)
    c.line("45,17 45,20 43,23", "7")
    c.ball(35.5, 24, 2.3, 2.3, m.TIN)
    c.limb("17,25,2.6 19,31,2.2 27,32,1.8", m.CLOTH_RED)
    c.ball(30, 32, 2.4, 2.4, m.TIN)
    c.stamp(13, 22, ".YYYYy. YYYyyyc y.y.y.c")
    c.blob("18,12! 32,12! 33,19 28,23 19,21", "4567")
    c.limb(f"19,5,1.5 14,3,2.2 {8 - t},7,1", m.CLOTH_RED)
    c.blob("16,3! 23,1 31,2! 31,10! 36,13! 18,13!", m.CLOTH_BLUE)
    c.line("18,11 30,10", "y")
    c.stamp(25, 4, ".Y. Y7y .y.")
    c.stamp(22, 14, "000.....00 0Y000..0Y0 .0YY0..0Y0 .......... pp........ ...000000. ...07070..")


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
    c.limb("15,35,3 17,41,2 15,45,1.8", m.BRONZE)
    c.limb(f"31,36,3 36,42,2 {34 - 2 * t},45,1.8", m.BRONZE)
    c.line(f"6,28 3,26 2,{22 + t} 4,{21 + t} 5,24", "y")
    c.pose(down=t)
    c.plate("7,14 14,12 13,16 15,23 11,25 9,17", m.STEEL)
    c.plate("16,20 14,10 20,13 20,5 26,11 28,5 31,13 35,10 35,21", m.TIN)
    c.blob("4,30 9,23 17,18 25,13 33,17 35,33 24,39 9,37", m.BRASS)
    c.patch("3,34 14,34 24,35 36,30 34,43 4,43", m.BRONZE)
    c.crease("14,21 12,28 14,35|21,16 18,25 20,36")
    c.dots("15,24 15,28 22,19 8,26", "7 c")
    c.pose()
    c.limb("10,33,4 7,39,2.4 4,45,1.8", m.BRASS)
    c.limb("22,32,4 21,39,2.6 24,45,2", m.BRASS)
    c.dots("2,44 22,44", "4432. 33122 22121")
    gear(c, 21, 30, 5, 6, t, m.STEEL)
    c.pose(down=t)
    c.blob("26,24 32,18 38,22 41,27 45,29! 44,37! 35,39 28,35", m.BRASS)
    c.blob("28,24! 25,15! 33,20!", m.COPPER)
    c.ball(43.5, 32, 3.2, 4.5, m.COPPER)
    c.stamp(42, 31, "a.a a.a")
    c.stamp(31, 23, "00..... .0000.. .07r000 .077r0. ..000..")
    c.line("31,33 34,36 40,37", "a")
    c.limb("34,36,2 38,34,1.8 39,27,.6", "5777")
    c.limb("44,27,1.2 46,22,.6", m.SNOW)
    c.pose()
    c.stamp(5 - t, 7 - 2 * t, "..677.. .677776 6777666 .56655.", glowing=True)
    c.stamp(42, 40 + t, "67. 677 .56", glowing=True)


PAINTERS = (cog_beetle, tin_sentry, cuckoo, spring_viper, brass_boar)
