"""What the game draws over a floor, and the plain tiles for a floor whose Tiled art is gone."""

from pathlib import Path

from PIL import Image

from assets.art.pixels import save_sheet
from assets.art.sheets.tilesets import layout
from assets.art.sheets.tilesets.canvas import Canvas, read_grids
from assets.art.sheets.tilesets.regions import MATERIALS
from assets.art.sheets.tilesets.tiles import terrain_tile

_OPACITY = {"shadow": 90}


def build() -> None:
    save_sheet("props", pictures(), width=128)


def pictures() -> dict[str, Image.Image]:
    grids = read_grids(Path(__file__).with_name("props.txt"))
    props = {
        f"prop/{name}": Canvas().stamp(grid).picture(_OPACITY.get(name, 255)) for name, grid in grids.items()
    }
    return props | {f"tile/{name}": canvas.picture() for name, canvas in _plain_tiles().items()}


def _plain_tiles() -> dict[str, Canvas]:
    """The library's tiles that need no neighbours to look right."""
    library = MATERIALS["library"]
    tiles = {
        "floor": library.paving(library.floor, 0),
        "wall_face": terrain_tile(library, "wall", layout.mask_of(lambda _, dy: dy < 1)),
    }
    for name in ("wall", "water", "pit", *layout.GROUNDS):
        tiles[name] = terrain_tile(library, name, layout.SURROUNDED, second=name == "wall")
    return tiles
