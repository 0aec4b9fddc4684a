"""Works into a parsed map what Tiled shows and the libraries leave out, so that no later step has to."""

from contextlib import suppress

from pytiled_parser import Color, Layer, OrderedPair, Size, Tile, TiledMap, TileLayer
from pytiled_parser.tiled_object import Tile as TileObject

from integer_spell.content.tiled.files import Files
from integer_spell.content.tiled.images import Images
from integer_spell.content.tiled.layers import cells_of, every_layer, is_tiletype, objects_of, paint
from integer_spell.content.tiled.problems import FloorError, Report
from integer_spell.content.tiled.repair.classes import class_defaults
from integer_spell.content.tiled.tiles import size_of_tile, tile_of
from integer_spell.rules.state.plan import SIZE

# Tiled stores an infinite map in squares of this many cells.
_CHUNK = 16


def mend(tiled_map: TiledMap, files: Files, report: Report) -> None:
    defaults, images = class_defaults(tiled_map, files, report), Images(files)
    tiled_map.properties = defaults.get(tiled_map.class_ or "", {}) | (tiled_map.properties or {})
    for *groups, layer in every_layer(tiled_map.layers):
        _pass_down(groups[-1] if groups else Layer(name=""), layer)
    _make_finite(tiled_map, report)
    for (*_, layer), placed in objects_of(tiled_map):
        # Fault: arcade ignores the offset of an object layer.
        placed.coordinates = _moved(placed.coordinates, *layer.offset)
        tile = Tile(id=0)
        if isinstance(placed, TileObject):
            tile = tile_of(tiled_map, placed.gid)
            if tile.image and not tile.image_width:  # A collection need not give its images' sizes.
                with suppress(FloorError):  # It is reported when the picture is made.
                    tile.image_width, tile.image_height = images.open(tile.image).size
            own = size_of_tile(tiled_map, placed.gid)  # Fault: one that gives no size is left with none.
            placed.size = Size(placed.size.width or own.width, placed.size.height or own.height)
        # Fault: an object lacks the class and the properties that Tiled shows it taking from its tile.
        placed.class_ = placed.class_ or tile.class_ or ""
        inherited = defaults.get(placed.class_, {}) | (tile.properties or {})
        placed.properties = inherited | placed.properties
        files.budget.spend("details", len(inherited))
        files.budget.spend("object text", len(repr((placed.name, placed.class_, placed.properties))))


def _moved(point: OrderedPair, dx: float, dy: float) -> OrderedPair:
    return OrderedPair(point.x + dx, point.y + dy)


def _pass_down(group: Layer, layer: Layer) -> None:
    """Fault: in arcade, a group passes nothing down."""
    layer.offset = _moved(layer.offset, *group.offset)
    layer.opacity = group.opacity * min(1, max(0, layer.opacity))
    if group.tint_color:
        pairs = zip(group.tint_color, layer.tint_color or (255, 255, 255, 255), strict=True)
        layer.tint_color = Color(*(round(outer * own / 255) for outer, own in pairs))


def _make_finite(tiled_map: TiledMap, report: Report) -> None:
    """Fault: arcade refuses an infinite map. The floor lies wherever its tile types were painted."""
    layers, step = [trail[-1] for trail in every_layer(tiled_map.layers)], int(tiled_map.tile_size.width)
    types = filter(is_tiletype, layers if tiled_map.infinite else [])
    xs, ys = zip(*[cell for layer in types for cell in cells_of(layer)] or [(0, 0)], strict=True)
    width, height = max(xs) - min(xs) + 1, max(ys) - min(ys) + 1
    if max(width, height) > SIZE:
        report.error(f"the size of the painted tile types is {width}x{height}, and must fit in {SIZE}x{SIZE}")
    left, top = _edge(min(xs), max(xs)), _edge(min(ys), max(ys))
    for layer in layers:
        if not isinstance(layer, TileLayer):
            layer.offset = _moved(layer.offset, -left * step, -top * step)
        elif tiled_map.infinite or layer.chunks:
            # Tiles that are painted past the floor's edge may still reach over it.
            dx, dy = (0, 0) if is_tiletype(layer) else (part // step for part in layer.offset)
            cells = {(x - left, y - top): gid for (x, y), gid in cells_of(layer).items()}
            paint(layer, {(x, y): cells[x, y] for x, y in cells if max(abs(x + dx), abs(y + dy)) < 2 * SIZE})
    tiled_map.infinite, tiled_map.map_size = False, Size(SIZE, SIZE)


def _edge(first: int, last: int) -> int:
    """The roundest coordinate from which a floor covers both."""
    edges = (0, first // _CHUNK * _CHUNK)
    return next((edge for edge in edges if edge <= first and last < edge + SIZE), first)
