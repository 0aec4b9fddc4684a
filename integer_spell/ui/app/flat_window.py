"""An arcade window with no depth or stencil buffer, which would be cleared each frame and never used.

With software OpenGL that saves about a fifth of the time of a frame; docs/speed.md has the figures.
"""

from typing import Any

import arcade
import pyglet


class _ColourOnly(pyglet.window.Window):
    """Arcade has no option for this, so it stands between arcade and pyglet and amends the request.

    It has none for taking dropped files either.
    """

    def __init__(self, *, config: pyglet.gl.Config, **options: Any) -> None:
        config.depth_size = config.stencil_size = 0
        config = pyglet.display.get_display().get_default_screen().get_best_config(config)
        self.after_choosing_format()
        super().__init__(config=config, file_drops=True, **options)

    def after_choosing_format(self) -> None:
        """Choosing takes thousands of short calls. The rest of opening is a few long waits for the driver."""


class FlatWindow(arcade.Window, _ColourOnly):
    pass
