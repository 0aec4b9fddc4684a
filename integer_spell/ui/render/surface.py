"""The 1280x720 canvas in a window of any size: its viewport, its camera and its batch of widgets."""

import struct
from collections.abc import Sequence

import arcade
from PIL import Image
from pyglet import gl

from integer_spell.ui.base import theme
from integer_spell.ui.base.geometry import CANVAS, Box
from integer_spell.ui.render.letterbox import Letterbox
from integer_spell.ui.render.renderer import Paintable, Renderer

_BLANK = [part / 255 for part in theme.INK]
_MATRIX = struct.Struct("16f")


class Surface:
    def __init__(self, window: arcade.Window) -> None:
        self.stale = True  # Something has changed since the last frame was drawn.
        self.composed = False  # The batch is known to be up to date for the frame about to be drawn.
        self._window = window
        self._renderer = Renderer(window.ctx)
        self._shake = (0.0, 0.0)
        self._window_block = window.ubo.buffer.id
        self._pixels = window.get_framebuffer_size()
        self._frame = self.letterbox  # As it was when the window last had that size.

    @property
    def letterbox(self) -> Letterbox:
        return Letterbox.within(*self._window.get_size(), self._window.get_pixel_ratio())

    def compose(self, widgets: Sequence[Paintable], text_scale: float, shake: tuple[float, float]) -> None:
        """Repaint the widgets that changed. `shake` moves the whole canvas."""
        self._shake = shake
        if (pixels := self._window.get_framebuffer_size()) != self._pixels:
            self._pixels, self._frame = pixels, self.letterbox
        self._renderer.set_scales(self._frame.scale, text_scale)
        self.stale |= self._renderer.compose(widgets)

    def clear(self) -> None:
        """The first step of a frame. It clears the bars beside the canvas too."""
        gl.glClearColor(*_BLANK)
        gl.glDisable(gl.GL_SCISSOR_TEST)
        gl.glClear(gl.GL_COLOR_BUFFER_BIT)
        gl.glEnable(gl.GL_SCISSOR_TEST)

    def look_at(self, left: float, bottom: float, within: Box) -> None:
        """In `draw_scene`: draw only in that box, with this point of the y-up world at its bottom left."""
        dx, dy = self._shake
        across, up = 2 / within.width, 2 / within.height
        x, y = -1 - (left - dx) * across, -1 - (bottom + dy) * up
        self._use(within)
        # Straight to where shaders read arcade's projection, which is a third of the work of setting that.
        projection = _MATRIX.pack(across, 0, 0, 0, 0, up, 0, 0, 0, 0, -0.01, 0, x, y, 0, 1)
        gl.glBindBuffer(gl.GL_UNIFORM_BUFFER, self._window_block)
        gl.glBufferSubData(gl.GL_UNIFORM_BUFFER, 0, _MATRIX.size, projection)

    def photograph(self, widgets: Sequence[Paintable], box: Box, scale: int) -> Image.Image:
        """That part of the canvas with only these widgets on it, whatever the size of the window and text."""
        context, size = self._window.ctx, (round(box.width * scale), round(box.height * scale))
        film = context.texture(size)
        target = context.framebuffer(color_attachments=[film])
        self._renderer.set_scales(scale, 1.0)
        self._renderer.compose(widgets)
        with target.activate():
            target.clear(color=theme.INK)
            self._renderer.draw(size, (-box.x, -box.y))
            pixels = target.read(components=4)
        target.delete()
        film.delete()
        self.stale, self.composed = True, False
        return Image.frombytes("RGBA", size, pixels).convert("RGB").transpose(Image.Transpose.FLIP_TOP_BOTTOM)

    def draw_widgets(self) -> None:
        """The last step of a frame."""
        self._use(CANVAS)
        self._renderer.draw((self._frame.width, self._frame.height), self._shake)
        self.stale = self.composed = False

    def _use(self, box: Box) -> None:
        # Set through arcade, it would also work out matrices that are never used.
        pixels = self._frame.viewport(box)
        gl.glViewport(*pixels)
        gl.glScissor(*pixels)
