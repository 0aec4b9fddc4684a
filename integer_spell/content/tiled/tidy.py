"""Brings a map, its tilesets and its templates into one flat model, however Tiled saved them."""

import re
from dataclasses import dataclass, replace
from pathlib import Path

from integer_spell.content.tiled.files import Files
from integer_spell.content.tiled.images import Images
from integer_spell.content.tiled.layers import Layer, LayerReader, Look
from integer_spell.content.tiled.objects import ObjectReader
from integer_spell.content.tiled.problems import Report, quoted
from integer_spell.content.tiled.properties import Properties, read_properties
from integer_spell.content.tiled.schema import RawMap, RenderOrder, converted
from integer_spell.content.tiled.tilesets import TileIndex
from integer_spell.rules.state.plan import SIZE

# Tiled stores an infinite map in squares of this many cells.
CHUNK = 16


@dataclass(frozen=True)
class TidyMap:
    """Cells and pixels are counted from the floor's top-left corner. Layers run from the bottom up."""

    file: Path
    tile_size: int
    render_order: RenderOrder
    layers: list[Layer]
    properties: Properties
    images: Images
    # The version of Tiled that saved it, such as (1, 8). Empty if the map does not say.
    saved_by: tuple[int, ...]
    # The names of the alternatives of each variant set.
    sets: dict[str, list[str]]


def read_tidy_map(path: Path, files: Files, report: Report) -> TidyMap:
    """Reports what it can read past. Raises FloorError or LimitError when there is nothing to go on."""
    raw = converted(files.document(path, "map"), RawMap, "the map")
    if raw.orientation != "orthogonal":
        report.error(f"the map's orientation is {quoted(raw.orientation)}, and a floor must be orthogonal")
    if not raw.infinite and (raw.width, raw.height) != (SIZE, SIZE):
        report.error(f"the map's size is {raw.width}x{raw.height} tiles, and a floor must be {SIZE}x{SIZE}")
    if raw.tilewidth != raw.tileheight:
        report.error(f"the map's tiles are {raw.tilewidth}x{raw.tileheight} pixels, and must be square")
    images = Images(files)
    index = TileIndex(raw.tilesets, path, files, report)
    reader = LayerReader(raw, index, ObjectReader(path, files, images, index))
    layers = list(reader.flatten(raw.layers, Look(), report))
    index.warn_of_unused_missing()
    if raw.infinite:
        _bring_to_origin(layers, raw.tilewidth, report)
    properties: Properties = {}
    with report.catching():
        properties = read_properties(raw.properties)
    saved_by = tuple(map(int, re.findall(r"[0-9]{1,4}", raw.tiledversion)[:2]))
    return TidyMap(path, raw.tilewidth, raw.renderorder, layers, properties, images, saved_by, reader.sets)


def _bring_to_origin(layers: list[Layer], tile_size: int, report: Report) -> None:
    """On an infinite map the floor lies wherever its tile types were painted."""
    painted = [cell for layer in layers if layer.is_tiletype for cell in layer.cells]
    if not painted:
        return
    xs, ys = zip(*painted, strict=True)
    width, height = max(xs) - min(xs) + 1, max(ys) - min(ys) + 1
    if max(width, height) > SIZE:
        report.error(f"the size of the painted tile types is {width}x{height}, and must fit in {SIZE}x{SIZE}")
    left, top = _edge(min(xs), max(xs)), _edge(min(ys), max(ys))
    dx, dy = -left * tile_size, -top * tile_size
    for layer in layers:
        layer.cells = {(x - left, y - top): tile for (x, y), tile in layer.cells.items()}
        layer.objects = [placed.moved(dx, dy) for placed in layer.objects]
        if layer.image:
            layer.look = replace(layer.look, offset=(layer.look.offset[0] + dx, layer.look.offset[1] + dy))


def _edge(first: int, last: int) -> int:
    """The roundest coordinate from which a floor covers both."""
    return next((edge for edge in (0, first // CHUNK * CHUNK) if edge <= first and last < edge + SIZE), first)
