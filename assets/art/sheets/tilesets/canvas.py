"""A small drawing surface whose pixels are palette codes, and the text files of named grids."""

from collections.abc import Iterator
from pathlib import Path

from PIL import Image

from assets.art.palette import CLEAR, PALETTE
from assets.art.pixels import from_grid

SIZE = 16
INK = "0"
SIDES = ((0, -1), (1, 0), (0, 1), (-1, 0))


class Canvas:
    """One tile. Drawing outside it is ignored, so shapes may run off the edge."""

    def __init__(self, fill: str = CLEAR) -> None:
        self.rows = [[fill] * SIZE for _ in range(SIZE)]

    def __getitem__(self, point: tuple[int, int]) -> str:
        x, y = point
        return self.rows[y][x] if 0 <= x < SIZE and 0 <= y < SIZE else CLEAR

    def __setitem__(self, point: tuple[int, int], code: str) -> None:
        x, y = point
        if 0 <= x < SIZE and 0 <= y < SIZE:
            self.rows[y][x] = code

    def box(self, left: int, top: int, width: int, height: int, code: str) -> "Canvas":
        for y in range(top, top + height):
            for x in range(left, left + width):
                self[x, y] = code
        return self

    def stamp(self, grid: str, left: int = 0, top: int = 0) -> "Canvas":
        """Draw a text grid. Its rows may leave out their trailing clear pixels."""
        for y, row in enumerate(grid.split(), top):
            for x, code in enumerate(row, left):
                if code != CLEAR:
                    self[x, y] = code
        return self

    def centre(self, grid: str, *, top: int | None = None, bottom: int | None = None) -> "Canvas":
        """Stamp a grid in the middle, or with its first row on `top`, or its last on `bottom`."""
        rows = grid.split()
        if top is None:
            top = (SIZE - len(rows)) // 2 if bottom is None else bottom + 1 - len(rows)
        return self.stamp(grid, (SIZE - max(map(len, rows))) // 2, top)

    def outline(self, code: str = INK) -> "Canvas":
        around = [
            (x, y)
            for x, y in points()
            if self[x, y] == CLEAR and any(self[x + dx, y + dy] != CLEAR for dx, dy in SIDES)
        ]
        for point in around:
            self[point] = code
        return self

    def picture(self, opacity: int = 255) -> Image.Image:
        picture = from_grid(" ".join("".join(row) for row in self.rows))
        picture.putalpha(picture.getchannel("A").point(lambda alpha: alpha and opacity))
        return picture


def points() -> Iterator[tuple[int, int]]:
    return ((x, y) for y in range(SIZE) for x in range(SIZE))


def read_grids(path: Path) -> dict[str, str]:
    """Read a file in which each text grid follows a line `= name`."""
    grids = {}
    for block in path.read_text(encoding="utf-8").split("= ")[1:]:
        name, grid = block.split("\n", 1)
        rows = grid.split()
        if len(rows) > SIZE or max(map(len, rows)) > SIZE:
            raise ValueError(f"{path.name}: {name} is larger than {SIZE} by {SIZE} pixels")
        if unknown := set("".join(rows)) - PALETTE.keys():
            raise ValueError(f"{path.name}: {name} uses {sorted(unknown)}, which are not in the palette")
        grids[name] = grid
    return grids
