"""Repairs a map, has the library parse it, and adds what the library leaves out."""

from pathlib import Path
from typing import Literal

from pytiled_parser import Size, TiledMap
from pytiled_parser.parsers.json.layer import parse as parse_layer
from pytiled_parser.parsers.json.properties import parse as parse_properties
from pytiled_parser.parsers.json.tileset import parse as parse_tileset
from pytiled_parser.util import parse_color

from integer_spell.content.tiled.files import Files
from integer_spell.content.tiled.limits import LARGEST_TILE
from integer_spell.content.tiled.problems import FloorError, Report, quoted
from integer_spell.content.tiled.repair.documents import parse_document
from integer_spell.content.tiled.repair.entries import Colour, Json, completer
from integer_spell.content.tiled.repair.layers import Layers
from integer_spell.content.tiled.repair.model import mend
from integer_spell.content.tiled.repair.properties import repaired_properties
from integer_spell.content.tiled.repair.tilesets import Tilesets
from integer_spell.rules.state.plan import SIZE

_map = completer(
    "the map", width=0, height=0, tilewidth=0, tileheight=0, tiledversion="", orientation="orthogonal",
    renderorder=Literal["right-down", "right-up", "left-down", "left-up"], infinite=False,
    backgroundcolor=Colour, tilesets=[], layers=[], **{"class": ""},
)  # fmt: skip


def read_map(path: Path, files: Files, report: Report) -> TiledMap:
    """Reports what it can read past. Raises FloorError or LimitError when there is nothing to go on."""
    tiled_map = _parsed(repaired_map(path, files, report), path)
    mend(tiled_map, files, report)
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
