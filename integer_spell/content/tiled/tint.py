"""The part of a layer's tint that multiplying its colours does not give, done as Tiled does it."""

from typing import NamedTuple

import numpy as np
from PIL import Image
from pytiled_parser import Layer, TiledMap

from integer_spell.content.tiled.tiles import (
    FLIPPED_DIAGONALLY,
    FLIPPED_HORIZONTALLY,
    FLIPPED_VERTICALLY,
    saved_by,
)

# In an earlier Tiled, a tint's alpha darkens a fully opaque picture. The game shows what the designer saw.
_FADES_OPAQUE_PICTURES = (1, 12)
# Such a Tiled copies these tiles without blending, so that its picture on black is darkened once more.
_COPIED_FLIPS = (0, FLIPPED_DIAGONALLY | FLIPPED_HORIZONTALLY, FLIPPED_DIAGONALLY | FLIPPED_VERTICALLY)


class Tint(NamedTuple):
    alpha: float
    # What a fully opaque picture's colours are multiplied by, if it does not fade.
    darkening: float | None

    def applied(self, image: Image.Image, whole: Image.Image) -> Image.Image:
        """`whole` is what Tiled would tint, of which `image` may be a part."""
        # Tiled tints a translucent pixel as if it lay on white, and then gives it back its alpha.
        pixels = np.array(Image.alpha_composite(Image.new("RGBA", image.size, "white"), image))
        if self.darkening is not None and np.asarray(whole)[..., 3].min() == 255:
            pixels[..., :3] = np.rint(pixels[..., :3] * self.darkening)
        else:
            pixels[..., 3] = np.rint(np.asarray(image)[..., 3] * self.alpha)
        return Image.fromarray(pixels)


def tint_of(layer: Layer, tiled_map: TiledMap, flips: int | None = None) -> Tint | None:
    """For a tile with these flips, or else for an image layer."""
    if not layer.tint_color or min(layer.tint_color) == 255:
        return None
    alpha = layer.tint_color.alpha / 255
    if saved_by(tiled_map) >= _FADES_OPAQUE_PICTURES:
        return Tint(alpha, None)
    return Tint(alpha, alpha ** (2 if flips in _COPIED_FLIPS and layer.opacity == 1 else 1))
