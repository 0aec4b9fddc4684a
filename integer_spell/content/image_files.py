"""Opens the pictures that a person saved, within a limit on their size."""

import warnings
from io import BytesIO

import numpy as np
from PIL import Image

FORMATS = ("PNG", "JPEG", "GIF", "BMP", "WEBP")
# What Pillow raises for a file that is no picture, or is only part of one.
DAMAGE = (OSError, ValueError, SyntaxError, EOFError)


class TooLargeError(Exception):
    pass


def open_image(content: bytes, longest_side: int) -> Image.Image:
    """Reads only its header. Raises TooLargeError, or one of DAMAGE."""
    try:
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(BytesIO(content), formats=FORMATS)
    except Image.DecompressionBombError as error:
        raise TooLargeError from error
    if max(image.size) > longest_side:
        raise TooLargeError
    return image


def in_rgba(image: Image.Image) -> Image.Image:
    """Raises one of DAMAGE."""
    with warnings.catch_warnings(action="ignore"):
        if image.mode == "I;16":  # Pillow would clip 16-bit grey rather than scale it.
            image = Image.fromarray((np.asarray(image) >> 8).astype(np.uint8))
        return image.convert("RGBA")
