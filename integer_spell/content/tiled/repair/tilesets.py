"""Embeds a map's tilesets in it, with the full path of each image.

Fault: the library stops at a missing tileset that is not used, at those built into Tiled and at a byte order
mark, and it takes a template's tileset for any other of the same name.
"""

from bisect import bisect_right
from functools import lru_cache
from pathlib import Path
from typing import Literal

from integer_spell.content.tiled.files import Files, named
from integer_spell.content.tiled.problems import FloorError, LimitError, MissingFileError, Report
from integer_spell.content.tiled.repair.documents import parse_document
from integer_spell.content.tiled.repair.entries import Colour, Json, classed, completer
from integer_spell.content.tiled.repair.properties import repaired_properties
from integer_spell.content.tiled.tiles import FLIPS, ID_BITS

# The tilesets of templates are numbered from here, this far apart.
_TEMPLATE_GIDS, _TEMPLATE_ROOM = 2**27, 2**19
_Alignment = Literal[
    "unspecified", "topleft", "top", "topright", "left", "center", "right",
    "bottomleft", "bottom", "bottomright",
]  # fmt: skip

_reference = completer("a tileset", firstgid=1, source="")
_tileset = completer(
    "it", name="", source="", tilewidth=0, tileheight=0, tilecount=0, margin=0, spacing=0, image=str,
    transparentcolor=Colour, tileoffset=Json, objectalignment=_Alignment, tilerendersize=str, fillmode=str,
    tiles=list[Json] | dict[str, Json], tileproperties=dict[str, Json],
)  # fmt: skip
_tile = completer(
    "a tile", id=0, type="", animation=[], objectgroup=Json, image=str, imagewidth=0, imageheight=0,
    x=0, y=0, width=0, height=0,
)  # fmt: skip
_frame = completer("a frame", tileid=0, duration=0)
_offset = completer("the drawing offset", x=0.0, y=0.0)
# The game asks only whether a tile has collision shapes.
_SHAPES = {"type": "group", "name": "", "opacity": 1, "visible": True, "layers": []}


class Tilesets:
    def __init__(self, entries: list[Json], map_file: Path, files: Files, report: Report) -> None:
        files.budget.spend("tilesets", len(entries))
        self._files = files
        # By first gid. None for one that could not be read.
        self.embedded: dict[int, Json | None] = {}
        # The message for each missing one, until a tile of it is used.
        self.missing: dict[int, str] = {}
        self._of_templates: dict[Path, int] = {}
        for entry in entries:
            with report.catching():
                self._add(entry, map_file)
        self._first_gids = sorted(self.embedded)

    def usable(self, gid: int, report: Report) -> int:
        """0 if its tileset could not be read. Fault: a leftover bit that turns hexagons crashes arcade."""
        if not gid & ID_BITS:
            return 0
        position = bisect_right(self._first_gids, gid & ID_BITS)
        if not position:
            raise FloorError(f"tile number {gid & ID_BITS} belongs to no tileset")
        first = self._first_gids[position - 1]
        if first in self.missing:
            report.error(self.missing.pop(first))
        return gid & (FLIPS | ID_BITS) if self.embedded[first] else 0

    def adopted(self, gid: int, entry: Json, template: Path) -> int:
        """The map's gid for a template's tile."""
        reference = _reference(entry)
        tile_id = (gid & ID_BITS) - reference["firstgid"]
        if not reference["source"] or not 0 <= tile_id < _TEMPLATE_ROOM:
            raise FloorError(f"{named('template', template)} has a tile but not its tileset")
        path = self._files.beside(template, reference["source"])
        if path not in self._of_templates:
            first = _TEMPLATE_GIDS + _TEMPLATE_ROOM * len(self._of_templates)
            self.embedded[first], self._of_templates[path] = self._loaded(path), first
        return gid & FLIPS | self._of_templates[path] + tile_id

    def _add(self, entry: Json, map_file: Path) -> None:
        first, source = _reference(entry).values()
        # An empty tileset shares its first gid with the next, which wins.
        self.embedded[first] = None
        self.missing.pop(first, None)
        if not source:
            self.embedded[first] = self._located(_repaired(entry, map_file), map_file)
        elif not source.startswith((":/", "qrc:")):
            try:
                self.embedded[first] = self._loaded(self._files.beside(map_file, source))
            except MissingFileError as error:
                self.missing[first] = str(error)

    def _loaded(self, path: Path) -> Json:
        return self._located(_repaired_file(self._files.read_text(path, "tileset"), path), path)

    def _located(self, tileset: Json, file: Path) -> Json:
        tiles = [self._files.with_image(tile, file) for tile in tileset["tiles"]]
        return self._files.with_image(tileset, file) | {"tiles": tiles}


@lru_cache(maxsize=8)
def _repaired_file(data: bytes, path: Path) -> Json:
    """Floors share their tilesets. Keyed by contents, an edited one is never stale."""
    return _repaired(parse_document(data, path, "tileset"), path)


def _repaired(entry: Json, file: Path) -> Json:
    try:
        tileset = _tileset(entry)
        if tileset.pop("source"):
            raise LimitError(f"{named('tileset', file)} refers to itself or to another tileset")
        tiles, properties = tileset.get("tiles", {}), tileset.pop("tileproperties", {})
        if isinstance(tiles, dict):  # Fault: it drops the tile properties of JSON from before Tiled 1.2.
            tiles = [
                tiles.get(id, {}) | {"id": id, "properties": properties.get(id, {})}
                for id in tiles | properties
            ]
        return tileset | {
            "tiles": [_repaired_tile(tile) for tile in tiles],
            "tileoffset": _offset(tileset.get("tileoffset", {})),
            "properties": repaired_properties(entry),
        }
    except FloorError as error:
        raise FloorError(f"in {named('tileset', file)}, {error}") from error


def _repaired_tile(entry: Json) -> Json:
    tile = _tile(classed(entry))
    return tile | {
        "animation": [_frame(frame) for frame in tile["animation"]],
        "objectgroup": _SHAPES if tile.get("objectgroup", {}).get("objects") else None,
        "properties": repaired_properties(entry),
    }
