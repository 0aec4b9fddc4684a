"""A picture painted in materials and brightness, then dithered down to the palette.

A material is a ramp of eight palette codes and a level is a place on it, from 0 (ink) to 7.
Lights only change levels, so however they overlap, every pixel stays a palette colour.
"""

from pathlib import Path

import numpy as np
from PIL import Image, ImageOps

from assets.art.palette import PALETTE
from assets.art.pixels import from_grid
from assets.art.sheets.backdrops.shapes import HEIGHT, WIDTH, Field, Mask, X, Y, grown, reach, shifted
from assets.art.sheets.icons.stamps import outlined, read_grids

STONE = "01234567"
WOOD = "0abcdef7"
BRASS = "0abcdyY7"
FIRE = "0aqroyY7"
MOSS = "01ghGHf7"
WATER = "01nmMI77"
NIGHT = "012nmMI7"
DUSK = "01uvVpP7"
CRYPT = "01u34567"
SUNSET = "1uvVpefY"
MARBLE = "01u456f7"
RAMPS = (STONE, WOOD, BRASS, FIRE, MOSS, WATER, NIGHT, DUSK, CRYPT, SUNSET, MARBLE)
WARMED_BY_FLAME = [RAMPS.index(ramp) for ramp in (STONE, CRYPT, MOSS)]

BAYER = (np.array([[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]])[Y % 4, X % 4] + 0.5) / 16
# Dither only this share of the way between two colours, which leaves flat areas and less noise.
DITHER = 0.5
PROPS = read_grids(Path(__file__).with_name("props.txt"))


class Scene:
    def __init__(self) -> None:
        self.ramp = np.zeros((HEIGHT, WIDTH), dtype=int)
        self.level = np.zeros((HEIGHT, WIDTH))
        self.warmth = np.zeros((HEIGHT, WIDTH))
        self.sprites = Image.new("RGBA", (WIDTH, HEIGHT))

    def paint(self, mask: Mask, ramp: str, level: Field | float | None = None) -> None:
        """Without a level, change the material and keep the shading."""
        self.ramp[mask] = RAMPS.index(ramp)
        if level is not None:
            np.copyto(self.level, level, where=mask)

    def solid(self, mask: Mask, ramp: str, level: Field | float) -> None:
        """Paint an object: outlined, lit along its top and left, shaded along its bottom and right."""
        lit = ~(shifted(mask, 0, 1) & shifted(mask, 1, 0))
        dim = ~(shifted(mask, 0, -1) & shifted(mask, -1, 0))
        self.level[grown(mask)] = -0.5
        self.paint(mask, ramp, level + lit * 1.0 - dim * 0.8)

    def shade(self, mask: Mask, change: Field | float) -> None:
        self.level += mask * change

    def tint(self, amount: Field, ramp: str) -> None:
        """Dither into another material, wholly where the amount reaches 1."""
        self.paint(amount > BAYER, ramp)

    def light(self, x: float, y: float, radii: tuple[float, float], power: float, warmth: float = 0) -> None:
        falloff = np.clip(1 - reach(x, y, *radii), 0, 1)
        self.level += power * falloff**1.5
        self.warmth += warmth * falloff

    def vignette(self, strength: float = 1.2) -> None:
        self.level -= strength * np.clip(reach(WIDTH / 2, 105, 250, 150) - 0.55, 0, 1) * 2

    def place(self, prop: str | Image.Image, x: int, y: int, *, flip: bool = False) -> None:
        """Stand a finished sprite, untouched by light, with the middle of its foot at a point."""
        sprite = outlined(from_grid(PROPS[prop])) if isinstance(prop, str) else prop
        sprite = ImageOps.mirror(sprite) if flip else sprite
        self.sprites.paste(sprite, (x - sprite.width // 2, y - sprite.height), sprite)

    def picture(self) -> Image.Image:
        # Rounding first keeps the last bits of a sine from flipping a pixel on another machine.
        steps = np.floor(self.level.round(4) + 0.50001 + (BAYER - 0.5) * DITHER).clip(0, 7).astype(int)
        warm = np.isin(self.ramp, WARMED_BY_FLAME) & (self.warmth.round(4) > 0.3 + BAYER * 0.35)
        colours = np.array([[PALETTE[code] for code in ramp] for ramp in RAMPS], dtype=np.uint8)
        picture = Image.fromarray(colours[np.where(warm, RAMPS.index(WOOD), self.ramp), steps])
        picture.alpha_composite(self.sprites)
        return picture
