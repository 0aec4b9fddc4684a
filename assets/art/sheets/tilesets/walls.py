"""Walls seen from the south: a dark top inside a rim of coping, over a face where the south is open."""

from math import hypot

from PIL import Image

from assets.art.palette import PALETTE
from assets.art.sheets.tilesets import layout
from assets.art.sheets.tilesets.canvas import INK, SIZE, Canvas, points
from assets.art.sheets.tilesets.regions import Materials

FACE_TOP = 5
_SHADOW_OPACITY = 85
_SHADOW_DEPTH, _SHADOW_WIDTH = 4, 3
_LAMPLIGHT = ((8, 84), (13, 54), (18, 26))  # (reach, opacity)


def wall(materials: Materials, mask: int, *, second: bool = False) -> Canvas:
    canvas = Canvas(materials.wall_top)
    if second:
        canvas.stamp("###.## . ..###".replace("#", "1" if materials.wall_top == INK else INK), 5, 6)
    if not layout.has(mask, 0, 1):
        canvas.stamp(materials.grids["face"], 0, FACE_TOP)
        for dx, x in ((-1, 0), (1, SIZE - 1)):
            if not layout.has(mask, dx, 0):
                canvas.box(x, 0, 1, SIZE, INK)
    dark, body, light = materials.coping
    for x, y in points():
        if not _is_top(mask, x, y):
            continue
        inset = next((reach for reach in range(1, 6) if not _top_all_round(mask, x, y, reach)), None)
        at_joint = x % 8 == 3 or y % 8 == 7
        if inset == 1:
            canvas[x, y] = INK
        elif inset == 2:
            canvas[x, y] = body if at_joint else light
        elif inset in (3, 4):
            canvas[x, y] = dark if at_joint else body
        elif inset == 5:
            canvas[x, y] = dark
    return canvas


def _is_top(mask: int, x: int, y: int) -> bool:
    dx, dy = x // SIZE, y // SIZE
    return layout.has(mask, dx, dy) and (dy != 0 or y < FACE_TOP or layout.has(mask, dx, 1))


def _top_all_round(mask: int, x: int, y: int, reach: int) -> bool:
    return all(_is_top(mask, x + dx * reach, y + dy * reach) for dx, dy in layout.NEIGHBOURS)


def shadows(materials: Materials) -> dict[int, Image.Image]:
    north, west = (0, 0, SIZE, _SHADOW_DEPTH), (0, 0, _SHADOW_WIDTH, SIZE)
    shapes = {
        layout.SHADOW_NORTH: [north],
        layout.SHADOW_WEST: [west],
        layout.SHADOW_BOTH: [north, west],
        layout.SHADOW_CORNER: [(0, 0, _SHADOW_WIDTH, _SHADOW_DEPTH)],
        layout.SHADOW_WEST_START: [(x, x + 1, 1, SIZE) for x in range(_SHADOW_WIDTH)],
    }
    tiles = {}
    for tile, boxes in shapes.items():
        canvas = Canvas()
        for box in boxes:
            canvas.box(*box, INK)
        tiles[tile] = canvas.picture(_SHADOW_OPACITY)
    for column, tile in enumerate(layout.LAMPLIGHT, -1):
        tiles[tile] = tiles[layout.SHADOW_NORTH].copy()
        for x, y in points():
            distance = hypot(column * SIZE + x - 7.5, 1.25 * (y + 1))
            if opacity := next((opacity for reach, opacity in _LAMPLIGHT if distance < reach), 0):
                lit = opacity if y >= _SHADOW_DEPTH else opacity - 14
                tiles[tile].putpixel((x, y), (*PALETTE[materials.lamplight][:3], lit))
    return tiles
