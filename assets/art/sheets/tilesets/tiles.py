"""Draws all of one region's tiles, and gives each its place in the layout."""

from PIL import Image

from assets.art.sheets.tilesets import layout, patches, walls
from assets.art.sheets.tilesets.canvas import INK, Canvas
from assets.art.sheets.tilesets.regions import Materials

_CLUTTER_PLACES = ((3, 5), (6, 7), (4, 8), (5, 3), (8, 9), (2, 9), (7, 4), (9, 6))
_FLOOR_MARKS = ((3, 6), (8, 2), (6, 8), (4, 3))
_FOOT_SHADOW = "..000000000000 0000000000000000 0000000000000000 .00000000000000"


def region_tiles(materials: Materials) -> dict[int, Image.Image]:
    canvases = _floors(materials) | _terrains(materials)
    tiles = {tile: canvas.picture() for tile, canvas in canvases.items()}
    return tiles | walls.shadows(materials) | _overlays(materials)


def terrain_tile(
    materials: Materials, terrain: str, mask: int, frame: int = 0, *, second: bool = False
) -> Canvas:
    match terrain:
        case "wall":
            return walls.wall(materials, mask, second=second)
        case "water":
            return patches.water(materials, mask, frame, second=second)
        case "pit":
            return patches.pit(materials, mask, second=second)
        case "inlay":
            return patches.inlay(materials, mask, second=second)
    return patches.ground(materials, terrain, mask, second=second)


def _floors(materials: Materials) -> dict[int, Canvas]:
    """The floor tiles. The last variants, which are the rarest, carry a mark of wear."""
    floors = {tile: materials.paving(materials.floor, tile) for tile in layout.FLOORS}
    worn = layout.FLOORS[-len(_FLOOR_MARKS) :]
    for tile, grid, place in zip(worn, _group(materials, "mark") * 2, _FLOOR_MARKS, strict=True):
        floors[tile].stamp(grid, *place)
    return floors


def _terrains(materials: Materials) -> dict[int, Canvas]:
    canvases = {}
    for terrain in layout.TERRAINS:
        for frame in range(layout.WATER_FRAMES if terrain == "water" else 1):
            for mask in layout.MASKS:
                canvases[layout.joined(terrain, mask, frame)] = terrain_tile(materials, terrain, mask, frame)
            centre = terrain_tile(materials, terrain, layout.SURROUNDED, frame, second=True)
            canvases[layout.second_centre(terrain, frame)] = centre
    return canvases


def _overlays(materials: Materials) -> dict[int, Image.Image]:
    tiles = {}
    hung = _group(materials, "lamp") + _group(materials, "ornament")
    for tile, grid in zip((layout.LAMP, *layout.ORNAMENTS), hung, strict=True):
        tiles[tile] = Canvas().centre(grid, top=walls.FACE_TOP).outline().picture()
    for tile, grid in zip(layout.WEAR, _group(materials, "wear"), strict=True):
        tiles[tile] = Canvas().centre(grid, top=walls.FACE_TOP).picture()
    for tile, grid, place in zip(layout.CLUTTER, _group(materials, "clutter"), _CLUTTER_PLACES, strict=True):
        tiles[tile] = Canvas().stamp(grid, *place).picture()
    tiles[layout.SHELVING] = Canvas().stamp(materials.grids["shelving"]).picture()
    for tile, grid in zip(layout.LONE_FURNITURE, _group(materials, "furniture"), strict=True):
        tiles[tile] = Canvas().centre(_FOOT_SHADOW, bottom=15).picture(90)
        tiles[tile].alpha_composite(Canvas().centre(grid, bottom=14).outline(INK).picture())
    return tiles


def _group(materials: Materials, word: str) -> list[str]:
    return [grid for name, grid in materials.grids.items() if name.split()[0] == word]
