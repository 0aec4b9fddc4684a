"""The tiles that a map's gids stand for, and where its objects lie."""

import math
import re

from pytiled_parser import OrderedPair, Size, Tile, TiledMap, Tileset
from pytiled_parser.tiled_object import Polygon, Polyline, TiledObject
from pytiled_parser.tiled_object import Tile as TileObject

from integer_spell.content.tiled.problems import quoted

FLIPPED_HORIZONTALLY, FLIPPED_VERTICALLY, FLIPPED_DIAGONALLY = 0x80000000, 0x40000000, 0x20000000
FLIPS = FLIPPED_HORIZONTALLY | FLIPPED_VERTICALLY | FLIPPED_DIAGONALLY
ID_BITS = 0x0FFFFFFF


def saved_by(tiled_map: TiledMap) -> tuple[int, ...]:
    """The version of Tiled, such as (1, 8). Empty if the map does not say."""
    return tuple(map(int, re.findall(r"[0-9]{1,4}", tiled_map.tiled_version)[:2]))


def tileset_of(tiled_map: TiledMap, gid: int) -> Tileset:
    return tiled_map.tilesets[max(first for first in tiled_map.tilesets if first <= gid & ID_BITS)]


def tile_of(tiled_map: TiledMap, gid: int) -> Tile:
    tileset = tileset_of(tiled_map, gid)
    tile_id = (gid & ID_BITS) - tileset.firstgid
    return (tileset.tiles or {}).get(tile_id) or Tile(id=tile_id)


def size_of_tile(tiled_map: TiledMap, gid: int) -> Size:
    tileset, tile = tileset_of(tiled_map, gid), tile_of(tiled_map, gid)
    return Size(
        tile.width or tile.image_width or tileset.tile_width or 1,
        tile.height or tile.image_height or tileset.tile_height or 1,
    )


def tile_named(tiled_map: TiledMap, gid: int) -> str:
    return f"tile {tile_of(tiled_map, gid).id} of the tileset {quoted(tileset_of(tiled_map, gid).name)}"


def outline_of(placed: TiledObject, tiled_map: TiledMap) -> list[OrderedPair]:
    """In map pixels: a path's points, or the corners from the bottom left."""
    if isinstance(placed, Polygon | Polyline):
        points: list[tuple[float, float]] = list(placed.points)
    else:
        x, y = _top_left(placed, tiled_map) if isinstance(placed, TileObject) else (0, 0)
        width, height = placed.size
        points = [(x, y + height), (x, y), (x + width, y), (x + width, y + height)]
    left, top = placed.coordinates
    cos, sin = math.cos(math.radians(placed.rotation)), math.sin(math.radians(placed.rotation))
    # Rounding keeps right angles exact.
    return [
        OrderedPair(round(left + x * cos - y * sin, 6), round(top + x * sin + y * cos, 6)) for x, y in points
    ]


def box_of(placed: TiledObject, tiled_map: TiledMap) -> tuple[float, float, float, float]:
    xs, ys = zip(*outline_of(placed, tiled_map), strict=True)
    return min(xs), min(ys), max(xs), max(ys)


def _top_left(placed: TileObject, tiled_map: TiledMap) -> tuple[float, float]:
    """From its position. Arcade ignores alignment and tile offsets."""
    tileset, own = tileset_of(tiled_map, placed.gid), size_of_tile(tiled_map, placed.gid)
    anchor = (tileset.alignment or "unspecified").replace("unspecified", "bottomleft")
    across = 0 if "left" in anchor else 1 if "right" in anchor else 0.5
    down = 0 if "top" in anchor else 1 if "bottom" in anchor else 0.5
    dx, dy = tileset.tile_offset or (0, 0)
    return (dx / own.width - across) * placed.size.width, (dy / own.height - down) * placed.size.height
