"""One form of a floor's map, ready for `arcade.TileMap`, with the pictures that it draws."""

from collections.abc import Sequence
from copy import copy
from dataclasses import dataclass, field

from pytiled_parser import LayerGroup, ObjectLayer, OrderedPair, TiledMap
from pytiled_parser.tiled_object import Tile as TileObject

from integer_spell.content.tiled.files import Files
from integer_spell.content.tiled.layers import (
    Trail,
    Within,
    every_layer,
    is_above,
    is_tiletype,
    place_of,
    set_named,
    within_of,
)
from integer_spell.content.tiled.pictures import BLANK, Picture, Pictures, nearest_pixel
from integer_spell.content.tiled.problems import Report
from integer_spell.content.tiled.things import THING_CLASSES, class_of
from integer_spell.content.tiled.tiles import FLIPS, outline_of, size_of_tile


@dataclass(frozen=True)
class Artwork:
    # Its layers are in no group and have names of their own, or arcade would lose some.
    tiled_map: TiledMap
    mirrored: bool
    # By layer name, and then as `Pictures.of_layer` gives them.
    pictures: dict[str, dict[int, Picture]] = field(default_factory=dict)
    # The names of the layers that are drawn over the pair.
    above: set[str] = field(default_factory=set)

    def background(self, under: Sequence[int]) -> tuple[int, int, int, int]:
        """The map's background colour, laid over another."""
        *colour, alpha = self.tiled_map.background_color or (0, 0, 0, 0)
        red, green, blue = (
            low + (own - low) * alpha // 255 for own, low in zip(colour, under[:3], strict=True)
        )
        return red, green, blue, 255

    @property
    def is_blank(self) -> bool:
        shown = (self.pictures[layer.name] for layer in self.tiled_map.layers if layer.visible)
        return all(picture is BLANK for pictures in shown for picture in pictures.values())


def make_artwork(
    tiled_map: TiledMap, files: Files, report: Report, chosen: set[Within] | None, mirrored: bool,
    *, tiletypes: bool = False, things: bool = False,
) -> Artwork:  # fmt: skip
    """By default as in play: the tile types are hidden, and the game draws its own things."""
    artwork, pictures = Artwork(copy(tiled_map), mirrored), Pictures(tiled_map, files)
    artwork.tiled_map.layers = []
    for number, trail in enumerate(every_layer(tiled_map.layers)):
        layer, shown = copy(trail[-1]), _is_shown(trail, chosen)
        types_of_form = is_tiletype(layer) and (chosen is None or within_of(trail) in (None, *chosen))
        if isinstance(layer, LayerGroup) or not (shown or types_of_form):
            continue
        layer.visible = shown and (tiletypes or not is_tiletype(layer))
        layer.name = f"{number} {layer.name}"
        if isinstance(layer, ObjectLayer):
            layer.tiled_objects = [_anchored(each, tiled_map) for each in _decoration(layer, things)]
        artwork.pictures[layer.name] = pictures.of_layer(layer, report.at(layer=place_of(trail)))
        artwork.tiled_map.layers.append(layer)
        if any(map(is_above, trail)):
            artwork.above.add(layer.name)
    return artwork


def check_pictures(tiled_map: TiledMap, files: Files, report: Report) -> None:
    """Report whatever could not be drawn, on hidden layers too."""
    pictures = Pictures(tiled_map, files)
    for trail in every_layer(tiled_map.layers):
        pictures.of_layer(trail[-1], report.at(layer=place_of(trail)))


def _is_shown(trail: Trail, chosen: set[Within] | None) -> bool:
    """Designers hide all alternatives but one, which must not matter once one is chosen."""
    within = within_of(trail)
    if chosen is None or not within:
        return all(layer.visible for layer in trail)
    place = next(place for place, layer in enumerate(trail) if set_named(layer) is not None)
    return within in chosen and all(layer.visible for layer in (*trail[:place], *trail[place + 2 :]))


def _decoration(layer: ObjectLayer, things: bool) -> list[TileObject]:
    """Arcade draws hidden objects, and ignores the drawing order."""
    tiles = [each for each in layer.tiled_objects if isinstance(each, TileObject) and each.visible]
    drawn = [each for each in tiles if things or class_of(each) not in THING_CLASSES]
    return drawn if layer.draw_order == "index" else sorted(drawn, key=lambda each: each.coordinates.y)


def _anchored(placed: TileObject, tiled_map: TiledMap) -> TileObject:
    """At its bottom-left corner, where arcade takes every tile object to be."""
    anchored, corner = copy(placed), outline_of(placed, tiled_map)[0]
    if not (placed.rotation or placed.gid & FLIPS) and placed.size == size_of_tile(tiled_map, placed.gid):
        corner = OrderedPair(*map(nearest_pixel, corner))
    # Arcade would try to read some properties, such as change_x, as numbers.
    anchored.coordinates, anchored.properties = corner, {}
    return anchored
