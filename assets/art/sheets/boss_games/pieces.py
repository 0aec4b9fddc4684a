"""The cards, dial, halos, chambers and mirror. The game places each by its centre."""

from collections.abc import Callable
from functools import partial

from PIL import Image

from assets.art.sheets.monsters import shading as m
from assets.art.sheets.monsters.canvas import Canvas
from assets.art.sheets.monsters.shapes import around

Paint = Callable[[Canvas], None]

# Every piece is painted round the middle of one canvas, and then trimmed evenly.
_SIZE = 56
_MIDDLE = _SIZE // 2
_CHAMBER_WIDTHS = range(20, 45, 4)
_EYE_RADII = (3, 4, 6, 9)


def _centre(c: Canvas, turn: float = 0) -> None:
    c.pose(right=_MIDDLE, down=_MIDDLE, turn=turn)


def _box(left: float, top: float, right: float, bottom: float) -> str:
    return f"{left},{top} {right},{top} {right},{bottom} {left},{bottom}"


def _lozenge(across: float, down: float) -> str:
    """Squarer than an ellipse, so that it holds a row of digits."""
    x, y = across * 0.76, down * 0.76
    return f"0,{-down} {x},{-y} {across},0 {x},{y} 0,{down} {-x},{y} {-across},0 {-x},{-y}"


def _cabinet(c: Canvas) -> None:
    c.plate(_box(-25, -6, 25, 6), m.LEATHER)
    for x in (-16, 0, 16):
        c.plate(_box(x - 7, -4, x + 7, 4), m.TAN)
        c.stamp(x - 3, -2, "YYYYYy Yaaaac .yyyc.")


def _card(c: Canvas) -> None:
    c.plate("-6,-9 0,-9 1,-7 6,-7 6,9 -6,9", "ef77")
    c.line("-6,-5 5,-5", "r")


def _no_card(c: Canvas) -> None:
    c.plate(_box(-6, -7, 6, 9), "1")
    c.dots("-5,-6 -1,-6 3,-6", "44")
    c.dots("-5,-6 4,-6 -5,-2 4,-2 -5,2 4,2 -5,6 4,6", "4 4")


def _loose_card(c: Canvas, turn: int) -> None:
    _centre(c, turn)
    c.plate(_box(-4, -5, 4, 5), "ef77")
    c.line("-3,-3 2,-3", "r")
    c.line("-3,0 2,0|-3,2 1,2", "d")


def _dial(c: Canvas, is_open: bool) -> None:
    if is_open:
        rays = around(0, 0, 25, 25, 24)
        rays[1::2] *= 0.72
        c.plate(rays, "Y")
    c.ball(0, 0, 19, 19, m.BRASS)
    c.ball(0, 0, 16.4, 16.4, "b")
    c.ball(0, 0, 15.4, 15.4, "7")
    for hour, (x, y) in enumerate(around(-1, -1, 13, 13, 12, -90)):
        c.stamp(x, y, "dd dd" if hour % 3 else "aa aa")
    # The bell that it strikes at twelve.
    c.stamp(-4, -22, "...00... ..0Yy0.. .0Y7yc0. .0YYyc0. 0YYyycc0 00000000")


def _mark(c: Canvas, hour: int) -> None:
    _centre(c, 30 * hour)
    c.plate("0,-2 -3.8,-14.8 0,-15.4 3.8,-14.8", "P")
    c.plate("0,-9.5 -5,-20.5 5,-20.5", "q")
    c.plate("0,-12 -3.4,-19.5 3.4,-19.5", "r")


def _hand(c: Canvas, hour: int) -> None:
    _centre(c, 30 * hour)
    c.plate("-1,4 -1.1,-6 -3,-6 0,-14 3,-6 1.1,-6 1,4", "n")
    _centre(c)
    c.ball(0, 0, 2.6, 2.6, "n")
    c.stamp(-1, -1, "YY yy")


def _tag(c: Canvas, material: str, sign: str) -> None:
    c.plate(_box(-13, -6, 13, 6), material)
    c.plate(_box(-12, -5, 12, 5), "7")
    c.stamp(-11, -4, sign)


def _halo(c: Canvas, t: int) -> None:
    rays = around(0, 0, 14.4, 14.4, 16, 22.5 * t)
    rays[1::2] *= 0.66
    c.plate(rays, "o")
    c.ball(0, 0, 10, 10, "1")
    c.ring(0, 0, 11.4, 11.4, 2.4, "yYY77")


def _broken_halo(c: Canvas, t: int) -> None:
    for turn in (20, 140, 260):
        _centre(c, turn + 10 * t)
        c.limb("-6,-5,1.3 0,-8,1.7 6,-5,1.3", "2334")


def _chamber(c: Canvas, width: int) -> None:
    """Its ends curve the same way, as the walls inside a nautilus do."""
    for inset, material in ((0, "def77"), (1.5, "a")):
        x, y = width / 2 - inset, 7.2 - inset
        top, bottom = f"{5 - x},{-y} 0,{-y - 1} {x},{-y}!", f"{x},{y}! 0,{y + 1} {5 - x},{y}"
        c.blob(f"{top} {x - 1.6},0 {bottom} {-x},0", material)


def _plus(c: Canvas) -> None:
    c.stamp(-3, -3, "..YY.. ..YY.. YYYYYY yyYYyy ..Yy.. ..yy..")


def _breach(c: Canvas) -> None:
    """A split across the whole shell, with shining edges."""
    upper, lower = "-19,-5 -12,-2 -5,-7 3,-2 11,-7 18,-4", "18,1 11,0 3,6 -5,1 -12,5 -19,1"
    c.plate(f"-26,1 {upper} 26,-7 {lower}", "Y")
    c.plate("-19,-3 -12,0 -5,-5 3,0 11,-5 20,-2.5 11,-2 3,4 -5,-1 -12,3 -22,-1", "0")


def _mirror(c: Canvas, cracked: bool) -> None:
    c.limb("0,12,1.8 0,18,1.3 0,24,1.6", m.BRASS)
    c.ball(0, 15, 3, 2, m.BRASS)
    for x, y in ((-12, -10), (12, -10), (-12, 10), (12, 10), (-4, -12), (4, -12)):
        c.ball(x, y, 2.6, 2.4, m.BRASS)
    c.blob(_lozenge(15.4, 13), m.BRASS)
    c.blob(_lozenge(14.2, 11.4), "b")
    c.blob(_lozenge(13.6, 10.6), "3" if cracked else "I")
    c.stamp(-2, -14, ".rr. rpor .qq.")
    if cracked:
        c.plate("-4,-3 2,-5 6,-1 3,5 -3,3", "0")
        c.line("-4,-3 -8,-4! -10,-7|2,-5 3,-9|6,-1 9,-3! 12,-2|3,5 8,7|-3,3 -5,8|-4,0 -9,2! -12,1", "7")
    else:
        c.line("-11,-5 -7,-9|-7,-7 -6,-8|7,8 10,5", "7")
    # His fingers, closed round the handle.
    c.stamp(-2, 18, "7776 5554 7766 5554")


def _padlock(c: Canvas) -> None:
    c.limb("-1,1,1.5 -1,-6,1.5 1,-9,1.5 5,-9,1.5 7,-6,1.5 7,-4,1.5", m.SNOW)
    c.blob("-11,-1! 3,-1! 3,7 0,10 -8,10 -11,7", m.BRASS)
    c.stamp(-6, 1, ".00. 0000 0000 .00. .00. .00.")


def _stars(c: Canvas, t: int) -> None:
    star = "....7.... ...777... 77777777Y .777777Y. ..7777Y.. .777.77Y. .7Y...YY."
    c.ring(0, 0, 19, 4.6, 1.3, "M")
    for x, y in around(-4.5, -3.5, 17, 2.6, 3, 30 + 60 * t):
        c.inlay(x, y, star.replace("Y", "y").replace("7", "Y"))


def _dizzy_eye(c: Canvas, radius: float, t: int) -> None:
    c.ball(0, 0, radius, radius, "7")
    count = round(radius / 3.1 * 8)
    turns = around(0, 0, 1, 1, 8, 180 * t)
    spiral = (turns[step % 8] * (radius - 1.2) * step / count - 0.5 for step in range(count + 1))
    c.line(" ".join(f"{x},{y}" for x, y in spiral), "a")


def _piece(paint: Paint, outlined: bool = True) -> Image.Image:
    canvas = Canvas(_SIZE)
    _centre(canvas)
    paint(canvas)
    picture = canvas.picture(outlined)
    left, top, right, bottom = (abs(edge - _MIDDLE) for edge in picture.getbbox() or (0, 0, 0, 0))
    across, down = max(left, right), max(top, bottom)
    return picture.crop((_MIDDLE - across, _MIDDLE - down, _MIDDLE + across, _MIDDLE + down))


def pictures() -> dict[str, Image.Image]:
    arrow = "..nn.. .nnnn. nnnnnn ..nn.. ..nn.. ..nn.. ..nn.. ..nn.."
    wedge = "...... rrrrrq rrrrrq .rrrq. .rrrq. ..rq.. ..rq.."
    outlined: dict[str, Paint] = {
        "cabinet": _cabinet,
        "card": _card,
        "no_card": _no_card,
        "dial": partial(_dial, is_open=False),
        "open_dial": partial(_dial, is_open=True),
        "hand_tag": partial(_tag, material="1nmM", sign=arrow),
        "mark_tag": partial(_tag, material=m.CLOTH_RED, sign=wedge),
        "plus": _plus,
        "breach": _breach,
        "mirror": partial(_mirror, cracked=False),
        "cracked_mirror": partial(_mirror, cracked=True),
        "padlock": _padlock,
    }
    outlined |= {f"chamber/{width}": partial(_chamber, width=width) for width in _CHAMBER_WIDTHS}
    for t in (0, 1):
        outlined[f"loose_card/{t}"] = partial(_loose_card, turn=(25, -20)[t])
        outlined[f"halo/{t}"] = partial(_halo, t=t)
        outlined[f"broken_halo/{t}"] = partial(_broken_halo, t=t)
        outlined[f"stars/{t}"] = partial(_stars, t=t)
        outlined |= {f"dizzy_eye/{r}/{t}": partial(_dizzy_eye, radius=r + 0.2, t=t) for r in _EYE_RADII}
    made = {name: _piece(paint) for name, paint in outlined.items()}
    for hour in range(12):
        made[f"hand/{hour}"] = _piece(partial(_hand, hour=hour), outlined=False)
        made[f"mark/{hour}"] = _piece(partial(_mark, hour=hour), outlined=False)
    return {f"game/{name}": picture for name, picture in made.items()}
