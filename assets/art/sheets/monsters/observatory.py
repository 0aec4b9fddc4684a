"""The observatory's monsters. Each function paints idle frame `t`, 0 or 1."""

from assets.art.sheets.monsters import shading as m
from assets.art.sheets.monsters.canvas import Canvas
from assets.art.sheets.monsters.parts import twinkle

_MOONLIT = "45I7"
_METEORITE = "b456"
_TORTOISE_SKIN = "hGHf"


def star_moth(c: Canvas, t: int) -> None:
    c.pose(down=-t, turn=14 * t, about="28,24")
    c.blob("27,24! 27,12 35,3 43,2! 42,12 35,22", m.CLOTH_BLUE)
    c.patch("33,1 46,1 44,14 40,12 39,6", "bcyY")
    c.pose(down=-t, turn=-14 * t, about="26,25")
    c.blob("25,25! 12,24 5,29 7,35 5,42! 13,38 21,35", m.VIOLET)
    c.patch("2,29 8,31 11,35 20,36 4,46", "vVpP")
    c.stamp(12, 28, ".YY. Y... Y... .YY.")
    c.blob("27,25! 24,12 15,5 5,3! 5,13 10,23", "nmMI")
    c.patch("3,1! 15,4! 9,7 8,14 12,24! 3,22", "bcyY")
    c.stamp(13, 11, "...Y... ...Y... YYY7YYY .YY7Yy. ..YYy.. .Yy.yy. .y...y.")
    c.dots("22,20 13,20 12,9 20,22", "I")
    c.pose(down=-t)
    c.limb("28,28,4 24,35,4.2 19,41,1.5", m.PAPER, furry=True)
    c.crease("21,31 28,36|19,35 25,39")
    c.line("31,31 34,35! 33,38|34,29 38,33! 38,36", "d")
    c.blob("23,25! 26,21 33,20 36,27 34,32! 31,30! 29,33! 27,30! 23,30! 25,27!", m.SNOW, furry=True)
    c.line("36,19 39,14 44,12|38,21 42,19 46,19", "Y")
    c.dots("40,15 42,14 44,13 43,20 45,20", "y")
    c.ball(36, 24, 5, 4.6, m.PAPER)
    c.stamp(34, 22, ".uu...u u7vu..v uvVu..u .uu....")
    twinkle(c, f"{40 - 2 * t},40 {29 + t},{41 + 2 * t}", "y")


def frost_lens(c: Canvas, t: int) -> None:
    c.pose(down=-t)
    for shard in (
        "18,14 19,6 24,2 27,7 27,14",
        "12,19 7,12 7,6 13,8 19,14",
        "11,28 5,27 1,23 6,20 12,20",
        "30,13 34,7 39,6 38,11 35,16",
        "14,32 19,35 15,43",
        "19,35 28,35 23,47",
        "28,35 34,32 32,43",
    ):
        c.plate(shard, m.ICE)
    c.line("23,4 23,10|8,8 14,15|3,23 9,23|22,38 22,42", "7")
    c.ball(24, 24, 14, 14, m.BRASS)
    c.dots("12,22 15,15 23,11 15,31 23,36", "b")
    c.ball(25.5, 24, 11, 11, m.SNOW)
    c.line("16,24 19,25 21,24|19,31 22,29", "p")
    c.ball(29 + t, 24, 6.5, 7, "n")
    c.ball(29 + t, 24, 5.5, 6, "m")
    c.ball(29.5 + t, 26, 4, 3.8, "M")
    c.stamp(26 + t, 20, "77.00.. 77000.. ..0000. ..0000. ..0000. .I.00.I ..I00I. ...II..")
    c.blob(f"15,21! 18,14 26,12 34,15 37,{21 + t}! 27,{18 + t}", m.ICE)
    c.pose()
    c.dots(f"42,{27 + 2 * t} 4,{34 - 2 * t}", ".I. I7M IMm IMm .m.")
    twinkle(c, f"42,{14 + 3 * t} {38 + t},39", "M")


def comet_hound(c: Canvas, t: int) -> None:
    for colour, trim in (("m", 0), ("M", 1.2), ("I", 2.4)):
        c.limb(
            f"12,26,{3 - trim} {6 + t},18,{4.4 - trim} 7,10,{3.2 - trim} {2 + 3 * t},{3 + trim},.6", colour
        )
    c.limb("15,31,3 16,38,1.8! 12,41,1.4 14,46,1.5", m.CLOTH_BLUE)
    c.limb(f"32,31,2.8 39,{35 - t},1.8 44,{38 - t},1.8", m.CLOTH_BLUE)
    c.blob("7,28 12,23 22,23 31,20 35,29 29,37 22,34 16,31 10,33", "nmMI")
    c.limb("11,29,4.4 9,36,2.6 4,39,1.5! 3,45,1.5 6,46,1.3", "nmMI")
    c.pose(down=t)
    c.blob(
        f"35,10 27,5 {16 - t},{3 + t}! 22,10! {13 + t},{11 - t}! 20,16! {14 - t},20! "
        "21,23! 19,28! 26,28! 31,34! 36,25",
        "MI77",
    )
    c.crease("22,7 28,11|19,13 26,16|21,21 27,22")
    c.pose()
    c.limb("26,31,3.4 27,38,2.1 33,44,1.6 36,45,1.6", "nmMI")
    c.dots(f"6,46 36,45 44,{38 - t}", "I7")
    c.stamp(9, 27, ".Y. Y7Y .Y.")
    c.pose(down=t)
    c.plate("33,13 35,3 39,13", m.CLOTH_BLUE)
    c.plate("33,19 45,19 42,27 33,24", "q")
    c.limb(f"31,22,2.6 36,{26 + t},1.7 43,{28 + t},1.1", "nmMI")
    c.blob("26,18 27,12 26,4! 33,10! 38,12 41,15 47,16! 45,20! 36,20 30,24", "nmMI")
    c.stamp(32, 12, "00..... .0000.. .0YY000 ..0Y70. ...00..")
    c.stamp(44, 16, "000 .00")
    c.stamp(36, 21, "7.7..77 ......7")
    c.stamp(37, 24 + t, "pp... .pp.7")
    twinkle(c, f"12,{3 + 2 * t} 19,{40 - t}", "y")


def moon_siren(c: Canvas, t: int) -> None:
    c.pose(down=-t)
    c.blob("23,3! 10,7 3,20 6,35 19,44 34,42 44,31! 33,36 21,35 12,27 12,14", "cyYY7")
    c.dots("6,22 10,33 8,15", ".y. y.. .yy")
    c.blob(f"28,5 21,8 18,16 {14 - t},22 {13 + t},28! 19,25! 20,29! 27,23 34,21! 34,10", "uvVp")
    c.crease("22,9 20,17 16,24|23,17 21,25")
    c.limb("26,30,3.6 32,33,4 34,39,2.8 38,43,1.3", "gmMI")
    c.dots("27,30 31,31 29,33 33,34 32,37 35,38", "I")
    c.blob(f"38,43! 41,{38 - t} 46,{37 - t}! 43,42! 46,46! 41,46", "uVpP")
    c.blob("24,20 31,20 31,25 29,29! 23,29! 24,25", "4567")
    c.stamp(24, 23, ".pPp.Pp .Vpp1pV")
    c.limb(f"31,21,1.2 35,24,1.1 40,{21 - t},1", m.SNOW)
    c.limb("23,21,1.3 21,26,1.1 20,32,1", m.SNOW)
    c.blob("24,10 29,8 34,11 34,16 30,20 25,17", "5677")
    c.blob("22,15! 22,8 28,4 34,6 36,12! 31,9! 26,11", "uvVp")
    c.stamp(26, 12, "111..11 .m1..m1 .M7..M. p...... ...qq.." + " ...rq.." * t)
    c.stamp(22, 6, ".Y. Y7Y .Y.")
    c.stamp(40, 8 - 2 * t, "..II ..I.I ..I.. III.. II...", glowing=True)
    twinkle(c, f"43,{23 + t}", "M")


def aurora_hare(c: Canvas, t: int) -> None:
    for colour, y in (("V", 24), ("M", 27), ("H", 30)):
        c.limb(f"2,{y - 7 + 2 * t},.7 6,{y - 2 - t},1.6 14,{y + 2},1.6", colour)
    c.pose(down=-t)
    for turn in (27 + 5 * t, -4 * t):
        c.pose(down=-t, turn=turn, about="33,18")
        c.blob("33,19! 24,18 16,14 11,9! 21,8 30,12", _MOONLIT)
        c.patch("9,6 23,6 22,13 20,19 12,17", "hGH7")
        c.patch("8,6 17,6 17,11 14,16", "uvVp")
        c.line("22,12 26,14 29,16", "p")
    c.pose(down=-t)
    c.limb("34,29,2 40,31,1.5 43,35,1.5", "3456")
    c.limb("19,38,3 17,43,1.6 22,46,1.4", "3456")
    c.ball(8, 32, 3.6, 3.6, "5677")
    c.blob("10,34 15,26 24,23 32,21 36,28 30,35 18,40", _MOONLIT)
    c.limb("17,33,5.6 14,39,3 8,40,1.8! 3,45,1.7", _MOONLIT)
    c.limb("29,29,2.8 34,35,1.7 36,39,1.6", _MOONLIT)
    c.stamp(14, 30, "..V.. ..V.. VM7MH ..M.. ..H..")
    c.blob("28,20 32,14 39,14 43,18 46,22 41,26 33,27 27,26! 29,23!", "5I77")
    c.stamp(35, 17, "1111. .17v1 .1vV1 ..11.")
    c.stamp(41, 20, "..pp ...r 4.4. .47.")
    c.stamp(33, 22, "PPP")
    twinkle(c, f"41,{5 + 3 * t} 28,{42 - t}", "G")


def orrery_tortoise(c: Canvas, t: int) -> None:
    c.limb("15,38,2.6 16,44.5,2.6", m.LEAF)
    c.limb("33,37,2.6 36,44.5,2.6", m.LEAF)
    c.limb("7,37,2 2,40,.6", _TORTOISE_SKIN)
    c.limb(f"31,35,3.6 37,32,3.2 39,{27 + t},3", _TORTOISE_SKIN)
    c.crease("35,30 39,33|33,32 36,36")
    c.ring(19, 23, 17.5, 18, 2, m.BRASS)
    c.blob("5,36! 5,22 11,12 19,9 27,12 33,22 33,36!", m.CLOTH_BLUE)
    c.line("10,20 14,15! 20,17! 24,14|20,17 17,22|22,32 27,30! 30,32", "M")
    c.dots("10,20 17,22 24,14 22,32 30,32 8,26", "Y")
    c.dots("13,14 19,16 26,29", ".Y. Y7Y .Y.")
    c.limb("3,31,1 9,31,1.2 19,27,1.3 30,20,1.2 34,15,1", m.BRASS)
    c.limb("10,38,3.4 8,44,3", _TORTOISE_SKIN)
    c.limb("26,38,3.6 27,44,3.2", _TORTOISE_SKIN)
    c.dots("6,46 25,46", "Y.Y.Y")
    c.limb("4,36,1.8 19,37.5,2 33,36,1.8", m.BRASS)
    c.dots("7,36 12,36 17,37 22,37 27,36", "b b")
    c.ball(19, 5, 3.4, 3.4, "oyYY7")
    c.ball(5 + t, 12 - t, 2.6, 2.6, m.FLESH)
    c.ball(32 + t, 10 + t, 2.3, 2.3, m.ICE)
    c.pose(down=t)
    c.blob("35,25 38,21 43,21 46,24 47,28! 44,31 38,31", _TORTOISE_SKIN)
    c.stamp(38, 23, "0000. .Y700 .y000 ..gg.")
    c.line("40,29 43,28! 46,28", "g")
    c.pose()
    twinkle(c, f"{41 + 2 * t},{5 + 8 * t}", "Y")


def meteor_ram(c: Canvas, t: int) -> None:
    c.blob(
        f"33,15! 27,8 {17 + 2 * t},2! 20,8! 12,6 {2 + t},{2 + t}! 6,10 9,14! {1 + t},{13 - t}! "
        f"4,20 7,23! {1 + t},25! 6,31 14,36!",
        "r",
    )
    c.blob(f"31,16! 24,9! 23,12! 14,9 {6 + t},{6 + t}! 12,17! {4 + t},17! 10,26! 5,27! 14,35!", "o")
    c.blob(f"29,17! 20,13! 19,14! {11 - t},{10 + t}! 15,20! {8 - t},20! 13,32!", "y")
    c.blob(f"26,17! {15 - t},{14 + t}! 17,20! 11,22! 14,30!", "Y")
    c.limb("19,35,3 18,40,2! 20,45,1.7", m.SLATE)
    c.limb(f"32,34,3 39,{39 - t},2.1! 39,{43 - t},1.8", m.SLATE)
    c.limb("15,33,4 11,39,2.3! 6,44,1.9", _METEORITE)
    c.pose(down=t)
    c.blob("10,30 13,23 19,20! 24,16 31,17 35,24 33,35 25,40 19,38! 13,37", _METEORITE)
    c.dots("14,26 20,33", ".333. 32246 32446 .566.")
    c.dots("19,22 14,33", ".33. 3246 .66.")
    c.line("20,28 22,30! 25,30", "oy"[t])
    c.pose()
    c.limb("28,36,3.4 29,41,2.2 28,45,2", _METEORITE)
    c.dots(f"4,44 18,44 26,44 37,{42 - t}", "Yyyo yoor yror")
    c.pose(down=t)
    c.limb("38,20,3 42,16,2.4 45,19,1.6", "cdef")
    c.blob("32,23 37,18 42,21 44,27 47,32! 45,36 39,36 33,31", "4567")
    c.stamp(38, 24, "00.... .0000. .0YY70 ..0o0.")
    c.stamp(41, 31, "...00 ....0 0000.")
    c.limb("37,20,3.2 32,15,3.4 26,19,2.9 26,26,2.4 31,29,2 35,26,1.5 32,23,.8", "cdef7")
    c.crease("36,15 34,20|31,12 31,17|25,16 29,19|23,23 28,23|26,29 28,25|31,28 31,31")
    c.pose()
    c.dots(f"{2 + t},{35 - t} {30 - 2 * t},{5 - t}", "Yo or", glowing=True)


PAINTERS = (star_moth, frost_lens, comet_hound, moon_siren, aurora_hare, orrery_tortoise, meteor_ram)
