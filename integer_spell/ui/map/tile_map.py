"""Draws a floor's map through `arcade.TileMap`. Each override names what arcade 3.3.3 gets wrong."""

from collections import OrderedDict
from copy import copy
from typing import Any, Self

import arcade
from arcade.hitbox import algo_bounding_box
from PIL import Image
from pyglet.math import Vec2
from pytiled_parser import ImageLayer, Layer, Tile, TileLayer

from integer_spell.content.steps import Steps
from integer_spell.content.tiled.artwork import Artwork
from integer_spell.content.tiled.layers import cells_of
from integer_spell.content.tiled.pictures import Picture, nearest_pixel

# For textures whose colours are already multiplied by their alpha.
OVER = arcade.gl.ONE, arcade.gl.ONE_MINUS_SRC_ALPHA


class Stamp:
    """A picture's textures and all the sprites that show it, which animate in step."""

    def __init__(self, picture: Picture, scaling: float) -> None:
        self.textures = [
            arcade.Texture(_premultiplied(frame), hit_box_algorithm=algo_bounding_box)
            for frame in picture.frames
        ]
        (width, height), first = picture.size, self.textures[0]
        self.scale = scaling * width / first.width, scaling * height / first.height
        self.size = [max(sides) for sides in zip(*(each.size for each in self.textures), strict=True)]
        self.sprites: list[arcade.BasicSprite] = []
        keyframes = list(map(arcade.TextureKeyframe, self.textures, picture.durations))
        self.animation = arcade.TextureAnimation(keyframes) if any(picture.durations) else None
        self._shown = 0

    def show(self, seconds: float) -> bool:
        assert self.animation
        frame, keyframe = self.animation.get_keyframe(seconds)
        if frame == self._shown:
            return False
        self._shown = frame
        for sprite in self.sprites:
            sprite.texture = keyframe.texture
        return True


class FloorTileMap(arcade.TileMap):
    """The floor with its bottom-left corner at the origin and cells `cell_size` wide.

    It is empty until `lay_out` has run. The tiletype layer has its sprite list like the others, hidden
    unless the artwork shows it.
    """

    def __init__(
        self, artwork: Artwork, cell_size: float, atlas: arcade.DefaultTextureAtlas | None = None
    ) -> None:
        self._artwork, self._above = artwork, artwork.above
        self._waiting: list[tuple[Layer, dict[str, Any]]] = []
        self.stamps: dict[Picture, Stamp] = {}
        self.animated: list[Stamp] = []
        self._seconds = 0.0
        # Of the layer that is being built.
        self._pictures: dict[int, Picture] = {}
        self._tiles: dict[int, Tile] = {}
        self._sprite_class: type[arcade.BasicSprite] = arcade.Sprite
        scaling = cell_size / artwork.tiled_map.tile_size.width
        # A lazy layer looks up each sprite's texture once instead of twice, and a hidden one never does.
        super().__init__(tiled_map=artwork.tiled_map, scaling=scaling, texture_atlas=atlas, lazy=True)

    def lay_out(self) -> Steps[Self]:
        """A layer at each step, and its textures at another."""
        for layer, options in self._waiting:
            self._lay_out_layer(layer, options)
            yield
            if (sprites := self.sprite_lists.get(layer.name)) and sprites.visible:
                sprites.initialize()
                yield
        self.animated = [stamp for stamp in self.stamps.values() if stamp.animation]
        return self

    def update(self, delta_time: float) -> bool:
        """Advance the animated tiles. True if any changed, so that the map needs drawing again."""
        self._seconds += delta_time
        changes = [stamp.show(self._seconds) for stamp in self.animated]
        return any(changes)

    def draw(self, above: bool | None = None) -> None:
        """Every layer, or only those that are or are not above the pair."""
        for name, sprites in self.sprite_lists.items():
            if above in (None, name in self._above):
                # Art that is finer than the screen has to be smoothed, or it sparkles as the camera moves.
                sprites.draw(pixelated=self.scaling >= 1, blend_function=OVER)

    def keep_only(self, kept: set[arcade.BasicSprite]) -> None:
        """Let go of the other sprites, and of all that the map was laid out from."""
        for stamp in self.animated:
            stamp.sprites = [sprite for sprite in stamp.sprites if sprite in kept]
        layers, self.sprite_lists = self.sprite_lists, OrderedDict()
        for name, sprites in layers.items():
            # A sprite that still referred to its layer would wait for a full garbage collection.
            for sprite in sprites:
                sprite.sprite_lists.clear()
            if sprites.visible and (few := [sprite for sprite in sprites if sprite in kept]):
                layer = self.sprite_lists[name] = arcade.SpriteList(capacity=len(few))
                layer.color_normalized = sprites.color_normalized
                layer.extend(few)
        self.stamps, self._waiting, self._pictures, self._tiles = {}, [], {}, {}
        del self._artwork, self.tiled_map

    def _process_layer(self, layer: Layer, global_options: dict[str, Any], *_: Any, **__: Any) -> None:
        """Arcade lays out every layer at once, which takes several frames."""
        self._waiting.append((layer, global_options))

    def _lay_out_layer(self, layer: Layer, global_options: dict[str, Any]) -> None:
        """Arcade ignores an opacity of 0, and the offset of a tile layer."""
        self._pictures = self._artwork.pictures[layer.name]
        self._tiles = {gid: Tile(id=gid) for gid in self._pictures}
        for picture in self._pictures.values():
            if picture not in self.stamps:
                self.stamps[picture] = Stamp(picture, self.scaling)
        # The thousands of tiles never turn, and a sprite that cannot is half the work to make.
        self._sprite_class = arcade.BasicSprite if isinstance(layer, TileLayer) else arcade.Sprite
        plain = copy(layer)
        plain.tint_color, plain.opacity = None, 0
        if isinstance(layer, TileLayer):
            x, y = (
                nearest_pixel(a) + b * self.tile_width
                for a, b in zip(layer.offset, layer.coordinates, strict=True)
            )
            global_options = global_options | {"offset": Vec2(x, -y) * self.scaling}
        super()._process_layer(plain, global_options)
        if not (sprites := self.sprite_lists.get(layer.name)):
            return
        red, green, blue = (
            part / 255 * layer.opacity for part in (layer.tint_color or arcade.color.WHITE)[:3]
        )
        sprites.color_normalized = red, green, blue, layer.opacity
        if isinstance(layer, TileLayer):
            self._mend_tiles(layer, sprites)
        if self._artwork.mirrored:
            _mirror(sprites, self.width * self.tile_width * self.scaling)

    def _process_image_layer(
        self, layer: ImageLayer, texture_atlas: Any, *_: Any, **__: Any
    ) -> arcade.SpriteList:
        """Arcade opens the image by its path, and never repeats it."""
        sprite, (x, y) = self._create_sprite_from_tile(self._tiles[0]), self._pictures[0].offset
        top = (self.height * self.tile_height - y) * self.scaling
        sprite.position = x * self.scaling + sprite.width / 2, top - sprite.height / 2
        sprites = arcade.SpriteList[arcade.Sprite](atlas=texture_atlas)
        sprites.append(sprite)
        return sprites

    def _get_tile_by_gid(self, tile_gid: int) -> Tile:
        """Arcade's search stops at an empty collection, and at the size that a sheet once had."""
        return self._tiles[tile_gid]

    def _create_sprite_from_tile(self, tile: Tile, *_: Any, **__: Any) -> Any:
        """Arcade's own textures would be stale, and ignore transparent colours."""
        stamp = self.stamps[self._pictures[tile.id]]
        sprite = self._sprite_class(stamp.textures[0], stamp.scale)
        stamp.sprites.append(sprite)
        return sprite

    def _mend_tiles(self, layer: TileLayer, sprites: arcade.SpriteList) -> None:
        """Arcade ignores tile offsets, and the render order that decides how large tiles overlap."""
        order = self.tiled_map.render_order
        across, down = (-1 if "left" in order else 1), (-1 if "up" in order else 1)
        turns = {}
        for sprite, ((x, y), gid) in zip(sprites, cells_of(layer).items(), strict=True):
            turns[sprite] = y * down, x * across
            dx, dy = self._pictures[gid].offset
            if dx or dy:
                sprite.position = sprite.center_x + dx * self.scaling, sprite.center_y - dy * self.scaling
        if order != "right-down":
            sprites.sort(key=turns.__getitem__)


def _mirror(sprites: arcade.SpriteList, width: float) -> None:
    for sprite in sprites:
        sprite.center_x, sprite.scale_x = width - sprite.center_x, -sprite.scale_x
        if isinstance(sprite, arcade.Sprite):
            sprite.angle = -sprite.angle


def _premultiplied(image: Image.Image) -> Image.Image:
    """Smoothing would otherwise mix the colour of clear pixels into the edges of the others."""
    return Image.frombytes("RGBA", image.size, image.convert("RGBa").tobytes())
