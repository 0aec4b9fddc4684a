"""A floor's looks, in a form that pytiled-parser and arcade read correctly.

That form is a finite map with no groups, uniquely named layers and one tileset, whose tiles are
the floor's `pictures`. An image layer becomes a tile object, and so does each tile of a layer
that is painted past the floor's edge, since those tiles may still reach over it.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import pytiled_parser
from pytiled_parser.parsers.json import layer as layer_parser
from pytiled_parser.parsers.json import tileset as tileset_parser

from integer_spell.content.tiled.layers import Layer, Look
from integer_spell.content.tiled.objects import MapObject, Xy
from integer_spell.content.tiled.pictures import Picture, Pictures, nearest_pixel
from integer_spell.content.tiled.problems import Report
from integer_spell.content.tiled.schema import Json
from integer_spell.content.tiled.things import THING_CLASSES, class_of
from integer_spell.content.tiled.tidy import TidyMap
from integer_spell.content.tiled.tilesets import Tile
from integer_spell.content.tiled.variants import Within
from integer_spell.rules.state.plan import SIZE


@dataclass(frozen=True)
class Artwork:
    tiled_map: pytiled_parser.TiledMap
    # Indexed by tile id.
    pictures: list[Picture]
    # By layer name.
    looks: dict[str, Look]
    mirrored: bool


def make_artwork(
    tidy: TidyMap,
    report: Report,
    shown: set[Within | None] | None,
    mirrored: bool,
    *,
    tiletypes: bool = False,
    things: bool = False,
) -> Artwork:
    """By default what play shows: no tile types, and no tile objects that the game draws itself."""
    pictures = Pictures(tidy)
    layers, looks = [], {}
    for number, layer in enumerate(tidy.layers):
        if not layer.look.visible or (layer.is_tiletype and not tiletypes):
            continue
        if layer.look.put_away if shown is None else layer.look.within not in shown:
            continue
        here = report.at(layer=layer.label)
        with here.catching():
            name = f"{number} {layer.name}"
            entry: Any = {"name": name, "opacity": 1, "visible": True} | _contents(
                layer, pictures, things, here
            )
            layers.append(layer_parser.parse(entry, "utf-8"))
            looks[name] = layer.look
    tiled_map = pytiled_parser.TiledMap(
        map_file=tidy.file,
        infinite=False,
        layers=layers,
        map_size=pytiled_parser.Size(SIZE, SIZE),
        next_layer_id=None,
        next_object_id=0,
        orientation="orthogonal",
        render_order=tidy.render_order,
        tiled_version="",
        tile_size=pytiled_parser.Size(tidy.tile_size, tidy.tile_size),
        tilesets={1: _tileset(len(pictures.all), tidy.tile_size)},
        version="1.8",
    )
    return Artwork(tiled_map, pictures.all, looks, mirrored)


def check_pictures(tidy: TidyMap, report: Report) -> None:
    """Report whatever could not be drawn, on hidden layers too."""
    pictures = Pictures(tidy)
    for layer in tidy.layers:
        here = report.at(layer=layer.label)
        with here.catching():
            _contents(layer, pictures, True, here)


def _contents(layer: Layer, pictures: Pictures, things: bool, report: Report) -> Json:
    if layer.raw.type == "tilelayer":
        if all(0 <= x < SIZE and 0 <= y < SIZE for x, y in layer.cells):
            return _tile_layer(layer, pictures, report)
        return _object_layer(list(_tiles_as_objects(layer, pictures, report)))
    objects = []
    if layer.image:
        gid, (left, top) = pictures.of_image_layer(layer)
        if gid:
            size = pictures.all[gid - 1].size
            objects.append(_tile_object(gid, (left, top + size[1]), size))
    for placed in _in_drawing_order(layer):
        if not placed.tile or not placed.raw.visible or (class_of(placed) in THING_CLASSES and not things):
            continue
        if gid := pictures.of_tile(placed.tile, layer.look, report.at(object=placed.label)):
            raw = placed.raw
            x, y = placed.outline[0]
            if (
                not (raw.rotation or placed.tile.flips)
                and placed.size == pictures.all[gid - 1].frames[0].size
            ):
                x, y = nearest_pixel(x), nearest_pixel(y)
            objects.append(_tile_object(gid, (x, y), placed.size, raw.rotation, raw.opacity))
    return _object_layer(objects)


def _object_layer(objects: list[Json]) -> Json:
    return {"type": "objectgroup", "draworder": "index", "objects": objects}


def _tile_layer(layer: Layer, pictures: Pictures, report: Report) -> Json:
    data = [0] * SIZE * SIZE
    gids: dict[Tile, int] = {}
    for (x, y), tile in layer.cells.items():
        if tile not in gids:
            gids[tile] = pictures.of_tile(tile, layer.look, report.at(cell=(x, y)))
        data[y * SIZE + x] = gids[tile]
    return {"type": "tilelayer", "width": SIZE, "height": SIZE, "data": data}


def _tiles_as_objects(layer: Layer, pictures: Pictures, report: Report) -> Iterator[Json]:
    step, order = pictures.tidy.tile_size, pictures.tidy.render_order
    across, down = (-1 if "left" in order else 1), (-1 if "up" in order else 1)
    dx, dy = map(nearest_pixel, layer.look.offset)
    near = [
        (x, y)
        for x, y in layer.cells
        if -SIZE <= x + dx // step < 2 * SIZE and -SIZE <= y + dy // step < 2 * SIZE
    ]
    for x, y in sorted(near, key=lambda cell: (cell[1] * down, cell[0] * across)):
        if gid := pictures.of_tile(layer.cells[x, y], layer.look, report.at(cell=(x, y))):
            size, offset = pictures.all[gid - 1].size, pictures.all[gid - 1].offset
            left, bottom = x * step + dx + offset[0], (y + 1) * step + dy + offset[1]
            if -size[0] < left < SIZE * step and 0 < bottom < SIZE * step + size[1]:
                yield _tile_object(gid, (left, bottom), size)


def _in_drawing_order(layer: Layer) -> list[MapObject]:
    if layer.raw.draworder == "index":
        return layer.objects
    return sorted(layer.objects, key=lambda placed: placed.raw.y)


def _tile_object(gid: int, bottom_left: Xy, size: Xy, rotation: float = 0, opacity: float = 1) -> Json:
    return {
        "id": 0, "name": "", "type": "", "visible": True, "gid": gid, "rotation": rotation,
        "x": bottom_left[0], "y": bottom_left[1], "width": size[0], "height": size[1],
        "properties": {"opacity": min(1, max(0, opacity))},
    }  # fmt: skip


def _tileset(count: int, tile_size: int) -> pytiled_parser.Tileset:
    entry: Any = {
        "name": "pictures", "tilewidth": tile_size, "tileheight": tile_size, "spacing": 0, "margin": 0,
        "tilecount": count, "tiles": [{"id": tile_id} for tile_id in range(count)],
    }  # fmt: skip
    return tileset_parser.parse(entry, 1, "utf-8")
