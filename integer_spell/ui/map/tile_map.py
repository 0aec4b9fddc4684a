"""Draws a floor's Tiled artwork."""

from bisect import bisect_right
from itertools import accumulate
from typing import Any

import arcade
import pytiled_parser
from arcade.hitbox import algo_bounding_box
from PIL import Image
from pyglet.math import Vec2

from integer_spell.content.tiled.artwork import Artwork
from integer_spell.content.tiled.pictures import Picture, nearest_pixel

# For textures whose colours are already multiplied by their alpha.
_OVER = arcade.gl.ONE, arcade.gl.ONE_MINUS_SRC_ALPHA


class _Stamp:
    """A picture's textures and all the sprites that show it, which animate in step."""

    def __init__(self, picture: Picture) -> None:
        self.picture = picture
        self.textures = [
            arcade.Texture(_premultiplied(frame), hit_box_algorithm=algo_bounding_box)
            for frame in picture.frames
        ]
        self.sprites: list[arcade.Sprite] = []
        self.frame_ends = list(accumulate(picture.durations))
        self._shown = 0

    def show(self, milliseconds: float) -> bool:
        frame = bisect_right(self.frame_ends, milliseconds % self.frame_ends[-1])
        if frame == self._shown:
            return False
        self._shown = frame
        for sprite in self.sprites:
            sprite.texture = self.textures[frame]
        return True


class FloorTileMap(arcade.TileMap):
    """The floor with its bottom-left corner at the origin and cells `cell_size` wide."""

    def __init__(
        self, artwork: Artwork, cell_size: float, atlas: arcade.DefaultTextureAtlas | None = None
    ) -> None:
        tiled_map = artwork.tiled_map
        self._stamps = [_Stamp(picture) for picture in artwork.pictures]
        self._animated = [stamp for stamp in self._stamps if any(stamp.frame_ends)]
        self._milliseconds = 0.0
        scaling = cell_size / tiled_map.tile_size.width
        # An object's position already includes its layer's offset.
        options = {
            layer.name: {"offset": Vec2(x * scaling, -y * scaling)}
            for layer in tiled_map.layers
            if isinstance(layer, pytiled_parser.TileLayer)
            for x, y in [map(nearest_pixel, artwork.looks[layer.name].offset)]
        }
        super().__init__(tiled_map=tiled_map, scaling=scaling, layer_options=options, texture_atlas=atlas)
        for layer in tiled_map.layers:
            if sprites := self.sprite_lists.get(layer.name):
                red, green, blue, alpha = artwork.looks[layer.name].colour
                sprites.color_normalized = red * alpha, green * alpha, blue * alpha, alpha
                if isinstance(layer, pytiled_parser.TileLayer):
                    self._mend_tiles(layer, sprites)
                else:
                    _mend_objects(sprites)
                if artwork.mirrored:
                    _mirror(sprites, tiled_map.map_size.width * cell_size)

    def update(self, delta_time: float) -> bool:
        """Advance the animated tiles. True if any changed, so that the map needs drawing again."""
        self._milliseconds += delta_time * 1000
        changes = [stamp.show(self._milliseconds) for stamp in self._animated]
        return any(changes)

    def draw(self) -> None:
        for sprites in self.sprite_lists.values():
            # Art that is finer than the screen has to be smoothed, or it sparkles as the camera moves.
            sprites.draw(pixelated=self.scaling >= 1, blend_function=_OVER)

    def _get_tile_by_gid(self, tile_gid: int) -> pytiled_parser.Tile | None:
        """The pictures are already flipped, so arcade's copy of the tile for each cell can be saved."""
        return (self.tiled_map.tilesets[1].tiles or {}).get(tile_gid - 1)

    def _create_sprite_from_tile(
        self, tile: pytiled_parser.Tile, scaling: float = 1.0, *_: Any, **__: Any
    ) -> arcade.Sprite:
        """Takes textures from the artwork. Arcade's own would be stale and ignore transparent colours."""
        stamp = self._stamps[tile.id]
        texture, (width, height) = stamp.textures[0], stamp.picture.size
        sprite = arcade.Sprite(texture, (scaling * width / texture.width, scaling * height / texture.height))
        stamp.sprites.append(sprite)
        return sprite

    def _mend_tiles(self, layer: pytiled_parser.TileLayer, sprites: arcade.SpriteList) -> None:
        """Arcade ignores tile offsets, and the render order that decides how large tiles overlap."""
        cells = [(x, y, gid) for y, row in enumerate(layer.data or []) for x, gid in enumerate(row) if gid]
        order = self.tiled_map.render_order
        across, down = (-1 if "left" in order else 1), (-1 if "up" in order else 1)
        turns = {}
        for sprite, (x, y, gid) in zip(sprites, cells, strict=True):
            turns[sprite] = y * down, x * across
            dx, dy = self._stamps[gid - 1].picture.offset
            if dx or dy:
                sprite.position = sprite.center_x + dx * self.scaling, sprite.center_y - dy * self.scaling
        if order != "right-down":
            sprites.sort(key=turns.__getitem__)


def _mend_objects(sprites: arcade.SpriteList) -> None:
    for sprite in sprites:
        level = round(sprite.properties["opacity"] * 255)
        sprite.color = level, level, level, level


def _mirror(sprites: arcade.SpriteList, width: float) -> None:
    for sprite in sprites:
        sprite.center_x, sprite.angle, sprite.scale_x = (
            width - sprite.center_x,
            -sprite.angle,
            -sprite.scale_x,
        )


def _premultiplied(image: Image.Image) -> Image.Image:
    """Smoothing would otherwise mix the colour of clear pixels into the edges of the others."""
    return Image.frombytes("RGBA", image.size, image.convert("RGBa").tobytes())
