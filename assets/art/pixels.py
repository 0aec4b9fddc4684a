"""Turns text grids into pictures, and packs named pictures into a sheet."""

import json
from collections.abc import Mapping
from pathlib import Path

from PIL import Image

from assets.art.palette import PALETTE

PROJECT = Path(__file__).resolve().parents[2]
IMAGES = PROJECT / "assets" / "images"


def from_grid(grid: str, recolour: Mapping[str, str] | None = None) -> Image.Image:
    """Read rows of palette codes. `recolour` swaps one code for another."""
    rows = grid.split()
    width = len(rows[0])
    for number, row in enumerate(rows, 1):
        if len(row) != width:
            raise ValueError(f"row {number} has {len(row)} pixels, not {width}: {row}")
    swaps = recolour or {}
    picture = Image.new("RGBA", (width, len(rows)))
    picture.putdata([PALETTE[swaps.get(code, code)] for row in rows for code in row])
    return picture


def _indexed(image: Image.Image) -> Image.Image:
    """The same pixels in one byte each, which the game loads faster and keeps in less memory."""
    colours = sorted(set(image.getdata()))
    numbers = {colour: number for number, colour in enumerate(colours)}
    indexed = Image.frombytes("P", image.size, bytes(map(numbers.__getitem__, image.getdata())))
    indexed.putpalette([channel for colour in colours for channel in colour], "RGBA")
    return indexed


def save_sheet(name: str, pictures: Mapping[str, Image.Image], width: int = 512) -> None:
    """Write NAME.png, and NAME.json with each picture's [left, top, width, height].

    Keys with the same picture share one box.
    """
    boxes: dict[str, list[int]] = {}
    placed: dict[tuple[int, bytes], list[int]] = {}
    left = top = row_height = 0
    for key, picture in pictures.items():
        same = picture.width, picture.tobytes()
        if same in placed:
            boxes[key] = placed[same]
            continue
        if left and left + picture.width > width:
            left, top, row_height = 0, top + row_height, 0
        boxes[key] = placed[same] = [left, top, picture.width, picture.height]
        left += picture.width
        row_height = max(row_height, picture.height)
    sheet = Image.new("RGBA", (max(box[0] + box[2] for box in boxes.values()), top + row_height))
    for key, picture in pictures.items():
        sheet.paste(picture, (boxes[key][0], boxes[key][1]))
    _indexed(sheet).save(IMAGES / f"{name}.png", optimize=True)
    lines = ",\n".join(f"  {json.dumps(key)}: {box}" for key, box in boxes.items())
    (IMAGES / f"{name}.json").write_text(f"{{\n{lines}\n}}\n", encoding="utf-8")
