"""The observatory's monsters. Each function paints idle frame `t`, 0 or 1."""

from assets.art.sheets.monsters import shading as m
from assets.art.sheets.monsters.canvas import Canvas
from assets.art.sheets.monsters.parts import plumes, twinkle

_MOONLIT = "45I7"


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
    for colour, trim in (("m", 0), ("M", 1.3), ("I", 2.6)):
        tip = f"{4 + 4 * t},{3 + trim * 2},.6"
        c.limb(
            f"11,27,{3 - trim / 2} {6 + t},19,{4.4 - trim} {8 - t},11,{3.2 - trim} {tip}",
            colour,
        )
    c.limb("16,31,3 18,38,1.7 15,41,1.3 18,46,1.4", m.CLOTH_BLUE)
    c.limb("32,32,2.6 37,39,1.6 40,46,1.5", m.CLOTH_BLUE)
    c.pose(down=t)
    c.blob("8,29 13,24 22,24 31,19 36,26 32,36 24,35 17,32 11,34", "nmMI", furry=True)
    c.pose()
    c.limb("12,30,4 11,36,2.6 6,40,1.4 6,45,1.4 8,46,1.3", "nmMI")
    c.limb("28,31,3.4 27,38,1.9 30,45,1.5 32,46,1.3", "nmMI")
    c.dots("7,46 31,46 39,46", "I7")
    c.dots("12,29 18,27 21,30", "7")
    c.pose(down=t)
    c.blob(
        f"35,14 28,10 {20 - t},{8 + t}! 24,14! {15 + t},{14 - t}! 21,19! {16 - t},22! "
        "24,25! 23,29! 29,28! 33,33! 37,25",
        "MI77",
        furry=True,
    )
    c.plate("33,15 35,7 38,15", "nmMI")
    c.plate("35,21 45,21 42,27 35,25", "q")
    c.limb(f"34,24,2 38,{26 + t},1.4 43,{27 + t},1", "nmMI")
    c.blob("29,19 29,8! 34,14! 38,15 41,18 47,19! 45,22! 37,23 32,25", "nmMI")
    c.stamp(34, 16, "000.. 0YY00 .0Y70 ..00.")
    c.stamp(45, 19, "00")
    c.stamp(38, 23, "7.7.77 .....7")
    twinkle(c, f"14,{5 + 2 * t} 1,{28 - t}", "y")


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
    for turn, root in ((22 + 5 * t, 2), (-4 * t, 0)):
        c.pose(right=root, down=t, turn=turn, about="31,21")
        c.blob("31,22! 22,17 15,10 12,4! 21,6 29,13", _MOONLIT)
        c.patch("9,2 23,3 22,12 17,17", "hGH7")
        c.patch("8,1 18,2 18,8 14,12", "uvVp")
        c.line("20,10 25,14 28,18", "p")
    c.pose()
    for colour, y in (("V", 24), ("M", 26), ("H", 28)):
        c.line(f"1,{y - 4 + 2 * t} 5,{y - 2 - 2 * t} 9,{y} 15,{y + 3}", colour)
        c.line(f"2,{y - 3 + 2 * t} 5,{y - 1 - 2 * t} 9,{y + 1} 15,{y + 4}", colour)
    plumes(c, "11,39", "4,35 3,39 5,43", 2.2, m.SNOW)
    c.limb("33,36,2 36,42,1.3 38,45.5,1.4", "3456")
    c.blob(f"9,39 13,{29 + t} 23,{27 + t} 31,24 36,31 31,41 18,45", _MOONLIT, furry=True)
    c.blob("11,38 16,33 23,36 23,43 14,44", _MOONLIT, furry=True)
    c.limb("14,45,1.8 24,45.3,1.7", m.SNOW)
    c.limb("29,36,2.4 30,42,1.4 32,45.5,1.5", _MOONLIT, joined=True)
    c.stamp(15, 36, "..V.. .VMH. ..M..")
    c.pose(down=t)
    c.blob("27,25 30,19 37,18 42,23 44,27 39,31 31,31 26,30! 28,28!", _MOONLIT)
    c.stamp(34, 22, ".111 171v 11vV .11.")
    c.stamp(40, 25, "..pp ...r .44. .7..")
    c.stamp(32, 27, "PP")
    twinkle(c, f"41,{10 + 3 * t} 42,{36 - t}", "G")


PAINTERS = (star_moth, frost_lens, comet_hound, moon_siren, aurora_hare)
