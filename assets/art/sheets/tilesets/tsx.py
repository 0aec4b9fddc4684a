"""Writes the .tsx files, in the form that Tiled 1.8 and later read."""

from xml.etree.ElementTree import Element, SubElement, indent, tostring

from assets.art.sheets.tilesets import layout
from assets.art.sheets.tilesets.canvas import SIZE

FRAME_MILLISECONDS = 280
_TERRAIN_COLOURS = ("#e8683a", "#2f74b5", "#69399b", "#b5333f", "#f2a93b", "#b3efee", "#ffe07a", "#a862c9")
_TERRAIN, _FLOOR = "1", "2"


def tiletype_tsx() -> str:
    count = len(layout.TILE_TYPES)
    root = _tileset("tiletype", count, count)
    for tile, name in enumerate(layout.TILE_TYPES):
        _add(root, "tile", id=tile, type=name)
    return _text(root)


def region_tsx(region: str) -> str:
    root = _tileset(region, layout.TILE_COUNT, layout.COLUMNS)
    for tile, weight in zip(layout.FLOORS, layout.FLOOR_WEIGHTS, strict=True):
        _add(root, "tile", id=tile, probability=weight)
    frames = range(layout.WATER_FRAMES)
    cycles = [[layout.joined("water", mask, frame) for frame in frames] for mask in layout.MASKS]
    for cycle in [*cycles, [layout.second_centre("water", frame) for frame in frames]]:
        animation = _add(_add(root, "tile", id=cycle[0]), "animation")
        for tile in cycle:
            _add(animation, "frame", tileid=tile, duration=FRAME_MILLISECONDS)
    wangsets = _add(root, "wangsets")
    for terrain, colour in zip(layout.TERRAINS, _TERRAIN_COLOURS, strict=True):
        _add_terrain_set(wangsets, terrain, colour)
    return _text(root)


def _add_terrain_set(parent: Element, terrain: str, colour: str) -> None:
    """A mixed set of the terrain against floor. Every tile is a whole cell of one or the other."""
    name = terrain.replace("_", " ").capitalize()
    lone = layout.joined(terrain, 0)
    wangset = _add(parent, "wangset", name=name, type="mixed", tile=lone)
    _add(wangset, "wangcolor", name=name, color=colour, tile=lone, probability=1)
    _add(wangset, "wangcolor", name="Floor", color="#a8d170", tile=layout.FLOORS[0], probability=1)
    # The lone tile is left out. Like floor it joins nothing, so Tiled would place it when erasing.
    masks = dict.fromkeys(layout.FLOORS, 0) | {layout.joined(terrain, m): m for m in layout.MASKS if m}
    masks[layout.second_centre(terrain)] = layout.SURROUNDED
    for tile, mask in masks.items():
        wangid = ",".join(_TERRAIN if mask >> bit & 1 else _FLOOR for bit in range(8))
        _add(wangset, "wangtile", tileid=tile, wangid=wangid)


def _tileset(name: str, count: int, columns: int) -> Element:
    root = Element("tileset", version="1.8", tiledversion="1.8.2", name=name)
    root.attrib.update(tilewidth=str(SIZE), tileheight=str(SIZE), tilecount=str(count), columns=str(columns))
    _add(root, "image", source=f"{name}.png", width=columns * SIZE, height=count // columns * SIZE)
    return root


def _add(parent: Element, tag: str, **attributes: str | int) -> Element:
    return SubElement(parent, tag, {name: str(value) for name, value in attributes.items()})


def _text(root: Element) -> str:
    indent(root, " ")
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{tostring(root, encoding="unicode")}\n'
