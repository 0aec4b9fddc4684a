"""The floor's tiles under its fog and light.

The tile layers are drawn once into a texture, and again only where an animated tile turns over. A frame
is then one pass over the view, however many layers the designer used.
"""

from functools import cache

import arcade
import numpy as np
from arcade.gl import Geometry, Program, Texture2D
from pyglet.math import Mat4

from integer_spell.content.steps import Steps
from integer_spell.content.tiled.artwork import Artwork
from integer_spell.rules.state.cells import as_array, terrain_of
from integer_spell.rules.state.plan import SIZE, FloorPlan
from integer_spell.storage.floor_art import FloorArt
from integer_spell.ui.base import theme
from integer_spell.ui.map.light_map import LIGHT_AT, connect_light
from integer_spell.ui.map.lighting import BRIGHTEST
from integer_spell.ui.map.moving_tiles import MovingTiles, moving_tiles_of
from integer_spell.ui.map.plain_tiles import PlainTiles
from integer_spell.ui.map.tile_map import OVER, FloorTileMap
from integer_spell.ui.map.uncharted import SHEET_CELLS, uncharted_sheet
from integer_spell.ui.map.world import CELL, TILE

_WORLD = SIZE * CELL
_SHEET_UNIT = 6  # Nothing else uses it, so the sheet stays bound.
_MIDDLE_GREY = 112
_EXPOSURES = (0.85, 1.55)
_LUMA = (0.30, 0.59, 0.11)
_PAPER, _PENCIL = (24, 23, 52), (56, 60, 104)

_VERTEX_SHADER = f"""#version 330
uniform WindowBlock {{ mat4 projection; mat4 view; }} window;
out vec2 place;  // In shares of the floor.

void main() {{
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0;
    vec2 zoom = vec2(window.projection[0].x, window.projection[1].y);
    place = (corner - window.projection[3].xy) / zoom / {_WORLD}.0;
    gl_Position = vec4(corner, 0.0, 1.0);
}}
"""
_FRAGMENT_SHADER = f"""#version 330
uniform sampler2D tiles;
{LIGHT_AT}
uniform sampler2D sheet;
uniform float exposure;
in vec2 place;
out vec4 result;

void main() {{
    vec4 tile = texture(tiles, place);
    vec4 shade = light_at(vec2(place.x, 1.0 - place.y)) * float(place == clamp(place, 0.0, 1.0));
    vec3 gain = shade.rgb * exposure + 0.001;
    float dimming = min(dot(gain, vec3{_LUMA}), 1.0);
    // The paler a colour, the less it is brightened and warmed, so that it stays the one that was painted.
    float pale = smoothstep(0.25, 0.95, max(tile.r, max(tile.g, tile.b)) * dimming);
    vec3 lit = tile.rgb * gain * dimming / mix(vec3(dimming), gain, pale);
    // Pencil lines stop short of the seen, where they could be taken for part of the floor.
    float seen = smoothstep(0.45, 1.0, shade.a), clear = 1.0 - smoothstep(0.0, 0.6, shade.a);
    vec3 paper = mix(vec3{_PAPER}, vec3{_PENCIL}, texture(sheet, place * {SIZE / SHEET_CELLS}).r * clear);
    vec3 darkest = mix(paper, vec3{theme.INK[:3]}, seen) / 255.0;
    result = vec4(max(lit, darkest * tile.a), tile.a);
}}
"""


@cache
def ground_program(context: arcade.ArcadeContext) -> tuple[Program, Geometry, Texture2D]:
    program = context.program(vertex_shader=_VERTEX_SHADER, fragment_shader=_FRAGMENT_SHADER)
    program["sheet"] = _SHEET_UNIT
    connect_light(program)
    sheet = uncharted_sheet()
    paper = context.texture(sheet.size, components=1, data=sheet.tobytes(), filter=(context.NEAREST,) * 2)
    paper.use(_SHEET_UNIT)
    return program, context.geometry(mode=context.TRIANGLE_STRIP), paper


class Ground:
    """Made by `ground_of`."""

    def __init__(self, plan: FloorPlan, artwork: Artwork | None, tiles: FloorTileMap | PlainTiles) -> None:
        context = self._context = arcade.get_window().ctx
        self.moving_tiles: MovingTiles | None = None
        # Art that divides a cell evenly keeps its own size; any other is scaled as it is drawn.
        tile_size = int(artwork.tiled_map.tile_size.width) if artwork else TILE
        side = SIZE * (CELL if CELL % tile_size else tile_size)
        clamp = context.CLAMP_TO_EDGE
        sharp = context.NEAREST, context.NEAREST
        # What lies under the pair, and then what lies over them if anything does.
        self._pictures = {
            above: context.texture((side, side), filter=sharp, wrap_x=clamp, wrap_y=clamp)
            for above in ((False, True) if artwork and artwork.above else (False,))
        }
        self._targets = {
            above: context.framebuffer(color_attachments=[picture])
            for above, picture in self._pictures.items()
        }
        self.background = artwork.background(theme.INK) if artwork else theme.INK
        for above, target in self._targets.items():
            target.clear(color=(0, 0, 0, 0) if above else self.background)
        self._bake(tiles)
        self._exposure = self._meter(plan)

    def update(self, seconds: float) -> bool:
        """True if it looks different."""
        if not (self.moving_tiles and self.moving_tiles.update(seconds)):
            return False
        self._bake(self.moving_tiles)
        return True

    @property
    def overhangs(self) -> bool:
        """Whether any of it lies over the pair."""
        return True in self._pictures

    def draw(self, fade: float, above: bool = False) -> None:
        """Over all that the surface is looking at. A `LightMap` must be in use."""
        program, geometry, _ = ground_program(self._context)
        program["exposure"], program["fade"] = self._exposure * BRIGHTEST, fade
        self._pictures[above].use(0)
        if not above:  # Blending costs time, and only the upper picture has holes.
            geometry.render(program, vertices=4)
            return
        with self._context.enabled(self._context.BLEND):
            self._context.blend_func = OVER
            geometry.render(program, vertices=4)
            self._context.blend_func = self._context.BLEND_DEFAULT

    def release(self) -> None:
        self.moving_tiles = None
        for above, picture in self._pictures.items():
            self._targets[above].delete()
            picture.delete()

    def _meter(self, plan: FloorPlan) -> float:
        """The exposure: higher for a floor of dark stone and lower for a pale one."""
        target = self._targets[False]
        side, step = target.width, target.width // SIZE
        # Only a row of pixels for each row of cells: copies of the whole picture would take megabytes.
        with target.activate():
            rows = [target.read(viewport=(0, y, side, 1)) for y in range(side - 1 - step // 2, -1, -step)]
        centres = np.frombuffer(b"".join(rows), np.uint8).reshape(SIZE, side, 3)[:, step // 2 :: step]
        brightness = (centres[as_array(terrain_of(plan.rows).walkable)] @ _LUMA).mean()
        return float(np.clip(np.sqrt(_MIDDLE_GREY / max(brightness, 1)), *_EXPOSURES))

    def _bake(self, tiles: FloorTileMap | PlainTiles | MovingTiles) -> None:
        for above, target in self._targets.items():
            with target.activate():
                self._context.projection_matrix = Mat4.orthogonal_projection(0, _WORLD, 0, _WORLD, -100, 100)
                tiles.draw(above)


def ground_of(plan: FloorPlan, art: FloorArt) -> Steps[Ground]:
    artwork = art.artwork(plan)
    yield
    tiles = (yield from FloorTileMap(artwork, CELL).lay_out()) if artwork else PlainTiles(plan)
    ground = Ground(plan, artwork, tiles)
    # Tiles that never change are needed no more once they are drawn.
    if isinstance(tiles, FloorTileMap) and tiles.animated:
        ground.moving_tiles = yield from moving_tiles_of(tiles, ground.background)
    elif isinstance(tiles, FloorTileMap):
        yield
        tiles.keep_only(set())
    return ground
