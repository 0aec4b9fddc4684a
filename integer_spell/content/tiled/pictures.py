"""The distinct pictures that a floor draws: tiles as they are flipped and animated, and image layers."""

import math
from dataclasses import dataclass

import numpy as np
from PIL import Image

from integer_spell.content.tiled import limits
from integer_spell.content.tiled.layers import Layer, Look
from integer_spell.content.tiled.objects import Xy
from integer_spell.content.tiled.problems import FloorError, LimitError, Report
from integer_spell.content.tiled.tidy import TidyMap
from integer_spell.content.tiled.tilesets import (
    FLIPPED_DIAGONALLY,
    FLIPPED_HORIZONTALLY,
    FLIPPED_VERTICALLY,
    Tile,
)
from integer_spell.content.tiled.tint import Tint, tint_of
from integer_spell.rules.state.plan import SIZE

# In the order that Tiled applies them.
_FLIPS = {
    FLIPPED_DIAGONALLY: Image.Transpose.TRANSPOSE,
    FLIPPED_HORIZONTALLY: Image.Transpose.FLIP_LEFT_RIGHT,
    FLIPPED_VERTICALLY: Image.Transpose.FLIP_TOP_BOTTOM,
}


@dataclass(frozen=True)
class Picture:
    frames: tuple[Image.Image, ...]
    # In milliseconds, one for each frame. A still picture has none.
    durations: tuple[int, ...]
    # On a tile layer: its size, and how far right and down it lies from its cell's bottom-left corner.
    size: Xy
    offset: Xy = (0, 0)


class Pictures:
    """Numbers each picture from 1, as it is first asked for. 0 stands for nothing to draw."""

    def __init__(self, tidy: TidyMap) -> None:
        self.all: list[Picture] = []
        self.tidy = tidy
        self._numbers: dict[tuple[Tile, Tint | None], int] = {}
        self._said: set[str] = set()
        self._frame_count = self._pixels = 0

    def of_tile(self, tile: Tile, look: Look, report: Report) -> int:
        tint = tint_of(look, self.tidy.saved_by, tile.flips)
        if (tile, tint) not in self._numbers:
            self._numbers[tile, tint] = 0
            try:
                self._numbers[tile, tint] = self._cut(tile, tint, report)
            except FloorError as error:
                # One missing image would otherwise be named again for each of its tiles.
                if str(error) not in self._said:
                    self._said.add(str(error))
                    report.error(str(error))
        return self._numbers[tile, tint]

    def of_image_layer(self, layer: Layer) -> tuple[int, Xy]:
        """The part of the image that lies over the floor, repeated if need be, and its top-left corner."""
        image = self.tidy.images.open(self.tidy.file, layer.image, layer.raw.transparentcolor)
        side = SIZE * self.tidy.tile_size
        left, top = map(nearest_pixel, layer.look.offset)
        xs = _covered(left, image.width, layer.raw.repeatx, side)
        ys = _covered(top, image.height, layer.raw.repeaty, side)
        if not xs or not ys:
            return 0, (0, 0)
        if max(len(xs), len(ys)) > limits.LONGEST_IMAGE_SIDE:
            raise LimitError(f"an image layer repeats past the limit of {limits.LONGEST_IMAGE_SIDE} pixels")
        self._spend(len(xs) * len(ys))
        columns = (np.array(xs) - left) % image.width
        rows = (np.array(ys) - top) % image.height
        shown = Image.fromarray(np.asarray(image)[np.ix_(rows, columns)])
        if tint := tint_of(layer.look, self.tidy.saved_by):
            shown = tint.applied(shown, image)
        return self._add(Picture((shown,), (), shown.size)), (xs[0], ys[0])

    def _cut(self, tile: Tile, tint: Tint | None, report: Report) -> int:
        details = tile.tileset.tiles.get(tile.id)
        animation = details.animation if details else []
        frames = []
        for tile_id in [frame.tileid for frame in animation] or [tile.id]:
            source = self.tidy.images.source_of(tile.tileset, tile_id)
            if not source:
                report.warn(f"{tile._replace(id=tile_id)} has no picture, so it is not drawn")
                return 0
            frame = source[0].crop(source[1])
            self._spend(frame.width * frame.height)
            for bit, flip in _FLIPS.items():
                frame = frame.transpose(flip) if tile.flips & bit else frame
            frames.append(tint.applied(frame, frame) if tint else frame)
        durations = tuple(frame.duration for frame in animation)
        return self._add(Picture(tuple(frames), durations, *self._fitted(tile, *frames[0].size)))

    def _fitted(self, tile: Tile, width: int, height: int) -> tuple[Xy, Xy]:
        tileset, cell = tile.tileset.raw, self.tidy.tile_size
        x, y = tileset.tileoffset.x, tileset.tileoffset.y
        if tileset.tilerendersize != "grid":
            return (width, height), (x, y)
        across, down = cell / width, cell / height
        if tileset.fillmode == "preserve-aspect-fit":
            across = down = min(across, down)
        size = width * across, height * down
        return size, (x * across + (cell - size[0]) / 2, y * down - (cell - size[1]) / 2)

    def _add(self, picture: Picture) -> int:
        self.all.append(picture)
        return len(self.all)

    def _spend(self, pixels: int) -> None:
        self._frame_count += 1
        self._pixels += pixels
        if self._frame_count > limits.MOST_PICTURES:
            raise LimitError(f"the floor has more tiles and frames than the limit of {limits.MOST_PICTURES}")
        if self._pixels > limits.MOST_PIXELS:
            raise LimitError(f"the floor's pictures are over the limit of {limits.MOST_PIXELS:,} pixels")


def nearest_pixel(place: float) -> int:
    """Tiled rounds a half up, where `round` would go to the even side."""
    return math.floor(place + 0.5)


def _covered(start: int, length: int, repeats: bool, side: int) -> range:
    return range(side) if repeats else range(max(0, start), min(side, start + length))
