"""A picture the size of the floor, drawn under its fog and light, but only in the cells that it marks."""

from collections.abc import Mapping
from functools import cache

import arcade
import numpy as np
from arcade.gl import BufferDescription, Program
from PIL import Image

from integer_spell.rules.state.cells import as_array
from integer_spell.rules.state.plan import SIZE
from integer_spell.ui.base import theme
from integer_spell.ui.map.light_map import LIGHT_AT, connect_light
from integer_spell.ui.map.lighting import BRIGHTEST
from integer_spell.ui.map.world import CELL, TILE

_VERTEX_SHADER = f"""#version 330
uniform WindowBlock {{ mat4 projection; mat4 view; }} window;
in vec2 corner;  // In cells, from the floor's top left.
out vec2 place;

void main() {{
    place = corner / {SIZE}.0;
    gl_Position = window.projection * vec4(vec2(corner.x, {SIZE}.0 - corner.y) * {CELL}.0, 0.0, 1.0);
}}
"""
# The light only dims it, and tints it little: near the lantern, paper would be blank and ice green.
_FRAGMENT_SHADER = f"""#version 330
uniform sampler2D picture;
{LIGHT_AT}
in vec2 place;
out vec4 result;

void main() {{
    vec4 colour = texture(picture, place);
    vec3 glow = min(light_at(place).rgb * {BRIGHTEST * 1.1}, 1.0);
    vec3 lit = colour.rgb * mix(glow, vec3(glow.g), 0.6);
    float seen = smoothstep(0.0, 0.2, glow.b);
    result = vec4(max(lit, vec3{theme.INK[:3]} / 255.0), colour.a * seen);
}}
"""
_TRIANGLES = np.array([(0, 0), (1, 0), (0, 1), (0, 1), (1, 0), (1, 1)], np.float32)


@cache
def overlay_program(context: arcade.ArcadeContext) -> Program:
    program = context.program(vertex_shader=_VERTEX_SHADER, fragment_shader=_FRAGMENT_SHADER)
    connect_light(program)
    return program


class Overlay:
    def __init__(self) -> None:
        context = self._context = arcade.get_window().ctx
        side = SIZE * TILE
        self._picture = context.texture((side, side), filter=(context.NEAREST, context.NEAREST))
        self._corners = context.buffer(reserve=SIZE * SIZE * _TRIANGLES.nbytes)
        self._geometry = context.geometry([BufferDescription(self._corners, "2f", ["corner"])])
        self._vertices = self._marked = 0

    def show(self, strips: Mapping[int, Image.Image], marked: int) -> None:
        """`strips` are the rows of cells that have a marked one, by their number."""
        cells = np.argwhere(as_array(marked))[:, None, ::-1].astype(np.float32)
        self._vertices, self._marked = len(cells) * len(_TRIANGLES), marked
        if self._vertices:
            self._corners.write((cells + _TRIANGLES).tobytes())
        for row, strip in strips.items():
            self._picture.write(strip.tobytes(), viewport=(0, row * TILE, *strip.size))

    def draw(self, fade: float, in_view: int) -> None:
        """A `LightMap` must be in use."""
        if not self._marked & in_view:
            return
        context = self._context
        program = overlay_program(context)
        program["fade"] = fade
        self._picture.use(0)
        context.enable(context.BLEND)
        context.blend_func = context.BLEND_DEFAULT
        self._geometry.render(program, vertices=self._vertices)
        context.disable(context.BLEND)

    def release(self) -> None:
        self._picture.delete()
