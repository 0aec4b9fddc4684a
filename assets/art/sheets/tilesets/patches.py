"""Terrain that lies in the floor and joins its neighbours: water, pits, inlay and the special grounds."""

from functools import cache
from math import hypot, inf, sin, tau

from assets.art.sheets.tilesets import layout
from assets.art.sheets.tilesets.canvas import INK, SIZE, Canvas, points
from assets.art.sheets.tilesets.floors import Tones
from assets.art.sheets.tilesets.regions import Materials

_KERB = 2
# The paving's tones on each ground, and a sign that tells it apart without colour.
_GROUNDS = {
    "hot_ground": (Tones(*"rqo"), "..o .oo .oyo oyYo .oyo"),
    "cold_ground": (Tones(*"MI7"), "..M M.7.M .777 M.7.M ..M"),
    "bright_ground": (Tones(*"ef7"), "..7 ..7 77Y77 ..7 ..7"),
    "dark_ground": (Tones(*"1uv"), ".vv v v v...v .vvv"),
}
_COLD_STONE = Tones(*"345"), "..I I.I.I .III I.I.I ..I"
# (x, y, phase) of each ripple, in the usual tile and in the second centre.
_RIPPLES = (((2, 3, 0), (9, 11, 2)), ((8, 2, 1), (3, 9, 3), (11, 13, 0)))
_RIPPLE_FRAMES = ("..ll", ".llll l....d", "l.ff.l .d..d", "d....l")
_BUBBLE_FRAMES = (". ..l", ". .lfl .ddd", ".lll lf.ll .ddd", "f...f . .d.d")


@cache
def depth(mask: int, x: int, y: int, radius: int = 0) -> float:
    """How far a pixel's centre lies inside the patch, whose outer corners are rounded by `radius`."""
    gaps_x = {-1: x + 0.5, 0: 0.0, 1: SIZE - x - 0.5}
    gaps_y = {-1: max(0.0, y + 0.5), 0: 0.0, 1: SIZE - y - 0.5}
    nearest = inf
    for dx, dy in layout.NEIGHBOURS:
        if layout.has(mask, dx, dy):
            continue
        across, down = gaps_x[dx], gaps_y[dy]
        nearest = min(nearest, hypot(across, down))
        outer_corner = dx and dy and not layout.has(mask, dx, 0) and not layout.has(mask, 0, dy)
        if outer_corner and max(across, down) < radius:
            nearest = min(nearest, radius - hypot(radius - across, radius - down))
    return nearest


def water(materials: Materials, mask: int, frame: int, *, second: bool = False) -> Canvas:
    deep, body, light = materials.liquid
    canvas = Canvas(body)
    if materials.swell:
        for x, y in points():
            swell = sin(tau * (y / 8 + frame / layout.WATER_FRAMES) + 2 * sin(tau * x / SIZE))
            if swell + 0.5 * sin(tau * (x + y) / SIZE) > 1:
                canvas[x, y] = light
    frames = _BUBBLE_FRAMES if materials.molten else _RIPPLE_FRAMES
    colours = str.maketrans("dlf", (deep if materials.molten else light) + light + materials.foam)
    for x, y, phase in _RIPPLES[second]:
        canvas.stamp(frames[(frame + phase) % len(frames)].translate(colours), x - 1, y)
    for x, y in points():
        drop, inside = _drop(mask, x, y, 5), depth(mask, x, y, 5)
        laps = (x + y + frame * 2) % 8 < 5
        if drop in (1, 2):
            canvas[x, y] = materials.bank.body if drop == 1 and x % 4 else materials.bank.dark
        elif drop or inside < _KERB + 1:
            canvas[x, y] = deep
        elif inside < _KERB + 2 and laps:
            canvas[x, y] = materials.foam
    return _kerb(canvas, materials, mask, 5)


def pit(materials: Materials, mask: int, *, second: bool = False) -> Canvas:
    canvas = Canvas(INK)
    if materials.open_sky:
        canvas.stamp(".m m7m .m" if second else "5", 9, 9).stamp("n", 3, 13).stamp(
            "Y" if second else "3", 4, 3
        )
    if materials.ruled_void:
        canvas.box(0, 15, SIZE, 1, "1").box(15, 0, 1, SIZE, "1").box(15, 15, 1, 1, "v" if second else "u")
    dark, body, _ = materials.bank
    for x, y in points():
        drop = _drop(mask, x, y, 3, 8)
        if 0 < drop <= 3:
            canvas[x, y] = body if x % 8 != 2 else dark
        elif drop and (drop <= 6 or (x + y) % 2):
            canvas[x, y] = dark if x % 8 != 6 and drop != 4 else INK
    return _kerb(canvas, materials, mask, 3)


def _drop(mask: int, x: int, y: int, radius: int, most: int = 4) -> int:
    """How many rows below the far kerb a pixel is, or 0. The bank there faces the viewer."""
    rows = range(1, min(most, y) + 1)
    return next((up for up in rows if depth(mask, x, y - up, radius) < _KERB), 0)


def _kerb(canvas: Canvas, materials: Materials, mask: int, radius: int) -> Canvas:
    floor = materials.paving(materials.floor, 0)
    for x, y in points():
        inside = depth(mask, x, y, radius)
        if inside < 0:
            canvas[x, y] = floor[x, y]
        elif inside < _KERB:
            lit = inside >= 1 and x % 8 != 3 and y % 8 != 3
            canvas[x, y] = materials.bank.light if lit else materials.bank.body
    return canvas


def inlay(materials: Materials, mask: int, *, second: bool = False) -> Canvas:
    weave = materials.grids["inlay"]
    canvas = Canvas()
    for top in range(0, SIZE, len(weave.split())):
        for left in range(0, SIZE, len(weave.split()[0])):
            canvas.stamp(weave, left, top)
    if second:
        canvas.centre(materials.grids["inlay motif"])
    for x, y in points():
        inside = depth(mask, x, y)
        if inside < len(materials.inlay_border):
            canvas[x, y] = materials.inlay_border[int(inside)]
    return canvas


def ground(materials: Materials, name: str, mask: int, *, second: bool = False) -> Canvas:
    tones, sign = _GROUNDS[name]
    if name == "cold_ground" and not materials.frosted:
        tones, sign = _COLD_STONE
    canvas = materials.paving(tones, int(second)).stamp(sign, *((8, 3) if second else (5, 6)))
    floor = materials.paving(materials.floor, 0)
    for x, y in points():
        inside = depth(mask, x, y, 6) + 0.6 * sin(tau * (x + y) / 8)
        if inside < 0.8 or (inside < 2.2 and (x + y) % 2):
            canvas[x, y] = floor[x, y]
    return canvas
