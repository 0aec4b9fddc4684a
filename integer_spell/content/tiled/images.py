"""Opens a floor's images and cuts its tiles out of them, as Tiled does."""

import base64
import warnings
from io import BytesIO
from pathlib import Path

import numpy as np
from PIL import Image

from integer_spell.content.tiled import limits
from integer_spell.content.tiled.files import Files, named
from integer_spell.content.tiled.problems import FloorError, LimitError
from integer_spell.content.tiled.properties import parse_colour
from integer_spell.content.tiled.tilesets import Tileset

FORMATS = ("PNG", "JPEG", "GIF", "BMP", "WEBP")


class Images:
    """The images of one reading of one floor. Nothing outlives it, so an edited image is never stale."""

    def __init__(self, files: Files) -> None:
        self._files = files
        self._opened: dict[tuple[Path, str, str], Image.Image | FloorError] = {}
        self._pixels = 0

    def open(self, file: Path, reference: str, transparent: str = "") -> Image.Image:
        """The image that a map or tileset refers to, or itself holds as a data URL."""
        embedded = reference if reference.startswith("data:") else ""
        path = file if embedded else self._files.beside(file, reference)
        key = path, embedded, transparent
        if key not in self._opened:
            try:
                self._opened[key] = _without_colour(self._decode(path, embedded), transparent)
            except FloorError as error:
                self._opened[key] = error
        found = self._opened[key]
        if isinstance(found, FloorError):
            raise found
        return found

    def source_of(
        self, tileset: Tileset, tile_id: int
    ) -> tuple[Image.Image, tuple[int, int, int, int]] | None:
        """A tile's image and its box in it, or None if the tileset has no such tile."""
        raw = tileset.raw
        if not raw.image:
            tile = tileset.tiles.get(tile_id)
            if not tile or not tile.image:
                return None
            image = self.open(tileset.file, tile.image)
            right = min(image.width, tile.x + (tile.width or image.width))
            bottom = min(image.height, tile.y + (tile.height or image.height))
            return (image, (tile.x, tile.y, right, bottom)) if right > tile.x and bottom > tile.y else None
        image = self.open(tileset.file, raw.image, raw.transparentcolor)
        if not raw.tilewidth or not raw.tileheight:
            raise FloorError(f"{named('tileset in', tileset.file)} gives no tile size")
        # The columns are counted on the image as it is now, whatever the tileset remembers.
        columns = (image.width - raw.margin + raw.spacing) // (raw.tilewidth + raw.spacing)
        if columns < 1:
            return None
        left = raw.margin + tile_id % columns * (raw.tilewidth + raw.spacing)
        top = raw.margin + tile_id // columns * (raw.tileheight + raw.spacing)
        box = left, top, left + raw.tilewidth, top + raw.tileheight
        return (image, box) if box[3] <= image.height else None

    def _decode(self, path: Path, embedded: str) -> Image.Image:
        name = named("image inside" if embedded else "image", path)
        too_large = f"{name} is over the limit of {limits.LONGEST_IMAGE_SIDE} pixels a side"
        try:
            if embedded:
                data = base64.b64decode(embedded.partition(",")[2])
            else:
                data = self._files.read(path, "image", limits.LARGEST_IMAGE_FILE)
            with warnings.catch_warnings(action="ignore"):
                image = Image.open(BytesIO(data), formats=FORMATS)
                if max(image.size) > limits.LONGEST_IMAGE_SIDE:
                    raise LimitError(too_large)
                self._pixels += image.width * image.height
                if self._pixels > limits.MOST_PIXELS:
                    raise LimitError(
                        f"the floor's images are over the limit of {limits.MOST_PIXELS:,} pixels"
                    )
                if image.mode == "I;16":  # Pillow would clip 16-bit grey rather than scale it.
                    return Image.fromarray((np.asarray(image) >> 8).astype(np.uint8)).convert("RGBA")
                return image.convert("RGBA")
        except Image.DecompressionBombError as error:
            raise LimitError(too_large) from error
        except (OSError, ValueError, SyntaxError, EOFError) as error:
            kinds = ", ".join(FORMATS)
            raise FloorError(f"{name} is damaged, half written or none of {kinds}") from error


def _without_colour(image: Image.Image, transparent: str) -> Image.Image:
    colour = parse_colour(transparent)
    if not colour:
        return image
    pixels = np.array(image)
    pixels[(pixels == colour).all(axis=2)] = 0
    return Image.fromarray(pixels)
