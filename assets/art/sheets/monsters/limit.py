"""The Limit's monsters. Each function paints idle frame `t`, 0 or 1."""

from assets.art.sheets.monsters import shading as m
from assets.art.sheets.monsters.canvas import Canvas
from assets.art.sheets.monsters.parts import plumes, twinkle

_PEACOCK_EYE = ".nnn. nMIMn nM0Mn .nmn."


def _block(c: Canvas, x: float, y: float, side: int, material: str) -> None:
    c.plate(f"{x},{y} {x + side},{y} {x + side},{y + side} {x},{y + side}", material)


def hilbert_porter(c: Canvas, t: int) -> None:
    # Each case is smaller than the one below, so there is always room for another.
    for left, right, top, bottom, sway, material in (
        (2, 20, 21, 31, 0, m.LEATHER),
        (4, 18, 14, 21, 0, m.CLOTH_BLUE),
        (6, 16, 9, 14, t, m.TAN),
        (8, 14, 5, 9, t, m.LEAF),
        (10, 13, 2, 5, 2 * t, m.BRASS),
    ):
        c.pose(right=sway)
        c.plate(f"{left},{top} {right},{top} {right},{bottom} {left},{bottom}", material)
        if right - left > 6:
            c.line(
                f"{left + 2},{top} {left + 2},{bottom - 1}|{right - 3},{top} {right - 3},{bottom - 1}", "y"
            )
    c.pose()
    c.stamp(9, 24, "YYYy Yaac .yc.")
    for x in (23, 31):
        c.limb(f"{x},36,2.8 {x},44,2.2", m.SLATE)
        c.blob(f"{x - 3},47! {x - 2},43 {x + 2},43 {x + 5},47!", m.COAL)
    c.pose(down=t)
    c.blob("19,23 27,20 35,23 36,32 35,38! 19,38! 18,31", m.CLOTH_RED)
    c.dots("26,25 31,25 26,29 31,29 26,33 31,33", "Yy yc")
    c.line("20,37 34,37", "y")
    c.limb("21,25,2.6 17,33,2.2! 11,33,1.9", m.CLOTH_RED)
    c.ball(8, 32.5, 3.2, 2, m.MARBLE)
    c.limb("34,25,2.4 38,31,2! 41,28,1.8", m.CLOTH_RED)
    c.stamp(18, 22, ".YYYy YYyyc y.y.c")
    c.pose(turn=8 * t, about="42,27")
    c.limb("42.5,33,1 42.5,14,1", m.BRASS)
    c.plate("43,13 47,13 47,15 45,15 45,17 47,17 47,19 43,19", m.BRASS)
    c.ring(42.5, 36, 3.6, 3.6, 1.7, m.BRASS)
    c.ball(42, 27, 2.6, 2.6, m.MARBLE)
    c.pose(down=t)
    c.blob("22,14 24,9 33,9 36,13 35,19 30,22 24,20", m.MARBLE)
    c.stamp(26, 12, "333..333 .00...00 .0M...0M")
    c.stamp(25, 16, "3....5...3 33333.3333 .333...33.")
    c.plate("23,10 23,3 33,2 34,9", m.CLOTH_RED)
    c.line("23,8 33,7", "Y")
    c.stamp(27, 4, "Y.Y .y.")


def asymptote(c: Canvas, t: int) -> None:
    c.plate("38,7 45,7 45,43 38,43", m.MARBLE)
    c.line("40,9 40,41|43,9 43,41", "5")
    for top in (3, 43):
        c.plate(f"36,{top} 47,{top} 47,{top + 4} 36,{top + 4}", m.BRASS)
    for x, y, tip in ((8, 40, "4,33"), (14, 38, "9,29"), (19, 34, "12,24"), (22, 28, "14,18")):
        c.plate(f"{x - 3},{y + 2} {tip} {x + 3},{y - 3}", m.BRASS)
    c.limb(f"1,{45 - t},.8 8,43.5,2.6 17,40,4.2 24,33,5 27,24,4.6 {26 + t},15,4", m.VIOLET)
    c.patch("4,46 16,42 23,35 27,25 28,14 35,14 34,34 24,46", "cyY7")
    c.crease("12,43 13,46|17,41 19,44|21,38 24,41|24,34 28,36|26,30 31,31|27,26 32,26|28,22 32,22")
    c.dots("15,38 20,34 23,28 24,22", "P")
    c.pose(right=t, down=-t)
    for tip in ("9,6", "10,14", "15,2"):
        c.limb(f"22,11,2.6 {tip},.6", m.MARBLE)
    c.plate("23,13 33,13 32,18 24,17", "q")
    c.limb("22,16,2.4 27,19,1.7 32,19,1.1", m.VIOLET)
    c.blob("17,12 19,6 25,4 30,7 34,10! 33,14! 26,14 21,17", "uvVpP")
    c.stamp(22, 7, "00.... .0000. .0YY70 ..0y0.")
    c.stamp(27, 14, "7..7 7..7")
    c.stamp(31, 10, "u")
    c.pose()
    twinkle(c, f"34,{27 + 6 * t} 4,{23 - 2 * t}", "y")


def cantor_dust(c: Canvas, t: int) -> None:
    """A block whose middle is gone, over the same again, smaller and smaller."""
    for place, x in enumerate((4, 10, 17, 23, 27, 33, 38, 43)):
        c.stamp(x - 1, 43 + (place + t) % 2, "76 54" if place % 3 else "Yy yc")
    for place, x in enumerate((5, 14, 28, 37)):
        top = 34 + (place + t) % 2
        _block(c, x, top, 6, m.MARBLE)
        c.stamp(x + 2, top + 2, "11 1u")
    for x, top in ((1, 15 + 2 * t), (38, 12 - 2 * t)):
        _block(c, x, top, 9, m.MARBLE)
        c.stamp(x + 3, top + 3, "111 1uu 1uv")
    c.pose(down=-t)
    c.plate("11,7 14,3 37,3 34,7", "5677")
    c.plate("34,7 37,3 37,27 34,31", "3445")
    c.plate("11,7 35,7 35,31 11,31", m.MARBLE)
    c.line("12,29 33,29|12,8 33,8", "y")
    c.dots("13,21 31,21 13,26 31,26 22,10", "44 45")
    c.plate("17,19 29,19 29,28 17,28", "0")
    c.stamp(
        17, 19, "77.77..77.77 7..7....7..7 ....1uu1.... ...1uvvu1... ..1uvVVvu1.. ..1uvVVvu1.. ...1uvvu1..."
    )
    c.stamp(17, 26, ".7..7..7..7. .77.7777.77.")
    c.stamp(
        14,
        11,
        "00.............00. 0000.........0000. 0YY000.....000YY0. 0Y7Y00.....00Y7Y0. .00000.....00000..",
    )
    c.pose()
    c.dots(f"4,{8 + t} 43,{27 + t} 23,{37 - t}", "Y", glowing=True)


def zeno_arrow(c: Canvas, t: int) -> None:
    # Where it has yet to be: half of the way, and half of the rest.
    for left, right in ((4, 20), (23, 31), (34, 38), (41, 43)):
        c.limb(f"{left + t},44,1.1 {right + t},44,1.1", "uvVp")
    c.pose(down=-t, turn=-10 * t, about="24,27")
    plumes(c, "24,26", "24,6 30,4", 3, "3456", m.VIOLET)
    c.pose(down=-t)
    for side in (-1, 1):
        c.plate(f"15,28 9,{28 + 9 * side} 1,{28 + 9 * side} 6,28", m.CLOTH_RED)
        c.crease(f"7,28 4,{28 + 7 * side}|11,28 7,{28 + 7 * side}")
    c.limb("3,28,1.8 33,28,2.2", m.TAN)
    c.dots("15,26 27,26", "Yy Yy yc yc")
    c.pose(down=-t, turn=-10 * t, about="23,26")
    plumes(c, "22,25", "9,16 7,10 12,5 19,3", 3.2, m.MARBLE, "cyY7")
    plumes(c, "23,26", "15,17 18,13 22,13", 2.2, m.MARBLE)
    c.pose(down=-t)
    c.blob("25,15! 36,19 47,28! 36,37 25,41! 30,28!", m.BRASS)
    c.patch("29,28! 48,28! 38,40! 24,43!", "bccy")
    c.line("29,18 35,20 40,23", "7")
    c.stamp(31, 23, "000....... .000000... .0777r000. .077r0r70. ..077r770. ...00000..")
    c.pose()
    twinkle(c, f"41,{9 + 3 * t} {18 - t},36", "y")


def epsilon(c: Canvas, t: int) -> None:
    c.pose(down=-t, turn=12 * t, about="16,27")
    plumes(c, "16,28", "5,37 2,30 2,22 6,15", 3, m.ICE)
    c.pose(down=-t)
    c.ring(25, 5, 7, 2.8, 1.4, "yYY7")
    c.limb("38,38,1.6 31,43,2.6 21,42,3.4 16,36,3.6 21,30,3 31,29,2.2", "cyY7")
    c.limb("31,29,2.2 20,28,3 15,22,3.6 20,15,4.8 29,14,4.4 38,19,1.8", "cyY7", joined=True)
    c.stamp(19, 12, ".00....00. 0700..0700 0000..0000 0mM0..0mM0 p00.a.a00p .....a....")
    c.pose()
    # The next is smaller still.
    c.inlay(38, 25 + t, ".YYYy YY... YY... .YYy. Yy... Yy... .yyyc")
    c.inlay(44, 35 - t, "YY Y. Yy y. yc")
    twinkle(c, f"7,{42 + t} 41,{7 + 2 * t}", "M")


def harmonic_peacock(c: Canvas, t: int) -> None:
    c.pose(turn=3 * t, about="26,35")
    for x, y in ((30, 7), (21, 7), (13, 11), (8, 19), (7, 27), (9, 34), (13, 39), (18, 42)):
        reach = ((x - 26) ** 2 + (y - 35) ** 2) ** 0.5
        c.limb(f"26,35,1 {(x + 26) / 2},{(y + 35) / 2},{reach / 9} {x},{y},{reach / 5.6}", "cyY7")
        c.stamp(x - 2.5, y - 2, _PEACOCK_EYE if reach > 17 else "..... .nM.. .nn..")
    c.pose()
    c.line("28,39 27,45! 30,46|33,39 34,45! 37,46", "y")
    c.blob("20,35! 25,29 33,28 38,32 36,39 28,41", m.MARBLE)
    c.limb(f"34,33,3.6 37,26,2.6 {36 + t},20,2 {38 + t},15,2", m.MARBLE, joined=True)
    c.patch("32,25 42,24 42,34 37,35 34,30", m.ICE)
    c.blob("19,39! 24,32 30,31 32,35 28,38", "nmMI")
    c.crease("23,37 28,34|26,38 30,35")
    c.pose(right=t)
    c.line("38,12 37,7|39,12 40,7|40,12 43,8", "6")
    c.dots("36,5 40,5 43,7", "MI mM")
    c.plate("41,13 46,16 41,17", m.BRASS)
    c.ball(39, 14.5, 3.4, 3.2, m.MARBLE)
    c.stamp(38, 13, "n00 .0n")
    c.pose()
    twinkle(c, f"43,{36 + 3 * t}", "y")


PAINTERS = (hilbert_porter, asymptote, cantor_dust, zeno_arrow, epsilon, harmonic_peacock)
