"""Reads the tiletype layer into a plan's rows."""

from collections import defaultdict

from pytiled_parser import TiledMap, TileLayer

from integer_spell.content.tiled.layers import (
    TILETYPE_LAYER,
    Within,
    cells_of,
    every_layer,
    is_tiletype,
    place_of,
    within_of,
)
from integer_spell.content.tiled.problems import Report, quoted, unknown
from integer_spell.content.tiled.tiles import tile_named, tile_of
from integer_spell.rules.state.plan import SIZE, SYMBOLS, TILE_TYPES
from integer_spell.rules.vocabulary import Cell

_SYMBOL_OF_NAME = {str(name): symbol for name, symbol in SYMBOLS.items()}
_MOST_NAMES_REPORTED = 32


def on_floor(cell: Cell) -> bool:
    return 0 <= cell[0] < SIZE and 0 <= cell[1] < SIZE


def read_rows(tiled_map: TiledMap, report: Report) -> tuple[str, ...]:
    layers = [trail[-1] for trail in every_layer(tiled_map.layers) if isinstance(trail[-1], TileLayer)]
    if not any(map(is_tiletype, layers)):
        others = ", ".join(quoted(layer.name) for layer in layers) or "none"
        report.error(f"there is no tile layer named {TILETYPE_LAYER!r} (tile layers found: {others})")
    symbols, wall = read_symbols(tiled_map, None, report), SYMBOLS["wall"]
    return tuple("".join([symbols.get((x, y), wall) for x in range(SIZE)]) for y in range(SIZE))


def read_symbols(tiled_map: TiledMap, within: Within | None, report: Report) -> dict[Cell, str]:
    trails = [
        each for each in every_layer(tiled_map.layers) if is_tiletype(each[-1]) and within_of(each) == within
    ]
    symbols: dict[Cell, str] = {}
    for trail in trails:
        here = report.at(layer=place_of(trail))
        if trail is not trails[0]:
            here.warn("another layer has this name; where both are painted, the upper one counts")
        symbols |= _symbols(cells_of(trail[-1]), tiled_map, here)
    return {cell: symbol for cell, symbol in symbols.items() if on_floor(cell)}


def _symbols(cells: dict[Cell, int], tiled_map: TiledMap, report: Report) -> dict[Cell, str]:
    tiles = {gid: tile_of(tiled_map, gid) for gid in set(cells.values())}
    names = {
        gid: tile.class_ or str((tile.properties or {}).get("tiletype", "")) for gid, tile in tiles.items()
    }
    symbols = {gid: _SYMBOL_OF_NAME.get(name.strip().casefold()) for gid, name in names.items()}
    faulty: dict[str, list[Cell]] = defaultdict(list)
    for cell, gid in cells.items():
        if not symbols[gid]:
            faulty[names[gid]].append(cell)
    for name, (first, *others) in list(faulty.items())[:_MOST_NAMES_REPORTED]:
        tile = tile_named(tiled_map, cells[first])
        untyped = f"{tile} has no tile type; paint this layer from the tiletype tileset"
        more = f" ({len(others) + 1} cells in all)" if others else ""
        report.at(cell=first).error((unknown("tile type", name, TILE_TYPES) if name else untyped) + more)
    # A faulty cell counts as floor, so that one mistake does not also cut off the stairs.
    return {cell: symbols[gid] or SYMBOLS["floor"] for cell, gid in cells.items()}
