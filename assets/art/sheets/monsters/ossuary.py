"""The ossuary's monsters. Each function paints idle frame `t`, 0 or 1."""

from assets.art.sheets.monsters import shading as m
from assets.art.sheets.monsters.canvas import Canvas
from assets.art.sheets.monsters.parts import flame, plumes, twinkle

_SHROUD = "4677"


def bone_clerk(c: Canvas, t: int) -> None:
    c.limb("19,35,1.3 17,41,1.5! 12,45,1.1! 16,46,1", m.BONE)
    c.limb("24,35,1.3 29,39,1.6! 28,45.5,1.1! 33,46,1", m.BONE)
    c.blob(f"17,21! 29,23! 28,30 27,37! 20,35! 14,40! 13,37! {4 + t},{40 - t}! 12,31", m.CLOTH_BLUE)
    c.plate("21,23 28,24 26,34 21,33", "0")
    c.stamp(21, 25, "rr.q.rr ...7... 777f7f. ...f... .77ff.. ...f... 7f7f...")
    c.limb("29,27,2 33,32,1.8", m.CLOTH_BLUE)
    c.blob(f"35,24! 45,23! 44,33 46,{42 - t}! 37,{43 - t}! 35,34", m.PAPER)
    c.limb("35,24,1.3 45,23,1.3", m.CLOTH_RED)
    c.line("38,27 42,27|38,30 40,30|38,33 42,33|38,36 41,36", "c")
    c.stamp(40, 38, "r.r .r. r.r")
    c.stamp(33, 30, "777 f.. 77f")
    c.limb("17,25,2.6 11,27,2.2 9,23,2", m.CLOTH_BLUE)
    c.pose(turn=10 * t, about="9,23")
    c.blob("8,19! 3,12 3,2! 9,7 11,14", "5677")
    c.line("4,6 10,26", "4")
    c.ball(9, 21, 2.2, 2, m.BONE)
    c.pose(down=t)
    c.plate("23,17 35,17 34,22 24,22", "0")
    c.limb("22,18,1.1 25,22.5,1.2 34,22.5,1.1", m.BONE)
    c.pose()
    c.blob("17,11 21,3 31,3 36,9 36,15 35,19! 25,19! 20,16", "df77")
    c.stamp(23, 10, "00000...000 00II0..0II0 00MI0..0MI0 .000....00. ......00... ......0....")
    c.stamp(25, 17, "c7c7c7c7c c7c7c7c7c")
    c.line("18,8 26,6", "g")
    c.plate("23,5 33,3 42,9 32,8 24,8", m.LEAF)
    c.line("20,10 21,12! 20,14", "c")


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
    c.pose(down=-t, turn=12 * t, about="30,24")
    c.blob("28,22! 32,8! 38,3! 46,2! 43,8 46,15! 41,16 40,23!", "aqqr")
    c.limb("30,20,1.6 33,7,1.3! 45,2,.7", m.VIOLET)
    c.pose(down=-t, turn=-16 * t, about="22,27")
    c.blob("24,25! 17,6! 3,3! 6,10 2,18! 7,20 5,29! 11,28 14,35! 20,32!", "qrrp")
    c.line("16,8 9,12 4,17|16,8 11,18 7,27|16,9 15,22 14,32", "q")
    c.limb("24,27,2.2 19,18,1.5 17,6,1.5! 4,3,.7", "uvVp")
    c.stamp(17, 2, ".7 76 6.")
    c.pose(down=-t)
    c.limb("21,37,2 16,42,1.2", m.VIOLET)
    c.limb("26,38,2 24,44,1.2", m.VIOLET)
    c.dots("14,43 22,45", "7.7")
    c.blob("18,33 24,25 33,28 31,37 23,41 18,39", "uvVp", furry=True)
    c.blob("35,21 37,14 41,11! 42,17 41,24", "uvVp")
    c.blob("26,25 22,17 23,9! 29,14 32,21", "uvVp")
    c.stamp(24, 14, "p.. Pp. Ppr Ppr .pr")
    c.blob("22,28! 25,24 29,19 38,19 42,23 46,25! 43,29 40,37 32,37 26,32", "uvVp")
    c.stamp(29, 22, "00........00 0Y000....0Y0 0YY0Y0..00Y0 .0YYY0...... ..000.....Pp ..........r0")
    c.stamp(
        30, 28, "0........... 000000000000 077qqqqq770. .77qqqqq770. .07qrprq70.. ..7rppr07... ...0000....."
    )
    c.stamp(39, 39 + 3 * t, "r q")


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
