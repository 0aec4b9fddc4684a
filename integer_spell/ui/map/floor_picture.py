"""A whole floor's artwork as an image, drawn as in play, but smoothing scaled tiles as Tiled does."""

import arcade
import numpy as np
from PIL import Image

from integer_spell.content.steps import Task
from integer_spell.content.tiled.artwork import Artwork
from integer_spell.ui.map.tile_map import FloorTileMap


class _PaddedAtlas(arcade.DefaultTextureAtlas):
    """Arcade repeats a picture's edges around it but not its corners, which smoothing then fades."""

    def write_image(self, image: Image.Image, x: int, y: int) -> None:
        padded = np.pad(np.asarray(image), [(self.border,), (self.border,), (0,)], mode="edge")
        self.texture.write(padded.tobytes(), viewport=(x, y, padded.shape[1], padded.shape[0]))


def floor_picture(artwork: Artwork) -> Image.Image:
    """At the map's own pixel size, on its background colour or black. Needs a window, even a hidden one."""
    cell_size = int(artwork.tiled_map.tile_size.width)
    side = int(artwork.tiled_map.map_size.width) * cell_size
    context = arcade.get_window().ctx
    target = context.framebuffer(color_attachments=[context.texture((side, side))])
    tile_map = Task(
        FloorTileMap(artwork, cell_size, _PaddedAtlas((512, 512), ctx=context)).lay_out()
    ).result()
    camera = arcade.Camera2D(viewport=arcade.LBWH(0, 0, side, side), render_target=target)
    with camera.activate():
        target.clear(color=artwork.background(arcade.color.BLACK))
        # Arcade's own smoothing also shifts by half a texel, which would blur tiles that are not scaled.
        smoothing = context.sampler(target.color_attachments[0])
        smoothing.filter = context.LINEAR, context.LINEAR
        smoothing.use(0)
        try:
            tile_map.draw()
        finally:
            smoothing.clear(0)
    image = Image.frombytes("RGBA", (side, side), target.read(components=4))
    return image.convert("RGB").transpose(Image.Transpose.FLIP_TOP_BOTTOM)
