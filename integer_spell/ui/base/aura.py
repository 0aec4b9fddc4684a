"""How a nemesis and a guest are marked: a rim of light, a tint and an icon."""

from functools import lru_cache
from typing import NamedTuple

import arcade
from PIL import Image, ImageFilter, ImageOps

from integer_spell.rules.state.units import GUEST, Monster, Unit
from integer_spell.ui.base import theme
from integer_spell.ui.base.pictures import picture, texture_of


class Marking(NamedTuple):
    aura: theme.Colour | None = None
    tint: theme.Colour = theme.UNTINTED
    icon: str = ""
    glow: float = 0.0


NEMESIS_MARKING = Marking((255, 64, 72, 255), (255, 200, 200, 255), "mark/nemesis")
GUEST_MARKING = Marking(theme.faded(theme.ICE, 0.7), (190, 228, 255, 220), "mark/guest", 0.16)


def marking_of(unit: Unit) -> Marking:
    if isinstance(unit, Monster) and unit.nemesis:
        return NEMESIS_MARKING
    return GUEST_MARKING if unit.id == GUEST else Marking()


def aura(key: str, colour: theme.Colour) -> arcade.Texture:
    """One pixel wider than the picture on every side, and hollow."""
    return _rim(picture(key), colour)


@lru_cache(maxsize=64)
def _rim(texture: arcade.Texture, colour: theme.Colour) -> arcade.Texture:
    shape = ImageOps.expand(texture.image.getchannel("A"), 1)
    rim = Image.new("RGBA", shape.size)
    rim.paste(colour, mask=shape.filter(ImageFilter.MaxFilter(3)))
    rim.paste((0, 0, 0, 0), mask=shape)
    return texture_of(rim, f"aura/{texture.image_data.hash}/{colour}")


@lru_cache(maxsize=8)
def ghost_face(key: str) -> arcade.Texture:
    """In shades of blue, since a guest may have the very face of one of the living."""
    image = picture(key).image
    pale = ImageOps.colorize(image.convert("L"), theme.NAVY[:3], theme.TEXT[:3], theme.SKY[:3])
    pale.putalpha(image.getchannel("A"))
    return texture_of(pale, f"ghost/{key}")
