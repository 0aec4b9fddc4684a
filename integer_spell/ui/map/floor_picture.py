"""A whole floor's artwork as an image, drawn the way that play draws it."""

import arcade
from PIL import Image

from integer_spell.content.tiled.artwork import Artwork
from integer_spell.ui.map.tile_map import FloorTileMap


def floor_picture(artwork: Artwork) -> Image.Image:
    """At the map's own pixel size, on black. Needs an open window, which may be hidden."""
    cell_size = int(artwork.tiled_map.tile_size.width)
    side = int(artwork.tiled_map.map_size.width) * cell_size
    context = arcade.get_window().ctx
    target = context.framebuffer(color_attachments=[context.texture((side, side))])
    tile_map = FloorTileMap(artwork, cell_size)
    camera = arcade.Camera2D(viewport=arcade.LBWH(0, 0, side, side), render_target=target)
    with camera.activate():
        target.clear(color=arcade.color.BLACK)
        tile_map.draw()
    image = Image.frombytes("RGBA", (side, side), target.read(components=4))
    return image.convert("RGB").transpose(Image.Transpose.FLIP_TOP_BOTTOM)
