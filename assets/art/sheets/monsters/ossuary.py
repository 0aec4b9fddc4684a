"""The ossuary's monsters. Each function paints idle frame `t`, 0 or 1."""

from assets.art.sheets.monsters import shading as m
from assets.art.sheets.monsters.canvas import Canvas
from assets.art.sheets.monsters.parts import flame, plumes, twinkle

_SHROUD = "4677"


def bone_clerk(c: Canvas, t: int) -> None:
    for x in (19, 26):
        c.limb(f"{x},35,1.2 {x + 1},40,1.4 {x},45.5,1! {x + 4},46,1", m.BONE)
    c.blob("16,21! 29,21! 30,30 31,37! 24,35! 19,38! 16,41! 14,38! 10,42! 14,31", m.CLOTH_BLUE)
    c.plate("20,21 28,21 27,33 22,33", "0")
    c.stamp(21, 23, "...7... 777f7ff ...f... .77fff. ...f... .f7ffe. ...e... ...f...")
    c.stamp(21, 21, "rr.q.rq rrrqrqq r.....q")
    c.pose(down=t)
    c.stamp(21, 17, "e0000000. f7c7c7c7. .fffffee.")
    c.pose()
    c.blob("16,10 19,3 28,3 32,9 31,14 29,17! 21,17! 20,14!", m.BONE)
    c.stamp(21, 9, f"0000..000 00{'MI'[t]}0..0{'MI'[t]}0 0000..000 .00..0... ....00... ......... .7c7c7c7.")
    c.line("16,7 24,6", "g")
    c.plate("22,5 30,4 37,8 29,8", m.LEAF)
    c.line("22,2 21,4! 22,5", "c")
    c.plate("32,23 44,20 45,34 33,37", m.CLOTH_RED)
    c.plate("33,23 38,23 43,20 44,32 39,35 34,35", m.PAPER)
    c.line("38,24 39,33|34,26 36,26|35,29 37,29|35,32 37,32|40,25 42,24|40,28 42,27", "c")
    c.stamp(35, 35, "7.7.f 7f7ff .ffe.")
    c.limb("15,24,2.4 11,29,2.2", m.CLOTH_BLUE)
    c.pose(turn=14 * t, about="10,29")
    c.blob("7,22! 3,16 2,7! 7,12 9,17", m.SNOW)
    c.line("3,11 8,25", "4")
    c.limb("10,29,1.1 7,24,1.7", m.BONE)


def grave_lantern(c: Canvas, t: int) -> None:
    flame(c, 6, 24 + 2 * t, 3.4, 10, t, "GHI")
    flame(c, 42, 38 - 2 * t, 3.4, 10, 1 - t, "GHI")
    c.pose(turn=5 * t - 2, about="24,4")
    flame(c, 33, 15, 5, 13, t, "hGH")
    c.ring(24, 5, 3.8, 3.8, 1.6, m.STEEL)
    c.plate("13,17 35,17 32,38 16,38", "h")
    flame(c, 24, 38, 10, 26, t, "GHI")
    c.stamp(18, 22, "00.......00.. 0000...0000.. 00700..0700.. .0000..000... ..00....0....")
    c.stamp(19, 29, "0.........0 00.0.0.0.00 .000000000. .000000000. ..0.000.0..")
    c.limb("13,17,1.3 16,38,1.2", m.STEEL)
    c.limb("35,17,1.3 32,38,1.2", m.STEEL)
    c.blob("7,13! 13,14 20,9 24,7 28,9 35,14 41,13! 37,19! 11,19!", m.TAN)
    c.crease("21,10 17,18|27,10 30,18|10,17 38,17")
    c.stamp(22, 11, ".777. 77fff 70f0f .fff. .f.f.")
    c.blob("13,37! 35,37! 31,41 26,42 24,47! 22,42 17,41", m.TAN)
    c.limb(f"26,34,1.8 29,38,2.2 {28 + t},43,1.4", m.FLESH)


def mirror_wraith(c: Canvas, t: int) -> None:
    c.pose(down=-t)
    c.limb("31,22,2.5 37,26,3", m.TIN)
    c.blob(
        f"{13 - t},3! 23,3 32,5 36,14 33,24 31,34 28,43! 25,38! {19 + t},47! 18,40! {9 + t},45! 12,38! "
        f"{2 + t},{39 - t}! 10,31 16,20 17,10",
        _SHROUD,
    )
    c.patch("0,36 14,36 33,33 30,48 2,48", "mMI7")
    c.crease("19,25 16,34 13,38|24,28 22,36 19,41|29,28 26,38|17,20 24,25 33,23")
    c.ball(28, 14.5, 7, 9, m.BRASS)
    c.ball(28, 14.5, 5.5, 7.5, "nmMI7")
    c.line("27,7 28,10! 27,12|30,19 31,20", "m")
    c.stamp(24, 12, "00....00 000..000 .00..00. .m....m. ...00... ...00... ...00..." + " ...00..." * t)
    c.blob("19,22 14,22 8,23! 9,32! 12,28! 15,31! 20,26", _SHROUD)
    c.stamp(3, 20, "..I..I I.I.I. .IIIIM I..IMM")
    c.stamp(38, 24, "..II.. IIM..I IMMIM. MM...I ..MM..")
    c.pose(down=t)
    for shard in ("40,7 44,2 45,13 41,16", "38,36 45,32 41,44", "4,7 9,11 6,17"):
        c.plate(shard, "mMI7")
    twinkle(c, f"{38 + 4 * t},{3 + 14 * t}", "I")


def fang_bat(c: Canvas, t: int) -> None:
    for flip in (True, False):
        c.pose(down=-2 * t, about="24,0", flip=flip)
        if t:
            c.blob("21,25! 10,20! 3,27 1,42! 6,37 10,43! 13,36 17,39! 21,33!", "qrrp")
            c.line("10,21 5,29 3,38|10,21 9,31 10,40|10,21 14,29 16,36", "q")
            c.limb("20,26,1.8 10,20,1.4! 4,25,1 2,33,.6", "uvVp")
            c.stamp(9, 16, "7. 76 .6")
        else:
            c.blob("21,27! 13,17! 10,7! 1,3! 3,12 1,21! 6,22 6,31! 12,30 15,37! 21,34!", "qrrp")
            c.line("10,9 5,14 3,19|10,9 8,19 7,28|11,12 12,25 14,33", "q")
            c.limb("20,28,1.8 13,19,1.4 11,7,1.4! 2,4,.7", "uvVp")
            c.stamp(11, 3, ".7 76 6.")
    c.pose(down=-2 * t)
    c.dots("20,41 26,41", ".v. .v. 6.6")
    c.blob("19,30 25,26 30,30 29,38 27,42! 24,40! 22,42! 19,37", "uvVp", furry=True)
    c.blob("19,22 16,14 17,6! 22,11 25,18", "uvVp")
    c.blob("26,18 29,11 34,6! 35,14 32,22", "uvVp")
    c.stamp(18, 11, "p.. pp. Ppp Ppr .pr")
    c.stamp(30, 11, "..p .pp ppr prr rr.")
    c.blob("15,25! 18,22 20,17 31,17 35,22 38,24! 35,27 31,32 21,32 18,28", "uvVp", joined=True)
    c.stamp(21, 19, "00.........00 0Y00.....00Y0 0YY00...0YY00 .0Y00.P.0Y00. ..00.PrP.00..")
    c.stamp(22, 25, "0.........0 00000000000 077qqqqq770 .77qrprq77. .760000076. .7.......7. .7.......7.")
    c.stamp(31, 33 + 3 * t, "r q")


def tomb_pheasant(c: Canvas, t: int) -> None:
    for path, material in (
        (f"20,31,1.5 10,29,2 2,{33 - t},.6", m.ICE),
        (f"20,30,1.5 10,21,2.4 2,{18 + t},.6", m.BONE),
        (f"21,29,1.5 13,15,2.6 {4 + t},{4 + t},.6", m.ICE),
        (f"22,29,1.5 18,14,2.3 {13 + 2 * t},2,.6", m.BONE),
    ):
        c.limb(path, material)
        c.crease(" | ".join(f"0,{y + 4} 24,{y - 4}" for y in range(2, 30, 4)))
    c.plate("19,47 19,43 22,41 35,41 38,43 38,47", m.SLATE)
    c.stamp(27, 42, ".1. 111 .1. .1.")
    c.line("26,35 25,40! 28,40|31,35 32,40! 35,40", "y")
    c.blob("16,29 23,24 31,21 33,14! 39,15! 39,25 35,34 26,37", "aqroy")
    c.dots("33,27 36,26 34,30 31,33", "y.y .y.")
    plumes(c, "29,27", f"19,{35 - t} 16,{31 - 2 * t} 18,{27 - 2 * t}", 2.6, m.LEAF, m.ICE)
    c.pose(right=t)
    plumes(c, "36,10", "26,9 27,5 32,3", 1.3, m.COPPER)
    c.blob("33,13! 39,15! 39,21! 35,22 30,20!", m.BRASS)
    c.crease("31,17 35,19 39,18")
    c.blob("32,12 35,8 40,9 46,15! 40,15 35,16", m.BONE)
    c.stamp(36, 10, "000 0I0 .00")
    c.line("41,13 44,14", "c")


PAINTERS = (bone_clerk, grave_lantern, mirror_wraith, fang_bat, tomb_pheasant)
