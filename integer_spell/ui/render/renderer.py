"""Keeps each widget's quads, and draws them all in one call."""

import ctypes
from array import array
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate, compress, count
from operator import attrgetter, is_not
from typing import Any, Protocol

import arcade
from arcade.gl import BufferDescription
from pyglet import gl

from integer_spell.ui.render.atlas import Atlas, AtlasFullError
from integer_spell.ui.render.painter import CORNERS, QUAD, DrawnText, Painter

_ATLAS_WIDTH = 512
_WIDEST_ATLAS = 4096
_QUAD_BYTES = QUAD.size * CORNERS
# Software OpenGL sets up two triangles as one rectangle, but only in a short run with no `flat` outputs.
_RUN = 64
_TRIANGLES = (0, 1, 2, 2, 1, 3)
_PAINTING, _QUADS = attrgetter("painting"), attrgetter("quads")

_VERTEX_SHADER = """#version 330
uniform vec4 canvas;  // Its size in screen pixels, then how far it is shaken.
in vec4 in_box;
in vec4 in_region;
in vec4 in_colour;
in vec2 in_effect;  // Angle, glow.
out vec2 texel;
out vec4 colour;
out float glow;

void main() {
    vec2 corner = vec2(gl_VertexID & 1, (gl_VertexID >> 1) & 1);
    float c = cos(in_effect.x), s = sin(in_effect.x);
    vec2 place = in_box.xy + in_box.zw * 0.5 + mat2(c, s, -s, c) * ((corner - 0.5) * in_box.zw) + canvas.zw;
    gl_Position = vec4((place / canvas.xy * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
    texel = in_region.xy + corner * in_region.zw;
    colour = in_colour;
    glow = in_effect.y;
}
"""
_FRAGMENT_SHADER = """#version 330
uniform sampler2D atlas;
in vec2 texel;
in vec4 colour;
in float glow;
out vec4 result;

void main() {
    result = texelFetch(atlas, ivec2(texel), 0) * colour + vec4(glow, glow, glow, 0.0);
}
"""


@dataclass(eq=False, slots=True)
class Painting:
    """What one widget painted, kept until the widget changes."""

    generation: int
    quads: bytes
    texts: list[DrawnText]


class Paintable(Protocol):
    painting: Painting | None

    def paint(self, painter: Painter) -> None: ...


class Renderer:
    def __init__(self, context: arcade.ArcadeContext) -> None:
        self._context = context
        self._program = context.program(vertex_shader=_VERTEX_SHADER, fragment_shader=_FRAGMENT_SHADER)
        self._vertices = context.buffer(reserve=_QUAD_BYTES, usage="dynamic")
        indices = array("H", [quad * CORNERS + corner for quad in range(_RUN) for corner in _TRIANGLES])
        layout = BufferDescription(
            self._vertices, "4f 4f 4f1 2f", ["in_box", "in_region", "in_colour", "in_effect"]
        )
        self._geometry = context.geometry([layout], context.buffer(data=indices), index_element_size=2)
        self._vertex_array = self._geometry.instance(self._program).glo  # type: ignore[attr-defined]
        self._atlas = Atlas(context, _ATLAS_WIDTH)
        self._scales = (1.0, 1.0)
        self._canvas = (0, 0, 0, 0)
        self._generation = 0  # Quads from an earlier generation have a stale scale or atlas.
        self._shown: list[Painting] = []
        self._shown_generation = 0
        self._starts = [0]  # The byte at which each painting that is shown begins, and then the end.
        self._capacity = 0

    def set_scales(self, scale: float, text_scale: float) -> None:
        if (scale, text_scale) != self._scales:
            self._scales = scale, text_scale
            self._generation += 1

    def compose(self, widgets: Sequence[Paintable]) -> bool:
        """Bring the batch up to date with the widgets, back to front. True if anything changed."""
        if self._shown_generation == self._generation and self._shown == list(map(_PAINTING, widgets)):
            return False
        paintings = self._paint_all(widgets)
        self._upload(paintings)
        self._shown, self._shown_generation = paintings, self._generation
        return True

    def draw(self, size: tuple[int, int], offset: tuple[float, float]) -> None:
        if not (quads := self._starts[-1] // _QUAD_BYTES):
            return
        scale = self._scales[0]
        if (canvas := (*size, round(offset[0] * scale), round(offset[1] * scale))) != self._canvas:
            self._program["canvas"] = self._canvas = canvas
        self._atlas.texture.use(0)
        context = self._context
        context.enable(context.BLEND)
        context.blend_func = context.BLEND_DEFAULT
        self._program.use()
        gl.glBindVertexArray(self._vertex_array)
        gl.glMultiDrawElementsBaseVertex(*_runs(quads))
        context.disable(context.BLEND)

    def _paint_all(self, widgets: Sequence[Paintable]) -> list[Painting]:
        emptied = False
        while True:
            try:
                return [
                    kept
                    if (kept := widget.painting) and kept.generation == self._generation
                    else self._paint(widget)
                    for widget in widgets
                ]
            except AtlasFullError:
                # First drop what earlier screens left behind; grow only if one frame needs more.
                if not emptied:
                    self._atlas.clear()
                elif self._atlas.width < _WIDEST_ATLAS:
                    self._atlas.texture.delete()
                    self._atlas = Atlas(self._context, 2 * self._atlas.width)
                else:
                    raise
                emptied = True
                self._generation += 1

    def _paint(self, widget: Paintable) -> Painting:
        painter = Painter(self._atlas, *self._scales)
        widget.paint(painter)
        painting = widget.painting = Painting(self._generation, b"".join(painter.quads), painter.texts)
        return painting

    def _upload(self, paintings: list[Painting]) -> None:
        """Only the quads that have changed, and those that a change of length has moved."""
        shown, starts = self._shown, self._starts
        placed = min(len(paintings), len(shown))
        for place in compress(count(), map(is_not, paintings, shown)):
            new, old = paintings[place].quads, shown[place].quads
            if len(new) != len(old):
                placed = place
                break
            if new != old:
                self._vertices.write(new, starts[place])
        moved = list(map(_QUADS, paintings[placed:]))
        starts[placed:] = accumulate(map(len, moved), initial=starts[placed])
        if starts[-1] > self._capacity:
            self._capacity = starts[-1] * 3 // 2
            self._vertices.orphan(size=self._capacity)
            self._vertices.write(b"".join(map(_QUADS, paintings)))
        elif starts[-1] > starts[placed]:
            self._vertices.write(b"".join(moved), starts[placed])


@lru_cache(maxsize=128)
def _runs(quads: int) -> tuple[Any, ...]:
    """The arguments of one call that draws so many quads, in runs that share their indices."""
    firsts = range(0, quads, _RUN)
    numbers = gl.GLint * len(firsts)
    lengths = numbers(*[len(_TRIANGLES) * min(_RUN, quads - first) for first in firsts])
    offsets = (ctypes.c_void_p * len(firsts))()
    vertices = numbers(*[CORNERS * first for first in firsts])
    return gl.GL_TRIANGLES, lengths, gl.GL_UNSIGNED_SHORT, offsets, len(firsts), vertices
