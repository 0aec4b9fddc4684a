"""The floor's light as shaders read it: two small pictures, between which it fades."""

from typing import ClassVar

import arcade
import numpy as np
from arcade.gl import Program
from numpy.typing import NDArray

from integer_spell.ui.map.lighting import SIDE

# For a fragment shader. A place is in shares of the floor, from its top left.
LIGHT_AT = """
uniform sampler2D light_before;
uniform sampler2D light_after;
uniform float fade;

vec4 light_at(vec2 place) {
    return mix(texture(light_before, place), texture(light_after, place), fade);
}
"""
_BEFORE, _AFTER = 4, 5  # Texture units that nothing else uses, so they stay bound.


def connect_light(program: Program) -> None:
    program["light_before"], program["light_after"] = _BEFORE, _AFTER


class LightMap:
    _in_use: ClassVar["LightMap | None"] = None

    def __init__(self) -> None:
        context = arcade.get_window().ctx
        clamp = context.CLAMP_TO_EDGE
        self._before, self._after = (
            context.texture((SIDE, SIDE), wrap_x=clamp, wrap_y=clamp) for _ in range(2)
        )

    def write(self, before: NDArray[np.uint8], after: NDArray[np.uint8]) -> None:
        self._before.write(before.tobytes())
        self._after.write(after.tobytes())

    def use(self) -> None:
        if LightMap._in_use is not self:
            LightMap._in_use = self
            self._before.use(_BEFORE)
            self._after.use(_AFTER)
