"""The part of a layer's tint that multiplying its colours does not give, done as Tiled does it."""

from typing import NamedTuple

import numpy as np
from PIL import Image

from integer_spell.content.tiled.layers import Look
from integer_spell.content.tiled.tilesets import FLIPPED_DIAGONALLY, FLIPPED_HORIZONTALLY, FLIPPED_VERTICALLY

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


def tint_of(look: Look, saved_by: tuple[int, ...], flips: int | None = None) -> Tint | None:
    """For a tile with these flips, or else for an image layer."""
    if look.tint_alpha is None:
        return None
    if saved_by >= _FADES_OPAQUE_PICTURES:
        return Tint(look.tint_alpha, None)
    copied = flips in _COPIED_FLIPS and look.colour[3] == 1
    return Tint(look.tint_alpha, look.tint_alpha ** (2 if copied else 1))
