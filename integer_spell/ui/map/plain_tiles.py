"""Plain art for each tile type, for a floor whose Tiled file is gone."""

import arcade

from integer_spell.rules.state.plan import GROUND_ELEMENT, SIZE, FloorPlan
from integer_spell.rules.vocabulary import Cell
from integer_spell.ui.map.world import sprite_of


class PlainTiles:
    """Stands in for a FloorTileMap."""

    def __init__(self, plan: FloorPlan) -> None:
        self._sprites = arcade.SpriteList[arcade.BasicSprite](capacity=SIZE * SIZE)
        self._sprites.extend(
            [sprite_of(_key(plan, (x, y)), (x, y)) for y in range(SIZE) for x in range(SIZE)]
        )

    def draw(self, above: bool | None = None) -> None:
        if not above:
            self._sprites.draw(pixelated=True)


def _key(plan: FloorPlan, cell: Cell) -> str:
    tile = plan.tile(cell)
    if tile == "wall" and plan.tile((cell[0], cell[1] + 1)) != "wall":
        return "tile/wall_face"
    if tile == "ice":
        return "tile/water"
    return f"tile/{tile}" if tile in ("wall", "water", "pit", *GROUND_ELEMENT) else "tile/floor"
