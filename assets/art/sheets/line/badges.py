"""Emblems on a ground that says what they are: a school's roundel, a feat's medal, a step of rigour."""

import math

from PIL import Image

from assets.art.palette import PALETTE
from assets.art.sheets.icons.stamps import outlined
from assets.art.sheets.line.parts import centred, part

# The field, and then the rim from dark to light.
_SCHOOLS = {"digits": "nmMI", "primes": "ghGH", "bits": "2456", "negative": "uvVp", "sword": "qroy"}
_MEDAL_FIELDS = {
    "depth": "2", "battle": "q", "spell": "n", "theorem": "u", "line": "h",
    "dead": "2", "kitchen": "b", "codex": "h", "summit": "n", "counter": "u",
}  # fmt: skip
# The steps grow hotter.
_RIGOURS = ("245", "ghG", "nmM", "uvV", "bcd", "boy", "qro", "qyY")


def _roundel(colours: str) -> Image.Image:
    """A disc with a rim that is lit from the upper left."""
    field, rim = colours[0], colours[1:]
    disc = Image.new("RGBA", (30, 30))
    for y in range(30):
        for x in range(30):
            across, down = x - 14.5, y - 14.5
            distance, shade = math.hypot(across, down), across + down
            if distance <= 15:
                lit = rim[(shade < 9) + (shade < -9)]
                disc.putpixel((x, y), PALETTE[lit if distance > 13 else "1" if distance > 12 else field])
    return outlined(disc)


def schools() -> dict[str, Image.Image]:
    return {
        f"school/{name}": centred((32, 32), _roundel(colours), part(f"school/{name}", outline=True))
        for name, colours in _SCHOOLS.items()
    }


def medals() -> dict[str, Image.Image]:
    return {
        f"feat/{name}": centred((16, 16), part("medal", field, outline=True), part(f"feat/{name}"))
        for name, field in _MEDAL_FIELDS.items()
    }


def rigours() -> dict[str, Image.Image]:
    return {
        f"rigour/{step}": centred((16, 16), part("rigour", colours, outline=True), part(f"digit/{step}"))
        for step, colours in enumerate(_RIGOURS, 1)
    }
