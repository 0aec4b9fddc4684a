"""One texture that holds every glyph and picture now in use, packed in rows."""

from collections.abc import Hashable
from typing import NamedTuple

import arcade
from PIL import Image


class AtlasFullError(Exception):
    """The atlas has no room. The renderer catches this and starts again with an empty one."""


class AtlasRegion(NamedTuple):
    x: int
    y: int
    width: int
    height: int
    # For a glyph: its corner's offset from the pen.
    left: int = 0
    top: int = 0


class Atlas:
    """Arcade's own atlas moves its regions when it grows, which would spoil cached quads."""

    def __init__(self, context: arcade.ArcadeContext, width: int) -> None:
        # Tall and narrow, because the end of each row is wasted, and a backdrop's row is deep.
        self.width, self._height = width, 4 * width
        self.texture = context.texture((width, self._height), filter=(context.NEAREST, context.NEAREST))
        self.clearings = 0
        self.clear()

    def clear(self) -> None:
        """Forget every image. The texture is kept, or the driver would hold both it and its successor."""
        self.clearings += 1
        self.regions: dict[Hashable, AtlasRegion] = {}
        self._rows: dict[int, tuple[int, int]] = {}  # By height: where the next image goes.
        self._top = 0
        white = self.put("white", Image.new("RGBA", (4, 4), "white"))
        self.solid = AtlasRegion(white.x + 1, white.y + 1, 1, 1)

    def put(self, key: Hashable, image: Image.Image, left: int = 0, top: int = 0) -> AtlasRegion:
        """Add an image, or overwrite the one of the same key and size."""
        region = self.regions.get(key)
        if region is None or (region.width, region.height) != image.size:
            region = self.regions[key] = AtlasRegion(*self._reserve(*image.size), *image.size, left, top)
        self.texture.write(image.tobytes(), viewport=region[:4])
        return region

    def _reserve(self, width: int, height: int) -> tuple[int, int]:
        row_height = -(-height // 8) * 8
        x, y = self._rows.get(row_height, (self.width, 0))
        if x + width > self.width:
            x, y = 0, self._top
            self._top += row_height
            if width > self.width or self._top > self._height:
                raise AtlasFullError
        self._rows[row_height] = x + width, y
        return x, y
