"""The pictures that a floor draws: tiles as they are flipped, tinted and animated, and image layers."""

import math
from dataclasses import dataclass

import numpy as np
from PIL import Image
from pytiled_parser import ImageLayer, Layer, ObjectLayer, TiledMap, Tileset
from pytiled_parser.tiled_object import Tile as TileObject

from integer_spell.content.tiled import limits, tiles
from integer_spell.content.tiled.files import Files
from integer_spell.content.tiled.images import Images
from integer_spell.content.tiled.layers import cells_of
from integer_spell.content.tiled.problems import FloorError, LimitError, Report, label_of
from integer_spell.content.tiled.tint import Tint, tint_of
from integer_spell.rules.state.plan import SIZE

Xy = tuple[float, float]
# In the order that Tiled applies them.
_FLIPS = {
    tiles.FLIPPED_DIAGONALLY: Image.Transpose.TRANSPOSE,
    tiles.FLIPPED_HORIZONTALLY: Image.Transpose.FLIP_LEFT_RIGHT,
    tiles.FLIPPED_VERTICALLY: Image.Transpose.FLIP_TOP_BOTTOM,
}


@dataclass(frozen=True, eq=False)
class Picture:
    frames: tuple[Image.Image, ...]
    # In milliseconds, one for each frame. A still picture has none.
    durations: tuple[int, ...]
    # Its size, and how far right and down it lies from its cell's bottom-left corner, or the map's top-left.
    size: Xy
    offset: Xy = (0, 0)


BLANK = Picture((Image.new("RGBA", (1, 1)),), (), (1, 1))


class Pictures:
    def __init__(self, tiled_map: TiledMap, files: Files) -> None:
        self._map, self._images, self._budget = tiled_map, Images(files), limits.Budget()
        self._made: dict[tuple[int, Tint | None], Picture] = {}
        self._said: set[str] = set()

    def of_layer(self, layer: Layer, report: Report) -> dict[int, Picture]:
        """By gid. An image layer's is under 0."""
        if isinstance(layer, ImageLayer):
            with report.catching():
                return {0: self._of_image_layer(layer)}
            return {0: BLANK}
        if isinstance(layer, ObjectLayer):
            placed = [each for each in layer.tiled_objects if isinstance(each, TileObject)]
            return {
                each.gid: self._of_tile(each.gid, layer, report.at(object=label_of(each.id, each.name)))
                for each in placed
            }
        firsts = {gid: cell for cell, gid in reversed(cells_of(layer).items())}
        return {
            gid: self._of_tile(gid, layer, report.at(cell=cell)) for gid, cell in reversed(firsts.items())
        }

    def _of_tile(self, gid: int, layer: Layer, report: Report) -> Picture:
        tint = tint_of(layer, self._map, gid & tiles.FLIPS)
        if (gid, tint) not in self._made:
            self._made[gid, tint] = BLANK
            try:
                self._made[gid, tint] = self._cut(gid, tint, report)
            except FloorError as error:
                # One missing image would otherwise be named again for each of its tiles.
                if str(error) not in self._said:
                    self._said.add(str(error))
                    report.error(str(error))
        return self._made[gid, tint]

    def _of_image_layer(self, layer: ImageLayer) -> Picture:
        """The part of the image that lies over the floor. Arcade never repeats one."""
        image = self._images.open(layer.image, layer.transparent_color)
        side = SIZE * int(self._map.tile_size.width)
        left, top = map(nearest_pixel, layer.offset)
        xs = _covered(left, image.width, layer.repeat_x, side)
        ys = _covered(top, image.height, layer.repeat_y, side)
        if not xs or not ys:
            return BLANK
        if max(len(xs), len(ys)) > limits.LONGEST_IMAGE_SIDE:
            raise LimitError(f"an image layer repeats past the limit of {limits.LONGEST_IMAGE_SIDE} pixels")
        self._budget.spend("picture pixels", len(xs) * len(ys))
        rows, columns = (np.array(ys) - top) % image.height, (np.array(xs) - left) % image.width
        shown = Image.fromarray(np.asarray(image)[np.ix_(rows, columns)])
        if tint := tint_of(layer, self._map):
            shown = tint.applied(shown, image)
        return Picture((shown,), (), shown.size, (xs[0], ys[0]))

    def _cut(self, gid: int, tint: Tint | None, report: Report) -> Picture:
        tileset, tile = tiles.tileset_of(self._map, gid), tiles.tile_of(self._map, gid)
        animation, frames = tile.animation or [], []
        for tile_id in [frame.tile_id for frame in animation] or [tile.id]:
            frame = self._images.cut(tileset, tile_id)
            if not frame:
                lacks = "a frame with no picture" if animation else "no picture"
                report.warn(f"{tiles.tile_named(self._map, gid)} has {lacks}, so it is not drawn")
                return BLANK
            self._budget.spend("pictures")
            self._budget.spend("picture pixels", frame.width * frame.height)
            for bit, flip in _FLIPS.items():
                frame = frame.transpose(flip) if gid & bit else frame
            frames.append(tint.applied(frame, frame) if tint else frame)
        durations = tuple(frame.duration for frame in animation)
        return Picture(tuple(frames), durations, *self._fitted(tileset, *frames[0].size))

    def _fitted(self, tileset: Tileset, width: int, height: int) -> tuple[Xy, Xy]:
        (x, y), cell = tileset.tile_offset or (0, 0), self._map.tile_size.width
        if tileset.tile_render_size != "grid":
            return (width, height), (x, y)
        across, down = cell / width, cell / height
        if tileset.fill_mode == "preserve-aspect-fit":
            across = down = min(across, down)
        size = width * across, height * down
        return size, (x * across + (cell - size[0]) / 2, y * down - (cell - size[1]) / 2)


def nearest_pixel(place: float) -> int:
    """Tiled rounds a half up, where `round` would go to the even side."""
    return math.floor(place + 0.5)


def _covered(start: int, length: int, repeats: bool, side: int) -> range:
    return range(side) if repeats else range(max(0, start), min(side, start + length))
