"""Where cells lie in arcade's world, which starts at the floor's bottom-left corner with y upwards."""

import arcade

from integer_spell.rules.state.plan import SIZE
from integer_spell.rules.vocabulary import Cell
from integer_spell.ui.base import theme
from integer_spell.ui.base.pictures import picture

TILE = 16
CELL = TILE * theme.PIXEL
Point = tuple[float, float]


def centre_of(cell: Cell) -> Point:
    return (cell[0] + 0.5) * CELL, (SIZE - 0.5 - cell[1]) * CELL


def cell_at(point: Point) -> Cell:
    return int(point[0] // CELL), SIZE - 1 - int(point[1] // CELL)


def sprite_of(key: str, cell: Cell = (0, 0), scale: float = theme.PIXEL) -> arcade.BasicSprite:
    return arcade.BasicSprite(picture(key), scale, *centre_of(cell))
