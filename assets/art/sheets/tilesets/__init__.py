"""The Tiled tilesets: `tiletype`, and one visual tileset for each region."""

from collections.abc import Mapping
from pathlib import Path

from PIL import Image

from assets.art.pixels import PROJECT
from assets.art.sheets.tilesets import layout
from assets.art.sheets.tilesets.canvas import SIZE
from assets.art.sheets.tilesets.regions import MATERIALS, Materials
from assets.art.sheets.tilesets.symbols import symbol_tiles
from assets.art.sheets.tilesets.tiles import region_tiles
from assets.art.sheets.tilesets.tsx import region_tsx, tiletype_tsx

TILESETS = PROJECT / "tiled" / "tilesets"


def build(folder: Path = TILESETS) -> None:
    types = len(layout.TILE_TYPES)
    _save(folder / "tiletype", tiletype_tsx(), symbol_tiles(), types, types)
    for region in layout.REGIONS:
        save_region(folder, MATERIALS[region])


def save_region(folder: Path, materials: Materials) -> None:
    name = materials.name
    _save(folder / name, region_tsx(name), region_tiles(materials), layout.TILE_COUNT, layout.COLUMNS)


def _save(stem: Path, tsx: str, tiles: Mapping[int, Image.Image], count: int, columns: int) -> None:
    sheet = Image.new("RGBA", (columns * SIZE, count // columns * SIZE))
    for tile, picture in tiles.items():
        sheet.paste(picture, (tile % columns * SIZE, tile // columns * SIZE))
    sheet.save(stem.with_suffix(".png"), optimize=True)
    stem.with_suffix(".tsx").write_text(tsx, encoding="utf-8", newline="\n")
