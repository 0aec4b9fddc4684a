"""Small drawings kept in text files, and the ink outline that goes round them.

A file holds blocks parted by blank lines: a `[name]`, then rows of palette codes.
"""

from pathlib import Path

from PIL import Image

from assets.art.palette import PALETTE
from assets.art.pixels import from_grid

INK = PALETTE["0"]


def read_grids(path: Path) -> dict[str, str]:
    blocks = (block.split(maxsplit=1) for block in path.read_text(encoding="utf-8").split("\n\n"))
    return {name.strip("[]"): grid for name, grid in blocks}


def outlined(picture: Image.Image) -> Image.Image:
    """Return the picture with an ink line round it, one pixel larger on every side."""
    result = Image.new("RGBA", (picture.width + 2, picture.height + 2))
    for corner in ((0, 1), (2, 1), (1, 0), (1, 2)):
        result.paste(INK, corner, picture)
    result.paste(picture, (1, 1), picture)
    return result


def read_icons(path: Path, size: int) -> dict[str, Image.Image]:
    """Outline each drawing of a file and centre it on a square."""
    icons = {}
    for key, grid in read_grids(path).items():
        drawing = outlined(from_grid(grid))
        if max(drawing.size) > size:
            raise ValueError(f"{path.name}: {key} is {drawing.size} with its outline, over {size}")
        icons[key] = Image.new("RGBA", (size, size))
        icons[key].paste(drawing, ((size - drawing.width) // 2, (size - drawing.height) // 2))
    return icons
