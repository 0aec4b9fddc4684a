"""Map symbols, read from the text grids in grids/.

A blank line parts the monsters. Each has a heading, `id gait`, then rows in three columns: its front,
its back and its right side. A row of half width is mirrored. Outlines and second frames are added here.
"""

from collections.abc import Callable, Iterator
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from assets.art.palette import CLEAR
from assets.art.sheets.monsters.canvas import Canvas
from assets.art.sheets.monsters.shading import DARKER

Grid = NDArray[np.str_]

SIZE = 16
_INNER = SIZE - 2  # Leaves room for the outline.
_HALF = _INNER // 2


def _sunk(grid: Grid, row: int) -> Grid:
    """Everything above `row` drops a pixel."""
    return np.vstack([np.full((1, _INNER), CLEAR), np.delete(grid, row, axis=0)])


def _walk(grid: Grid, side_on: bool) -> Grid:
    stepped = _sunk(grid, -2)
    if side_on:
        stepped[-1] = np.roll(stepped[-1], 1)
    else:
        stepped[-1, :_HALF] = CLEAR
    return stepped


def _fly(grid: Grid, side_on: bool) -> Grid:
    beaten = grid.copy()
    for column, drop in enumerate((2, 2, 2, 1, 1, 1) if side_on else (2, 2, 1, 1)):
        for wing in [column] if side_on else [column, -1 - column]:
            beaten[:, wing] = [CLEAR] * drop + list(grid[:-drop, wing])
    return beaten


_GAITS: dict[str, Callable[[Grid, bool], Grid]] = {
    "walk": _walk,
    "fly": _fly,
    "hover": lambda grid, _: _sunk(grid, -1),
    "ooze": lambda grid, _: _sunk(grid, -3),
    "bob": lambda grid, _: _sunk(grid, -4),
}


def _whole(row: str) -> list[str]:
    """Mirror a half row, and shade the edge that faces away from the light."""
    if len(row) == _INNER:
        return list(row)
    whole = list(row + row[::-1])
    filled = [column for column, code in enumerate(whole) if code != CLEAR]
    if len(filled) > 4:
        whole[filled[-1]] = DARKER[whole[filled[-1]]]
    return whole


def _outlined(grid: Grid) -> Image.Image:
    canvas = Canvas(SIZE)
    canvas.stamp(1, 1, " ".join("".join(row) for row in grid))
    return canvas.picture()


def read_symbol(block: str) -> Iterator[tuple[str, Image.Image]]:
    heading, *lines = block.strip().splitlines()
    monster, gait = heading.split()
    rows = [[CLEAR * _INNER] * 3] * (_INNER - len(lines))
    for number, line in enumerate(lines, 1):
        if [len(column) in (_HALF, _INNER) for column in line.split()] != [True] * 3:
            raise ValueError(
                f"{monster}, row {number}: expected three columns, {_HALF} or {_INNER} wide: {line}"
            )
        rows.append(line.split())
    front, back, side = (np.array([_whole(row) for row in column]) for column in zip(*rows, strict=True))
    for direction, grid in (("down", front), ("up", back), ("right", side)):
        for frame, pose in enumerate((grid, _GAITS[gait](grid, direction == "right"))):
            yield f"map/{monster}/{direction}/{frame}", _outlined(pose)
            if direction == "right":
                yield f"map/{monster}/left/{frame}", _outlined(pose[:, ::-1])


def map_symbols() -> dict[str, Image.Image]:
    files = sorted(Path(__file__).with_name("grids").glob("*.txt"))
    blocks = [block for file in files for block in file.read_text(encoding="utf-8").split("\n\n")]
    return {key: picture for block in blocks for key, picture in read_symbol(block)}
