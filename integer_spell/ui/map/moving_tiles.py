"""A floor's animated tiles and whatever overlaps them: all that has to be drawn again when they turn over."""

import math
from collections.abc import Iterable
from functools import reduce
from itertools import product
from operator import or_

import arcade
from PIL import Image

from integer_spell.content.steps import Steps
from integer_spell.rules.state.cells import cells_in, mask_of
from integer_spell.rules.state.plan import SIZE
from integer_spell.ui.base import theme
from integer_spell.ui.base.pictures import texture_of
from integer_spell.ui.map.tile_map import FloorTileMap, Stamp
from integer_spell.ui.map.world import CELL, centre_of

_ERASE = arcade.gl.ZERO, arcade.gl.ZERO
_SLACK = 0.01  # Of a cell, so that touching a neighbour is not overlapping it.


class MovingTiles:
    """It takes over the tile map and empties it of the rest, which is megabytes of sprites."""

    def __init__(
        self, tiles: FloorTileMap, footprints: dict[arcade.BasicSprite, int], background: theme.Colour
    ) -> None:
        self._tiles = tiles
        moving = _union(footprints.get(sprite, 0) for stamp in tiles.animated for sprite in stamp.sprites)
        # A large sprite that is drawn again covers other cells, which must then be drawn again too.
        while (reached := _union(cells for cells in footprints.values() if cells & moving)) != moving:
            moving = reached
        tiles.keep_only({sprite for sprite, cells in footprints.items() if cells & moving})
        plain = texture_of(Image.new("RGBA", (1, 1), background), f"plain {background}")
        self._blanks = arcade.SpriteList[arcade.BasicSprite]()
        self._blanks.extend(arcade.BasicSprite(plain, CELL, *centre_of(cell)) for cell in cells_in(moving))

    def update(self, seconds: float) -> bool:
        """True if they need drawing again."""
        return self._tiles.update(seconds)

    def draw(self, above: bool) -> None:
        """Over the picture of the whole floor."""
        self._blanks.draw(pixelated=True, blend_function=_ERASE if above else None)
        self._tiles.draw(above)


def moving_tiles_of(tiles: FloorTileMap, background: theme.Colour) -> Steps[MovingTiles]:
    footprints: dict[arcade.BasicSprite, int] = {}
    for stamp in tiles.stamps.values():
        shown = (sprite for sprite in stamp.sprites if sprite.sprite_lists[0].visible)
        footprints |= {sprite: _footprint(sprite, stamp) for sprite in shown}
        yield
    return MovingTiles(tiles, footprints, background)


def _footprint(sprite: arcade.BasicSprite, stamp: Stamp) -> int:
    """The cells that it may touch in any of its frames."""
    across, down = abs(sprite.scale_x) * stamp.size[0], abs(sprite.scale_y) * stamp.size[1]
    if isinstance(sprite, arcade.Sprite) and sprite.angle:
        across = down = math.hypot(across, down)
    columns, rows = _span(sprite.center_x, across), _span(SIZE * CELL - sprite.center_y, down)
    return mask_of(product(columns, rows))


def _span(middle: float, length: float) -> range:
    first, last = (middle - length / 2) / CELL + _SLACK, (middle + length / 2) / CELL - _SLACK
    return range(max(0, math.floor(first)), min(SIZE, math.floor(last) + 1))


def _union(masks: Iterable[int]) -> int:
    return reduce(or_, masks, 0)
