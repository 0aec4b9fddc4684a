"""Repairs a map, has the library parse it, and adds what the library leaves out."""

from contextlib import suppress
from pathlib import Path
from typing import Literal

from pytiled_parser import Layer, OrderedPair, Size, Tile, TiledMap, TileLayer
from pytiled_parser.parsers.json.layer import parse as parse_layer
from pytiled_parser.parsers.json.properties import parse as parse_properties
from pytiled_parser.parsers.json.tileset import parse as parse_tileset
from pytiled_parser.tiled_object import Tile as TileObject
from pytiled_parser.util import parse_color

from integer_spell.content.tiled.files import Files
from integer_spell.content.tiled.images import Images
from integer_spell.content.tiled.layers import cells_of, every_layer, is_tiletype, objects_of, paint
from integer_spell.content.tiled.limits import LARGEST_TILE
from integer_spell.content.tiled.problems import FloorError, Report, quoted
from integer_spell.content.tiled.repair.classes import Defaults, class_defaults
from integer_spell.content.tiled.repair.documents import parse_document
from integer_spell.content.tiled.repair.entries import Colour, Json, completer
from integer_spell.content.tiled.repair.layers import Layers
from integer_spell.content.tiled.repair.properties import repaired_properties
from integer_spell.content.tiled.repair.tilesets import Tilesets
from integer_spell.content.tiled.tiles import saved_by, tile_of
from integer_spell.rules.state.plan import SIZE
from integer_spell.rules.vocabulary import Cell

# Tiled stores an infinite map in squares of this many cells.
_CHUNK = 16
_map = completer(
    "the map", width=0, height=0, tilewidth=0, tileheight=0, tiledversion="", orientation="orthogonal",
    renderorder=Literal["right-down", "right-up", "left-down", "left-up"], infinite=False,
    backgroundcolor=Colour, tilesets=[], layers=[], **{"class": ""},
)  # fmt: skip


def read_map(path: Path, files: Files, report: Report) -> TiledMap:
    """Reports what it can read past. Raises FloorError or LimitError when there is nothing to go on."""
    tiled_map = _parsed(repaired_map(path, files, report), path)
    _inherit(tiled_map, class_defaults(path, saved_by(tiled_map), files, report), files)
    _measure(tiled_map, Images(files))
    _make_finite(tiled_map, report)
    return tiled_map


def repaired_map(path: Path, files: Files, report: Report) -> Json:
    document = parse_document(files.read_text(path, "map"), path, "map")
    raw: Json = {"renderorder": "right-down", "version": "", "nextobjectid": 0, "properties": []}
    raw |= _map(document)
    _check_grid(raw, report)
    tilesets = Tilesets(raw["tilesets"], path, files, report)
    raw["layers"] = Layers(raw, path, files, tilesets).repaired(raw["layers"], report)
    raw["tilesets"] = [
        each | {"firstgid": first} for first, each in sorted(tilesets.embedded.items()) if each
    ]
    for message in tilesets.missing.values():
        report.warn(f"{message}, though no tile of it is used")
    with report.catching():
        raw["properties"] = repaired_properties(document)
    return raw


def _check_grid(raw: Json, report: Report) -> None:
    """Fault: arcade draws any map as if it were orthogonal."""
    tiles, size = f"{raw['tilewidth']}x{raw['tileheight']}", f"{raw['width']}x{raw['height']}"
    if not 0 < raw["tilewidth"] <= LARGEST_TILE:
        raise FloorError(f"the map's tiles are {tiles} pixels, and must be from 1 to {LARGEST_TILE} a side")
    if raw["orientation"] != "orthogonal":
        report.error(f"the map's orientation is {quoted(raw['orientation'])}, and a floor must be orthogonal")
    if not raw["infinite"] and size != f"{SIZE}x{SIZE}":
        report.error(f"the map's size is {size} tiles, and a floor must be {SIZE}x{SIZE}")
    if raw["tilewidth"] != raw["tileheight"]:
        report.error(f"the map's tiles are {tiles} pixels, and must be square")


def _parsed(raw: Json, path: Path) -> TiledMap:
    """What `parse_map` would give. Fault: that reads only from disk, where a record's art is not."""
    return TiledMap(
        map_file=path,
        infinite=raw["infinite"],
        layers=[parse_layer(layer, "utf-8") for layer in raw["layers"]],
        map_size=Size(raw["width"], raw["height"]),
        next_layer_id=None,
        next_object_id=raw["nextobjectid"],
        orientation=raw["orientation"],
        render_order=raw["renderorder"],
        tiled_version=raw["tiledversion"],
        tile_size=Size(raw["tilewidth"], raw["tileheight"]),
        tilesets={
            each["firstgid"]: parse_tileset(each, each["firstgid"], "utf-8") for each in raw["tilesets"]
        },
        version=raw["version"],
        class_=raw["class"],
        background_color=parse_color(raw["backgroundcolor"]) if "backgroundcolor" in raw else None,
        properties=parse_properties(raw["properties"]),
    )


def _inherit(tiled_map: TiledMap, defaults: Defaults, files: Files) -> None:
    """Fault: an object lacks the class and the properties that Tiled shows it taking from its tile."""
    tiled_map.properties = defaults.get(tiled_map.class_ or "", {}) | (tiled_map.properties or {})
    for _, placed in objects_of(tiled_map):
        tile = tile_of(tiled_map, placed.gid) if isinstance(placed, TileObject) else Tile(id=0)
        placed.class_ = placed.class_ or tile.class_ or ""
        inherited = defaults.get(placed.class_, {}) | (tile.properties or {})
        placed.properties = inherited | placed.properties
        files.budget.spend("details", len(inherited))
        files.budget.spend("object text", len(repr((placed.name, placed.class_, placed.properties))))


def _measure(tiled_map: TiledMap, images: Images) -> None:
    """Fault: the library requires the size of a collection's images, on which an object's place depends."""
    for _, placed in objects_of(tiled_map):
        tile = tile_of(tiled_map, placed.gid) if isinstance(placed, TileObject) else None
        if tile and tile.image and not tile.image_width:
            with suppress(FloorError):  # It is reported when the picture is made.
                tile.image_width, tile.image_height = images.open(tile.image).size


def _make_finite(tiled_map: TiledMap, report: Report) -> None:
    """Fault: arcade refuses an infinite map. The floor lies wherever its tile types were painted."""
    layers, step = [trail[-1] for trail in every_layer(tiled_map.layers)], int(tiled_map.tile_size.width)
    left, top = _origin(layers, report) if tiled_map.infinite else (0, 0)
    for layer in layers:
        if not isinstance(layer, TileLayer):
            layer.offset = OrderedPair(layer.offset.x - left * step, layer.offset.y - top * step)
        elif tiled_map.infinite or layer.chunks:
            # Tiles that are painted past the floor's edge may still reach over it.
            dx, dy = (0, 0) if is_tiletype(layer) else (part // step for part in layer.offset)
            cells = {(x - left, y - top): gid for (x, y), gid in cells_of(layer).items()}
            paint(layer, {(x, y): cells[x, y] for x, y in cells if max(abs(x + dx), abs(y + dy)) < 2 * SIZE})
    tiled_map.infinite, tiled_map.map_size = False, Size(SIZE, SIZE)


def _origin(layers: list[Layer], report: Report) -> Cell:
    painted = [cell for layer in layers if is_tiletype(layer) for cell in cells_of(layer)]
    xs, ys = zip(*painted or [(0, 0)], strict=True)
    width, height = max(xs) - min(xs) + 1, max(ys) - min(ys) + 1
    if max(width, height) > SIZE:
        report.error(f"the size of the painted tile types is {width}x{height}, and must fit in {SIZE}x{SIZE}")
    return _edge(min(xs), max(xs)), _edge(min(ys), max(ys))


def _edge(first: int, last: int) -> int:
    """The roundest coordinate from which a floor covers both."""
    return next(
        (edge for edge in (0, first // _CHUNK * _CHUNK) if edge <= first and last < edge + SIZE), first
    )
