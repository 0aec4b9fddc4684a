"""Warns of what Tiled draws, or shows as a value, and the game has no use for."""

from pytiled_parser import Layer, TiledMap, TileLayer

from integer_spell.content.tiled.layers import ABOVE, cells_of, every_layer, gids_of, is_tiletype, place_of
from integer_spell.content.tiled.problems import Report, quoted
from integer_spell.content.tiled.things import THING_CLASSES
from integer_spell.content.tiled.tiles import tile_named, tile_of


def warn_of_unused(tiled_map: TiledMap, report: Report) -> None:
    for tileset in tiled_map.tilesets.values():
        for name in list(tileset.properties or {})[:1]:
            report.warn(f"the property {quoted(name)} of the tileset {quoted(tileset.name)} does nothing")
    for trail in every_layer(tiled_map.layers):
        here = report.at(layer=place_of(trail))
        _warn_of_settings(trail[-1], here)
        if isinstance(trail[-1], TileLayer):
            _warn_of_tiles(trail[-1], tiled_map, here)


def _warn_of_settings(layer: Layer, report: Report) -> None:
    if layer.parallax_factor != (1, 1):
        report.warn("its parallax factor is not used, so it moves with the floor")
    if layer.class_:
        report.warn(f"a layer's class does nothing, so {quoted(layer.class_)} and its defaults are not used")
    for name in layer.properties or {}:
        if name.strip().casefold() != ABOVE:
            report.warn(f"the property {quoted(name)} does nothing; a layer has only {ABOVE!r}")
    if is_tiletype(layer) and any(layer.offset):
        report.warn("its offset is not used, so each tile type stays in the cell where it was painted")


def _warn_of_tiles(layer: Layer, tiled_map: TiledMap, report: Report) -> None:
    """Once for each kind on a layer."""
    faults: dict[str, int] = {}
    for gid in sorted(gids_of(layer)):
        tile = tile_of(tiled_map, gid)
        if tile.objects:
            faults.setdefault(
                "has collision shapes, which do nothing; the tiletype layer says what blocks", gid
            )
        if (tile.class_ or "").strip().casefold() in THING_CLASSES and not is_tiletype(layer):
            faults.setdefault("is only drawn here; for its class to count, place it on an object layer", gid)
        elif (tile.properties or {}).keys() - {"tiletype"}:
            faults.setdefault("has properties, which do nothing on a tile layer", gid)
    for fault, gid in faults.items():
        cell = next(cell for cell, painted in cells_of(layer).items() if painted == gid)
        report.at(cell=cell).warn(f"{tile_named(tiled_map, gid)} {fault}")
