"""The tower's bosses, on 80x80 canvases. Each function paints idle frame `t`, 0 or 1."""

from assets.art.sheets.monsters import shading as m
from assets.art.sheets.monsters.canvas import Canvas
from assets.art.sheets.monsters.parts import gear, plumes, twinkle
from assets.art.sheets.monsters.shapes import around

_OWL_EYE = """
    ...aaaaa... ..aoyyyoa.. .aoyYYYyoa. aoyY7700yoa ayYY7000Yya
    ayYY0000Yya ayYY0000Yya aoyYY00Yyoa .aoyyYYyoa. ..aoyyyoa.. ...aaaaa...
"""
_SERAPH_EYE = "..bbb.. .b777b. b77r07b .b7rrb. ..bbb.."


def archivist(c: Canvas, t: int) -> None:
    for left, top, cover in ((14, 72, m.CLOTH_RED), (19, 66, m.LEAF)):
        c.plate(f"{left},{top} 56,{top} 56,{top + 7} {left},{top + 7}", cover)
        c.plate(f"{left + 12},{top + 2} 55,{top + 2} 55,{top + 5} {left + 12},{top + 5}", m.PAPER)
        c.dots(f"{left + 3},{top + 1} {left + 7},{top + 1}", "Y y y y y")
    c.pose(turn=-7 * t, about="26,36")
    plumes(c, "24,38", "15,64 7,59 3,50 2,39 3,28 6,18 12,11", 3.8, m.TAN, m.PAPER)
    plumes(c, "25,38", "16,52 11,45 10,37 12,28 17,22", 3.2, m.LEATHER)
    c.pose()
    plumes(c, "48,38", "64,35 70,30 73,22 70,14 63,11", 3.8, m.TAN, m.PAPER)
    c.blob("21,44 25,29 38,26 51,31 54,47 48,63 37,67 26,62", m.TAN, furry=True)
    c.patch("29,42 40,35 51,41 49,60 39,66 30,58", m.PAPER)
    c.dots("33,47 39,48 45,47 36,52 42,53 47,52 34,57 39,58 44,58", "c.c .c.")
    for x in (25, 49):
        c.blob(f"{x - 3},32! {x + 4},34! {x + 4},46 {x + 3},57! {x},54! {x - 3},57! {x - 3},46", m.CLOTH_BLUE)
        c.dots(f"{x - 1},42 {x - 1},48", ".Y. Y.y .y.")
    c.dots("29,63 41,63", ".yYYYyy. Yy.Yy.yc Yc.Yc.yc 0..0..0.")
    c.pose(down=t)
    c.blob("22,24 23,14 18,3! 30,9 39,10 47,9 58,3! 55,15 56,26 50,35 39,38 27,34", m.TAN, furry=True)
    c.blob("40,19! 33,13 26,18 26,29 33,34 41,35 49,33 54,27 53,17 47,13", m.PAPER)
    c.dots("28,18 42,18", _OWL_EYE)
    c.limb("39,21,1 32,16,2 25,12,1.6 20,6,.6", m.SNOW)
    c.limb("42,21,1 48,16,2 53,12,1.5 57,6,.6", m.SNOW)
    c.blob("38,26 41,23 44,27 41,35!", m.BRASS)
    c.stamp(37, 11, "..y.. .yrc. yrpqc .cqc. ..c..")
    c.pose()
    c.line("66,30 66,40", "y")
    c.limb(f"58,{41 - t},1 66,40,1.3 74,{39 + t * 3},1", m.BRASS)
    c.ball(66.5, 39, 2.4, 2.4, m.BRASS)
    for x, y, weights in ((59, 58 - 2 * t, "7f.7f fe.fe"), (73, 54 + 3 * t, "..or. ..rq.")):
        c.line(f"{x - 4},{y} {x},{41 + t}! {x + 4},{y}", "d")
        c.stamp(x - 2, y - 2, weights)
        c.blob(f"{x - 5},{y}! {x + 6},{y}! {x + 3},{y + 4} {x - 2},{y + 4}", m.BRASS)


def horologist(c: Canvas, t: int) -> None:
    gear(c, 21, 21, 13, 10, t, m.BRONZE)
    gear(c, 58, 27, 9, 8, 1 - t, m.STEEL)
    for x in (34, 46):
        c.limb(f"{x},60,2.4 {x + 2},68,1.6 {x},76,1.6", m.STEEL)
        c.ball(x + 2, 69, 2.8, 2.6, m.BRASS)
        c.blob(f"{x - 3},79! {x - 2},74 {x + 3},76 {x + 8},75! {x + 7},79!", m.BRASS)
    c.blob(f"26,35! 54,35! 52,50 58,69! 48,63! 32,63! {17 - t},74! 27,52", m.CLOTH_RED)
    c.line(f"31,62 {20 - t},71|49,62 56,67", "y")
    c.plate("32,37 49,37 47,64 34,64", m.BRASS)
    c.plate("35,42 46,42 45,61 36,61", "1")
    c.line(f"40,42 {38 + 4 * t},54", "y")
    c.ball(38.5 + 4 * t, 56, 3, 3, m.BRASS)
    c.line("36,48 39,44|36,51 37,49", "m")
    c.limb("25,39,2.2 15,48,1.8! 11,41,1.7", m.STEEL)
    c.ball(15, 48, 2.8, 2.8, m.BRASS)
    c.pose(down=-t)
    c.blob("5,25! 15,25! 14,29 11,32! 14,35 15,39! 5,39! 6,35 9,32! 6,29", m.ICE)
    c.stamp(7, 28, "YYYYYy .YYYy. ..Yy.. ..Y... ...Y.. ..Y... ...... ..Yy.. .YYYy. YYYYyy")
    c.limb("4,24,1.2 16,24,1.2", m.BRASS)
    c.limb("4,40,1.2 16,40,1.2", m.BRASS)
    c.pose()
    c.limb("55,39,2.2 60,50,1.8! 68,49,1.7", m.STEEL)
    c.ball(60, 50, 2.8, 2.8, m.BRASS)
    c.pose(turn=3 * t, about="69,49")
    c.plate("68,58 68,26 64,23 70,4 75,23 71,26 71,58", m.TIN)
    c.stamp(68, 18, ".0. 000 000 .0.")
    c.ring(69.5, 61, 4.4, 4.4, 1.8, m.TIN)
    c.ball(69, 49, 3.2, 3, m.BRASS)
    c.pose()
    for x in (26, 54):
        c.blob(f"{x - 7},41! {x - 4},34 {x + 4},34 {x + 7},41!", m.BRASS)
        c.dots(f"{x - 4},39 {x},39 {x + 4},39", "b")
    c.pose(down=t)
    c.blob("25,12! 26,5 32,2 36,5!", m.BRASS)
    c.blob("55,12! 54,5 48,2 44,5!", m.BRASS)
    c.ball(40, 22, 16, 16, m.BRASS)
    c.ball(41, 22, 13, 13, m.PAPER)
    c.dots(" ".join(f"{x},{y}" for x, y in around(40.5, 21, 11, 11, 12)), "b b")
    c.stamp(
        32,
        15,
        "000.............00 .0000.........0000 .0rr000.....000r0. .0oYr00.....0oYr0. ..0oo0.......0o0..",
    )
    c.line(f"41,23 {36 + t},{25 + t} 33,23|41,23 46,{26 - t} 51,23", "0")
    c.stamp(40, 22, "Yy yc")
    c.stamp(37, 28, "aaaaaaaa a7a7a7aa .aaaaaa.")


def prime_seraph(c: Canvas, t: int) -> None:
    for flip in (False, True):
        c.pose(down=-t, turn=6 * t, about="40,40", flip=flip)
        plumes(c, "35,48", "31,76 23,75 16,69", 3.6, "3456", m.VIOLET)
        c.pose(down=-t, turn=-5 * t, about="40,40", flip=flip)
        plumes(c, "28,41", "10,57 4,50 2,42 2,34", 3.6, m.SNOW, m.ICE)
        plumes(c, "33,31", "7,27 5,18 7,10 13,5 22,3", 3.8, "5677", "cyY7")
        plumes(c, "33,31", "17,25 16,18 21,14 28,12", 2.8, "5677")
    c.pose(down=-t)
    c.ring(40, 9, 8, 3.4, 1.6, "yYY7")
    c.ball(40, 40, 18, 18, "1")
    c.dots("29,30 50,31 31,50 49,51 40,25", "M")
    for turn in (38 + 14 * t, -38 - 14 * t):
        c.pose(down=-t, turn=turn, about="40,40")
        c.ring(40, 40, 19, 12.5, 2, m.TIN)
    c.pose(down=-t)
    c.ring(40, 40, 22, 22, 5.4, "cyyY7")
    c.dots(" ".join(f"{x},{y}" for x, y in around(36.5, 37.5, 19, 19, 7, -90 + 10 * t)), _SERAPH_EYE)
    c.ball(40, 40, 11.5, 10, m.ICE)
    c.blob("30,40! 36,34 45,34 51,40! 45,46 36,46", "5677")
    c.ball(42.5, 40, 5, 5.4, "q")
    c.ball(42.5, 40.5, 4, 4.4, "o")
    c.stamp(40, 36, "..0.. 770.. 7000. .000. .000Y Y.0YY .Y0Y.")
    twinkle(c, f"39,{68 + 3 * t} 6,{66 - 2 * t} 71,{66 + 2 * t}", "y")


PAINTERS = (archivist, horologist, prime_seraph)
