"""What lies on the ground and can change: paper, thorns, ice, ash, and the way through a secret wall.

A picture that joins its neighbours is named by a number, with a bit for each of `SIDES` that has an edge.
"""

import math
from random import Random

import numpy as np
from PIL import Image, ImageDraw

from assets.art.palette import PALETTE
from assets.art.pixels import save_sheet
from assets.art.sheets.tilesets.canvas import SIDES, SIZE, Canvas, points

VARIANTS = 4
_TALL = 22
_SCORCHED = {
    "7": "e",
    "f": "d",
    "e": "c",
    "d": "b",
    "c": "a",
    "4": "a",
    "G": "c",
    "h": "b",
    "g": "a",
    "H": "d",
}
_ICE_MARKS = (
    "...... .......7 ......7 .....7..7 ....7..7 ......7",
    "..M ...M ...MM7 .....M...M .....7MMM ....M",
    ". . . . . .........7 ........7 .......7",
    ".7 777 .7 . . ......MM ........M7",
)


def build() -> None:
    save_sheet("cover", pictures(), width=192)


def pictures() -> dict[str, Image.Image]:
    covers = {}
    for variant in range(VARIANTS):
        for name, draw in (("paper", _paper), ("thorns", _thorns)):
            covers[f"{name}/{variant}"] = draw(Random(variant))
            covers[f"burning_{name}/{variant}"] = _scorched(covers[f"{name}/{variant}"])
        covers[f"ash/{variant}"] = _ash(Random(variant))
        covers[f"ice_mark/{variant}"] = Canvas().centre(_ICE_MARKS[variant]).picture()
    for edges in range(2 ** len(SIDES)):
        sides = [side for place, side in enumerate(SIDES) if edges >> place & 1]
        covers[f"ice/{edges}"] = _ice(sides).picture()
        covers[f"way/{edges}"] = _way(sides).picture()
    ice = Image.alpha_composite(covers["ice/15"], covers["ice_mark/0"])
    lone = {"paper": covers["paper/0"], "thorns": covers["thorns/0"], "ice": ice}
    return {f"cover/{name}": picture for name, picture in covers.items()} | {
        f"tile/{name}": picture for name, picture in lone.items()
    }


def _paper(random: Random) -> Image.Image:
    """Two tall stacks of pages behind, and a lower one in front."""
    picture = Image.new("RGBA", (SIZE, _TALL))
    ImageDraw.Draw(picture).rectangle((0, 8, SIZE - 1, _TALL - 1), PALETTE["a"])
    tops = random.sample((0, 3), 2)
    for left, top, width, foot in (
        (0, tops[0], 9, 19),
        (7, tops[1], 9, 20),
        (random.choice((1, 3, 5)), random.choice((10, 11)), 10, _TALL - 1),
    ):
        _stack(picture, random, left, top, width, foot)
    return picture


def _stack(picture: Image.Image, random: Random, left: int, top: int, width: int, foot: int) -> None:
    pen, right = ImageDraw.Draw(picture), left + width - 1
    pen.rectangle((left, top, right, foot), PALETTE["f"], PALETTE["b"])
    pen.rectangle((left + 1, top + 1, right - 1, top + 5), PALETTE["7"])
    for y in (top + 2, top + 4):
        pen.line((left + 2, y, right - random.randint(2, 4), y), PALETTE["4"])
    for y in range(top + 6, foot):
        # Sheets stick out of the stack, and shade those below.
        shift = random.choice((-1, 0, 1))
        shade = "f7"[random.random() < 0.4] if (y - top) % 2 else "de"[random.random() < 0.6]
        pen.line(
            (left + 1 + min(0, shift) * ((y - top) % 2), y, right - 1 + max(0, shift) * ((y - top) % 2), y),
            PALETTE[shade],
        )
        pen.point((right - 1, y), PALETTE["e" if (y - top) % 2 else "d"])


def _thorns(random: Random) -> Image.Image:
    """Arching briars. The floor shows between them, since they do not block sight."""
    picture = (
        Canvas()
        .centre("..aaaaaaaaaaaa " + "aaaaaaaaaaaaaaaa " * 7 + ".aaaaaaaaaaaaaa", bottom=15)
        .picture(215)
    )
    arches = ((5, 6, 4.2), (11, 7, 4.0), (4, 11, 3.2), (10, 11, 3.6))
    for middle, y, radius in arches:
        canvas, start = Canvas(), random.uniform(0.25, 0.45)
        x = middle + random.uniform(-0.6, 0.6)
        for step in range(48):
            turn = math.tau * (start + step / 56)
            dx, dy = math.cos(turn), math.sin(turn)
            canvas[round(x + radius * dx), round(y + radius * dy)] = "G" if dx + dy < 0.3 else "h"
        canvas.outline()
        for step in range(4):
            turn = math.tau * (start + 0.1 + step / 4.6)
            for reach, code in ((1, "H"), (2, "f")):
                canvas[
                    round(x + (radius + reach) * math.cos(turn)), round(y + (radius + reach) * math.sin(turn))
                ] = code
        picture.alpha_composite(canvas.picture())
    picture.alpha_composite(Canvas().stamp("pr rq", random.randint(3, 11), random.randint(5, 11)).picture())
    return picture


def _scorched(picture: Image.Image) -> Image.Image:
    fresh, pixels = np.asarray(picture), np.array(picture)
    for colour, code in _SCORCHED.items():
        pixels[(fresh == PALETTE[colour]).all(axis=2)] = PALETTE[code]
    return Image.fromarray(pixels)


def _ash(random: Random) -> Image.Image:
    soot, flakes = Canvas(), Canvas()
    for x, y in points():
        if math.hypot(x - 7.5, y - 7.5) < random.uniform(6, 9):
            soot[x, y] = "0"
    for flake in ("54 .3", "4", "43", ".5 443", "3", "5", "33"):
        flakes.stamp(flake, random.randint(2, 12), random.randint(2, 12))
    return Image.alpha_composite(soot.picture(120), flakes.picture())


def _inward(x: int, y: int, side: tuple[int, int]) -> tuple[int, int]:
    """How far a pixel lies from that side of its tile, and how far along it."""
    across, along = (x, y) if side[0] else (y, x)
    return (SIZE - 1 - across if sum(side) > 0 else across), along


def _ice(edges: list[tuple[int, int]]) -> Canvas:
    """A slab with a ragged white rim, whose thickness shows to the south."""
    canvas = Canvas()
    for x, y in points():
        canvas[x, y] = "M" if (x + y) % 16 == 3 and x % 4 else "I"
        depths = {}
        for side in edges:
            depth, along = _inward(x, y, side)
            depths[side] = depth - int("0011000110000100"[along]) - 2 * (side == (0, 1))
        if depths:
            cornered = sum(depth <= 1 for depth in depths.values()) > 1
            side = min(depths, key=depths.__getitem__)
            depth = depths[side] - cornered
            if depth == 0:
                canvas[x, y] = "7"
            elif depth < 0:
                canvas[x, y] = "nmM"[depth] if side == (0, 1) and depth >= -3 else "."
    return canvas


def _way(walls: list[tuple[int, int]]) -> Canvas:
    """Trodden earth between broken edges of wall. The wall to the north shows its face."""
    canvas = Canvas("c").stamp("dd", 6, 6).stamp("ddd", 7, 12).stamp("b", 5, 13).stamp("bb", 9, 10)
    for x, y in points():
        for side in walls:
            depth, along = _inward(x, y, side)
            depth -= int("1100111000110011"[along])
            if side == (0, -1) and 0 <= depth < 5:
                canvas[x, y] = "032ab"[depth]
            elif depth <= 1:
                canvas[x, y] = "." if depth < 0 else "0b"[depth]
    return canvas.stamp("65 32", 4, 9).stamp("5 2", 11, 7)
