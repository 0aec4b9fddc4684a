"""Tilesets, and the tiles that a map's global ids stand for."""

from bisect import bisect_right
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from integer_spell.content.tiled.files import Files, named, parse_document
from integer_spell.content.tiled.limits import MOST_TILESETS
from integer_spell.content.tiled.problems import FloorError, LimitError, MissingFileError, Report, quoted
from integer_spell.content.tiled.properties import Properties, read_properties
from integer_spell.content.tiled.schema import Json, RawTileset, TilesetReference, converted

FLIPPED_HORIZONTALLY, FLIPPED_VERTICALLY, FLIPPED_DIAGONALLY = 0x80000000, 0x40000000, 0x20000000
FLIPS = FLIPPED_HORIZONTALLY | FLIPPED_VERTICALLY | FLIPPED_DIAGONALLY
# The fourth bit turns hexagons. It can linger on an orthogonal map, where it means nothing.
ID_BITS = 0x0FFFFFFF


class Tileset:
    """`file` is where it was written: its own file, or the map that embeds it."""

    def __init__(self, document: Json, file: Path) -> None:
        self.file = file
        self.raw = converted(_with_tile_list(document), RawTileset, named("tileset in", file))
        if self.raw.source:
            raise LimitError(f"{named('tileset', file)} refers to itself or to another tileset")
        self.tiles = {tile.id: tile for tile in self.raw.tiles}


class Tile(NamedTuple):
    tileset: Tileset
    id: int
    flips: int = 0

    @property
    def class_(self) -> str:
        details = self.tileset.tiles.get(self.id)
        return details.class_ or details.type if details else ""

    @property
    def properties(self) -> Properties:
        details = self.tileset.tiles.get(self.id)
        return read_properties(details.properties) if details else {}

    def __str__(self) -> str:
        return f"tile {self.id} of the tileset {quoted(self.tileset.raw.name)}"


def load_tileset(path: Path, files: Files) -> Tileset:
    return _parsed_tileset(files.read_text(path, "tileset"), path)


@lru_cache(maxsize=16)
def _parsed_tileset(data: bytes, path: Path) -> Tileset:
    """Floors share their tilesets. Keyed by contents, an edited one is never stale."""
    return Tileset(parse_document(data, path, "tileset"), path)


def _with_tile_list(document: Json) -> Json:
    """Until Tiled 1.2, JSON kept tiles and their properties in two dicts, by id."""
    if isinstance(document.get("tiles"), list):
        return document
    tiles, properties = (
        converted(document.get(key, {}), dict[str, Json], "a tileset") for key in ("tiles", "tileproperties")
    )
    listed = [
        tiles.get(id, {}) | {"id": id, "properties": properties.get(id, {})} for id in tiles | properties
    ]
    return document | {"tiles": listed}


class TileIndex:
    """The tilesets of one map. One that is missing is an error only if a tile of it is used."""

    def __init__(self, entries: list[Json], map_file: Path, files: Files, report: Report) -> None:
        if len(entries) > MOST_TILESETS:
            raise LimitError(f"the map has {len(entries)} tilesets, over the limit of {MOST_TILESETS}")
        self._report = report
        self._tilesets: dict[int, Tileset | None] = {}
        self._missing: dict[int, str] = {}
        for entry in entries:
            with report.catching():
                self._add(entry, map_file, files)
        self._first_gids = sorted(self._tilesets)

    def _add(self, entry: Json, map_file: Path, files: Files) -> None:
        reference = converted(entry, TilesetReference, "a tileset")
        first = reference.firstgid
        # An empty tileset shares its first id with the next, which wins.
        self._tilesets[first] = None
        self._missing.pop(first, None)
        if not reference.source:
            self._tilesets[first] = Tileset(entry, map_file)
        elif not reference.source.startswith((":/", "qrc:")):  # Those are built into Tiled.
            try:
                self._tilesets[first] = load_tileset(files.beside(map_file, reference.source), files)
            except MissingFileError as error:
                self._missing[first] = str(error)

    def tile(self, gid: int, report: Report) -> Tile | None:
        """None for an empty cell, and for a tile whose tileset could not be read."""
        number = gid & ID_BITS
        if not number:
            return None
        position = bisect_right(self._first_gids, number)
        if not position:
            raise FloorError(f"tile number {number} belongs to no tileset")
        first = self._first_gids[position - 1]
        if first in self._missing:
            report.error(self._missing.pop(first))
        tileset = self._tilesets[first]
        return Tile(tileset, number - first, gid & FLIPS) if tileset else None

    def warn_of_unused_missing(self) -> None:
        for message in self._missing.values():
            self._report.warn(f"{message}, though no tile of it is used")
