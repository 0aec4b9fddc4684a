"""A map's layers in one flat list, each carrying what its groups pass down to it."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from integer_spell.content.tiled import limits
from integer_spell.content.tiled.cells import BYTES_PER_CELL, decode_cells
from integer_spell.content.tiled.objects import MapObject, ObjectReader, Xy, label_of
from integer_spell.content.tiled.problems import FloorError, LimitError, Report, quoted
from integer_spell.content.tiled.properties import parse_colour
from integer_spell.content.tiled.schema import Chunk, Json, RawLayer, RawMap, converted
from integer_spell.content.tiled.tilesets import Tile, TileIndex
from integer_spell.content.tiled.variants import Within, add_set, set_named
from integer_spell.rules.vocabulary import Cell

TILETYPE_LAYER = "tiletype"


@dataclass(frozen=True)
class Look:
    visible: bool = True
    offset: Xy = (0, 0)
    # The tint's red, green and blue, and the opacity: what each channel is multiplied by.
    colour: tuple[float, ...] = (1, 1, 1, 1)
    # None with no tint. Its effect depends on the picture, so `pictures` applies it.
    tint_alpha: float | None = None
    within: Within | None = None
    # Designers hide all alternatives but one, so that is kept apart from `visible`.
    put_away: bool = False

    def passed_to(self, layer: RawLayer, switch: bool = False) -> "Look":
        *tint, alpha = (part / 255 for part in parse_colour(layer.tintcolor) or (255, 255, 255, 255))
        own = (*tint, min(1, max(0, layer.opacity)))
        passed_alpha = 1 if self.tint_alpha is None else self.tint_alpha
        dx, dy = layer.offsetx, layer.offsety
        if layer.type == "imagelayer" and not (dx or dy):
            dx, dy = layer.x, layer.y  # Where Tiled kept its offset before there were offsets.
        return Look(
            self.visible and (layer.visible or switch),
            (self.offset[0] + dx, self.offset[1] + dy),
            tuple(a * b for a, b in zip(self.colour, own, strict=True)),
            passed_alpha * alpha if min(*tint, alpha) < 1 else self.tint_alpha,
            self.within,
            self.put_away or (switch and not layer.visible),
        )


@dataclass
class Layer:
    """Has cells, objects or an image, as `raw.type` says."""

    raw: RawLayer
    look: Look
    cells: dict[Cell, Tile] = field(default_factory=dict)
    objects: list[MapObject] = field(default_factory=list)
    image: str = ""

    @property
    def name(self) -> str:
        return self.raw.name

    @property
    def label(self) -> str:
        """Tells apart the layers of one name that alternatives have."""
        return "/".join((*(self.look.within or ()), self.name))

    @property
    def is_tiletype(self) -> bool:
        return self.raw.type == "tilelayer" and self.name.strip().casefold() == TILETYPE_LAYER


class LayerReader:
    def __init__(self, raw_map: RawMap, index: TileIndex, objects: ObjectReader) -> None:
        self._map, self._index, self._objects = raw_map, index, objects
        self._layer_count = self._object_count = self._tile_bytes = 0
        self.sets: dict[str, list[str]] = {}

    def flatten(self, entries: list[Json], look: Look, report: Report, depth: int = 0) -> Iterator[Layer]:
        if depth > limits.DEEPEST_NESTING:
            raise LimitError(f"groups nest deeper than the limit of {limits.DEEPEST_NESTING}")
        self._layer_count += len(entries)
        if self._layer_count > limits.MOST_LAYERS:
            raise LimitError(f"the map has more layers than the limit of {limits.MOST_LAYERS}")
        for entry in entries:
            name = entry.get("name")
            here = report.at(layer=name if isinstance(name, str) else "")
            with here.catching():
                raw = converted(entry, RawLayer, "it")
                if raw.mode != "normal":
                    here.warn(f"the blend mode {quoted(raw.mode)} is drawn as 'normal'")
                if raw.type == "group" and (name := set_named(raw.name)) is not None:
                    yield from self._alternatives(name, raw, look.passed_to(raw, True), here, depth)
                elif raw.type == "group":
                    yield from self.flatten(raw.layers, look.passed_to(raw), report, depth + 1)
                else:
                    yield self._filled(Layer(raw, look.passed_to(raw)), here)

    def _alternatives(
        self, name: str, raw: RawLayer, look: Look, report: Report, depth: int
    ) -> Iterator[Layer]:
        if look.within:
            raise FloorError("a variant set cannot be inside another; move it out")
        children = [converted(entry, RawLayer, "a layer in it") for entry in raw.layers]
        for child in children:
            if child.type != "group":
                report.at(layer=child.name).error(
                    "it lies directly in a variant set; move it into one of its groups, or out"
                )
            elif set_named(child.name) is not None:
                report.at(layer=child.name).error("a variant set cannot be inside another; move it out")
        groups = [child for child in children if child.type == "group"]
        add_set(self.sets, name, [group.name.strip() for group in groups], report)
        for group in groups:
            inside = replace(look.passed_to(group, True), within=Within(name, group.name.strip()))
            yield from self.flatten(group.layers, inside, report, depth + 2)

    def _filled(self, layer: Layer, report: Report) -> Layer:
        raw = layer.raw
        if raw.type == "tilelayer":
            with report.catching():
                for chunk in self._chunks(raw):
                    layer.cells |= self._cells(chunk, raw, report)
        elif raw.type == "objectgroup":
            self._object_count += len(raw.objects)
            if self._object_count > limits.MOST_OBJECTS:
                raise LimitError(f"the map has more objects than the limit of {limits.MOST_OBJECTS}")
            for fields in raw.objects:
                here = report.at(object=label_of(fields.get("id", 0), fields.get("name")))
                with here.catching():
                    layer.objects.append(self._objects.read(fields, here).moved(*layer.look.offset))
        elif raw.image:
            layer.image = raw.image
        return layer

    def _chunks(self, raw: RawLayer) -> list[Chunk]:
        if raw.chunks or not (raw.data.strip() if isinstance(raw.data, str) else raw.data):
            return raw.chunks
        width, height = raw.width or self._map.width, raw.height or self._map.height
        return [Chunk(int(raw.x), int(raw.y), width, height, raw.data)]

    def _cells(self, chunk: Chunk, raw: RawLayer, report: Report) -> dict[Cell, Tile]:
        count = chunk.width * chunk.height
        self._tile_bytes += count * BYTES_PER_CELL
        if self._tile_bytes > limits.MOST_TILE_DATA:
            most = limits.MOST_TILE_DATA // limits.MEGABYTE
            raise LimitError(f"the tile layers are over the limit of {most} MB when decompressed")
        gids = decode_cells(chunk.data, count, raw.encoding, raw.compression)
        tiles = {gid: tile for gid in set(gids) if (tile := self._index.tile(gid, report))}
        left, top, width = chunk.x, chunk.y, chunk.width
        return {
            (left + i % width, top + i // width): tiles[gid] for i, gid in enumerate(gids) if gid in tiles
        }
