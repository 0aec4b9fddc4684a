"""A map's objects, with their templates filled in and their shapes worked out."""

import math
from dataclasses import dataclass, replace
from pathlib import Path

from integer_spell.content.tiled.files import Files, named
from integer_spell.content.tiled.images import Images
from integer_spell.content.tiled.limits import MOST_DETAIL_TEXT, MOST_DETAILS, MOST_TEMPLATES
from integer_spell.content.tiled.problems import FloorError, LimitError, Report, quoted
from integer_spell.content.tiled.properties import Properties, read_properties
from integer_spell.content.tiled.schema import Json, RawObject, RawTemplate, converted
from integer_spell.content.tiled.tilesets import FLIPS, ID_BITS, Tile, TileIndex, load_tileset

Xy = tuple[float, float]


@dataclass(frozen=True)
class MapObject:
    raw: RawObject
    class_: str
    properties: Properties
    tile: Tile | None
    size: Xy
    # In map pixels: a path's points, or else the corners clockwise from the bottom left.
    outline: tuple[Xy, ...]

    @property
    def is_path(self) -> bool:
        return bool(self.raw.polygon or self.raw.polyline)

    @property
    def box(self) -> tuple[float, float, float, float]:
        xs, ys = zip(*self.outline, strict=True)
        return min(xs), min(ys), max(xs), max(ys)

    @property
    def label(self) -> str:
        return label_of(self.raw.id, self.raw.name)

    def moved(self, dx: float, dy: float) -> "MapObject":
        return replace(self, outline=tuple((x + dx, y + dy) for x, y in self.outline))


def label_of(id: object, name: object) -> str:
    number = quoted(id).strip("'")  # XML's ids are still strings.
    return f"{number} {quoted(name)}" if name else number


@dataclass(frozen=True)
class _Template:
    fields: Json
    properties: Properties
    tile: Tile | None


_NO_TEMPLATE = _Template({}, {}, None)


class ObjectReader:
    def __init__(self, map_file: Path, files: Files, images: Images, index: TileIndex) -> None:
        self._map_file, self._files, self._images, self._index = map_file, files, images, index
        self._templates: dict[str, _Template | FloorError] = {}
        self._details = self._detail_text = 0

    def read(self, fields: Json, report: Report) -> MapObject:
        """What the object leaves unsaid comes from its template, and then from its tile."""
        own = converted(fields, RawObject, "it")
        template = self._template(own.template) if own.template else _NO_TEMPLATE
        stated = {key: value for key, value in fields.items() if value != ""}
        raw = converted(template.fields | stated, RawObject, "it") if own.template else own
        tile = self._index.tile(own.gid, report) if own.gid else template.tile
        class_ = own.class_ or own.type or raw.class_ or raw.type or (tile.class_ if tile else "")
        properties = (tile.properties if tile else {}) | template.properties | read_properties(own.properties)
        size, points = self._tile_shape(raw, tile) if tile else _plain_shape(raw)
        self._spend(len(properties) + len(points), len(repr((raw.name, class_, properties))))
        return MapObject(raw, class_, properties, tile, size, _placed(points, raw))

    def _spend(self, details: int, text: int) -> None:
        """A template multiplies what it holds, so the limits on files do not cover this."""
        self._details += details
        self._detail_text += text
        if self._details > MOST_DETAILS:
            raise LimitError(f"the objects have more properties and points than the limit of {MOST_DETAILS}")
        if self._detail_text > MOST_DETAIL_TEXT:
            raise LimitError(f"the objects hold more text than the limit of {MOST_DETAIL_TEXT:,} characters")

    def _template(self, reference: str) -> _Template:
        if reference not in self._templates:
            if len(self._templates) == MOST_TEMPLATES:
                raise LimitError(f"the map uses more templates than the limit of {MOST_TEMPLATES}")
            try:
                self._templates[reference] = self._load_template(
                    self._files.beside(self._map_file, reference)
                )
            except FloorError as error:
                self._templates[reference] = error
        found = self._templates[reference]
        if isinstance(found, FloorError):
            raise found
        return found

    def _load_template(self, path: Path) -> _Template:
        name = named("template", path)
        template = converted(self._files.document(path, "template"), RawTemplate, name)
        raw = converted(template.object, RawObject, name)
        if raw.template:
            raise LimitError(f"{name} refers to itself or to another template")
        tile = None
        if raw.gid:
            if not template.tileset or raw.gid & ID_BITS < template.tileset.firstgid:
                raise FloorError(f"{name} has a tile but not its tileset")
            tileset = load_tileset(self._files.beside(path, template.tileset.source), self._files)
            tile = Tile(tileset, (raw.gid & ID_BITS) - template.tileset.firstgid, raw.gid & FLIPS)
        return _Template(template.object, read_properties(raw.properties), tile)

    def _tile_shape(self, raw: RawObject, tile: Tile) -> tuple[Xy, list[Xy]]:
        tileset = tile.tileset.raw
        natural = tileset.tilewidth or 1, tileset.tileheight or 1
        # A collection's tiles differ in size, and only their images tell. Open one only if it matters.
        matters = not (raw.width and raw.height) or tileset.tileoffset.x or tileset.tileoffset.y
        if not tileset.image and matters and (source := self._images.source_of(tile.tileset, tile.id)):
            left, top, right, bottom = source[1]
            natural = right - left, bottom - top
        width, height = raw.width or natural[0], raw.height or natural[1]
        anchor = "bottomleft" if tileset.objectalignment == "unspecified" else tileset.objectalignment
        across = 0 if "left" in anchor else 1 if "right" in anchor else 0.5
        down = 0 if "top" in anchor else 1 if "bottom" in anchor else 0.5
        x = (tileset.tileoffset.x / natural[0] - across) * width
        y = (tileset.tileoffset.y / natural[1] - down) * height
        return (width, height), _corners(x, y, width, height)


def _plain_shape(raw: RawObject) -> tuple[Xy, list[Xy]]:
    points = [(point.x, point.y) for point in raw.polygon or raw.polyline]
    return (raw.width, raw.height), points or _corners(0, 0, raw.width, raw.height)


def _corners(left: float, top: float, width: float, height: float) -> list[Xy]:
    return [(left, top + height), (left, top), (left + width, top), (left + width, top + height)]


def _placed(points: list[Xy], raw: RawObject) -> tuple[Xy, ...]:
    """Turn the points clockwise about the object's position. Rounding keeps right angles exact."""
    cos, sin = math.cos(math.radians(raw.rotation)), math.sin(math.radians(raw.rotation))
    return tuple(
        (round(raw.x + x * cos - y * sin, 6), round(raw.y + x * sin + y * cos, 6)) for x, y in points
    )
