"""Reads the tiletype layer into a plan's rows."""

from collections import defaultdict

from integer_spell.content.tiled.layers import TILETYPE_LAYER, Layer
from integer_spell.content.tiled.problems import Report, quoted, unknown
from integer_spell.content.tiled.tidy import TidyMap
from integer_spell.content.tiled.tilesets import Tile
from integer_spell.content.tiled.variants import Within
from integer_spell.rules.state.plan import SIZE, SYMBOLS, TILE_TYPES
from integer_spell.rules.vocabulary import Cell

_SYMBOL_OF_NAME = {str(name): symbol for name, symbol in SYMBOLS.items()}
_MOST_NAMES_REPORTED = 32


def read_rows(tidy: TidyMap, report: Report) -> tuple[str, ...]:
    if not any(layer.is_tiletype for layer in tidy.layers):
        others = ", ".join(quoted(layer.name) for layer in tidy.layers if layer.raw.type == "tilelayer")
        report.error(
            f"there is no tile layer named {TILETYPE_LAYER!r} (tile layers found: {others or 'none'})"
        )
    symbols, wall = read_symbols(tidy, None, report), SYMBOLS["wall"]
    return tuple("".join([symbols.get((x, y), wall) for x in range(SIZE)]) for y in range(SIZE))


def read_symbols(tidy: TidyMap, within: Within | None, report: Report) -> dict[Cell, str]:
    layers = [layer for layer in tidy.layers if layer.is_tiletype and layer.look.within == within]
    symbols: dict[Cell, str] = {}
    for layer in layers:
        here = report.at(layer=layer.label)
        if layer is not layers[0]:
            here.warn("another layer has this name; where both are painted, the upper one counts")
        with here.catching():
            symbols |= _symbols(layer, here)
    return {(x, y): symbol for (x, y), symbol in symbols.items() if 0 <= x < SIZE and 0 <= y < SIZE}


def _symbols(layer: Layer, report: Report) -> dict[Cell, str]:
    names = {
        tile: tile.class_ or str(tile.properties.get("tiletype", "")) for tile in set(layer.cells.values())
    }
    symbols = {tile: _SYMBOL_OF_NAME.get(name.strip().casefold()) for tile, name in names.items()}
    if not all(symbols.values()):
        _report_faults(layer, {tile: name for tile, name in names.items() if not symbols[tile]}, report)
    # A faulty cell counts as floor, so that one mistake does not also cut off the stairs.
    return {cell: symbols[tile] or SYMBOLS["floor"] for cell, tile in layer.cells.items()}


def _report_faults(layer: Layer, faulty: dict[Tile, str], report: Report) -> None:
    """One error for each wrong name, at the first cell that has it."""
    cells_named: dict[str, list[Cell]] = defaultdict(list)
    for cell, tile in layer.cells.items():
        if tile in faulty:
            cells_named[faulty[tile]].append(cell)
    for name, cells in list(cells_named.items())[:_MOST_NAMES_REPORTED]:
        untyped = f"{layer.cells[cells[0]]} has no tile type; paint this layer from the tiletype tileset"
        message = unknown("tile type", name, TILE_TYPES) if name else untyped
        more = f" ({len(cells)} cells in all)" if len(cells) > 1 else ""
        report.at(cell=cells[0]).error(message + more)
