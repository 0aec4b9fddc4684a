"""Opens a floor's images. Arcade's own loading has no limits, goes stale and ignores transparent colours."""

from pathlib import Path

import numpy as np
from PIL import Image
from pytiled_parser import Color, Tileset

from integer_spell.content.image_files import DAMAGE, FORMATS, TooLargeError, in_rgba, open_image
from integer_spell.content.tiled import limits
from integer_spell.content.tiled.files import Files, named
from integer_spell.content.tiled.problems import FloorError, LimitError, quoted


class Images:
    """The images of one drawing of one floor. Nothing outlives it, so an edited image is never stale."""

    def __init__(self, files: Files) -> None:
        self._files, self._budget = files, limits.Budget()
        self._opened: dict[tuple[Path, Color | None], Image.Image | FloorError] = {}

    def open(self, path: Path, transparent: Color | None = None) -> Image.Image:
        if (path, transparent) not in self._opened:
            try:
                self._opened[path, transparent] = _without_colour(self._decode(path), transparent)
            except FloorError as error:
                self._opened[path, transparent] = error
        found = self._opened[path, transparent]
        if isinstance(found, FloorError):
            raise found
        return found

    def cut(self, tileset: Tileset, tile_id: int) -> Image.Image | None:
        """None if the tileset has no such tile."""
        if not tileset.image:
            tile = (tileset.tiles or {}).get(tile_id)
            if not tile or not tile.image:
                return None
            image = self.open(tile.image)
            right = min(image.width, tile.x + (tile.width or image.width))
            bottom = min(image.height, tile.y + (tile.height or image.height))
            return image.crop((tile.x, tile.y, right, bottom)) if right > tile.x and bottom > tile.y else None
        image = self.open(tileset.image, tileset.transparent_color)
        width, height, margin, gap = tileset.tile_width, tileset.tile_height, tileset.margin, tileset.spacing
        if not width or not height:
            raise FloorError(f"the tileset {quoted(tileset.name)} gives no tile size")
        # Tiled counts the columns on the image as it is now, where arcade trusts the tileset.
        columns = (image.width - margin + gap) // (width + gap)
        if columns < 1:
            return None
        left, top = margin + tile_id % columns * (width + gap), margin + tile_id // columns * (height + gap)
        return image.crop((left, top, left + width, top + height)) if top + height <= image.height else None

    def _decode(self, path: Path) -> Image.Image:
        name = named("image", path)
        try:
            image = open_image(self._files.read_image(path), limits.LONGEST_IMAGE_SIDE)
            self._budget.spend("image pixels", image.width * image.height)
            return in_rgba(image)
        except TooLargeError as error:
            raise LimitError(
                f"{name} is over the limit of {limits.LONGEST_IMAGE_SIDE} pixels a side"
            ) from error
        except DAMAGE as error:
            # Tiled, or one of its plugins, shows other formats too, such as Aseprite's.
            fault = f"is none of {', '.join(FORMATS)}, or is half written"
            raise FloorError(f"{name} {fault}; export it as PNG") from error


def _without_colour(image: Image.Image, colour: Color | None) -> Image.Image:
    if not colour:
        return image
    pixels = np.array(image)
    pixels[(pixels == colour).all(axis=2)] = 0
    return Image.fromarray(pixels)
