"""Walks a map's layers, and tells what their names mean to the game."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from pytiled_parser import Chunk, Layer, LayerGroup, ObjectLayer, OrderedPair, TiledMap, TileLayer
from pytiled_parser.tiled_object import Tile as TileObject
from pytiled_parser.tiled_object import TiledObject

from integer_spell.rules.vocabulary import Cell

TILETYPE_LAYER = "tiletype"
# The first word of the name of a layer that is drawn over the pair, or a property that says so.
ABOVE = "above"
# The groups around a layer, from the outermost, and then the layer.
Trail = tuple[Layer, ...]


class Within(NamedTuple):
    """The alternative that a layer or a thing is in."""

    set: str
    alternative: str


def every_layer(layers: Sequence[Layer], groups: Trail = ()) -> Iterator[Trail]:
    """From the bottom up, each group before what it holds."""
    for layer in layers:
        yield (*groups, layer)
        if isinstance(layer, LayerGroup):
            yield from every_layer(layer.layers or [], (*groups, layer))


def objects_of(tiled_map: TiledMap) -> Iterator[tuple[Trail, TiledObject]]:
    for trail in every_layer(tiled_map.layers):
        if isinstance(layer := trail[-1], ObjectLayer):
            yield from ((trail, placed) for placed in layer.tiled_objects)


def cells_of(layer: Layer) -> dict[Cell, int]:
    """The gid in each painted cell."""
    if not isinstance(layer, TileLayer):
        return {}
    parts: Sequence[Chunk | TileLayer] = layer.chunks if layer.chunks else (layer,)
    return {
        (x, y): gid
        for part in parts
        for y, row in enumerate(part.data or [], int(part.coordinates.y))
        for x, gid in enumerate(row, int(part.coordinates.x))
        if gid
    }


def gids_of(layer: Layer) -> set[int]:
    if isinstance(layer, ObjectLayer):
        return {placed.gid for placed in layer.tiled_objects if isinstance(placed, TileObject)}
    return set().union(*layer.data or []) - {0} if isinstance(layer, TileLayer) else set()


def paint(layer: TileLayer, cells: dict[Cell, int]) -> None:
    xs, ys = (range(min(axis), max(axis) + 1) for axis in zip(*cells or [(0, 0)], strict=True))
    layer.data = [[cells.get((x, y), 0) for x in xs] for y in ys]
    layer.coordinates, layer.chunks = OrderedPair(xs[0], ys[0]), None


def is_tiletype(layer: Layer) -> bool:
    return isinstance(layer, TileLayer) and layer.name.strip().casefold() == TILETYPE_LAYER


def is_above(layer: Layer) -> bool:
    said = {name.strip().casefold(): value for name, value in (layer.properties or {}).items()}
    named = layer.name.casefold().replace("_", " ").split()[:1] == [ABOVE]
    return str(said.get(ABOVE, named)).casefold() in ("true", "1")


def set_named(layer: Layer) -> str | None:
    """None unless it is a variant set."""
    word, _, name = layer.name.strip().partition(" ")
    return name.strip() if isinstance(layer, LayerGroup) and word.casefold() == "variant" else None


def within_of(trail: Trail) -> Within | None:
    names = ((set_named(outer), inner.name.strip()) for outer, inner in pairwise(trail[:-1]))
    return next((Within(name, alternative) for name, alternative in names if name is not None), None)


def place_of(trail: Trail) -> str:
    """Tells apart the layers of one name that alternatives have."""
    return "/".join((*(within_of(trail) or ()), trail[-1].name))
