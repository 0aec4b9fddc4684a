from types import SimpleNamespace

import arcade
import numpy as np
from PIL import Image

from integer_spell.content.assets import tiled_path
from integer_spell.content.steps import Task
from integer_spell.content.tiled.floor import read_floor
from integer_spell.ui.map.camera import VIEW
from integer_spell.ui.map.ground import Ground, ground_of
from integer_spell.ui.map.light_map import LightMap
from integer_spell.ui.map.lighting import SIDE
from tests.support.floors import ART, laid_out, tile_layer, write_map

GREY, FLICKER, TALL = ART, ART + 1, ART + 3


def flickering_floor(folder):
    """Nothing but the grey is opaque, so a tile that is drawn twice shows."""
    sheet = Image.new("RGBA", (48, 16), "gray")
    sheet.paste((255, 0, 0, 128), (16, 0, 32, 16))
    sheet.paste((0, 255, 0, 128), (32, 0, 48, 16))
    sheet.save(folder / "art.png")
    Image.new("RGBA", (16, 32), (0, 0, 255, 128)).save(folder / "tall.png")
    frames = [{"tileid": 1, "duration": 100}, {"tileid": 2, "duration": 100}]
    tilesets = [
        {"firstgid": 1, "source": str(tiled_path("tilesets/tiletype.tsx"))},
        {"firstgid": ART, "image": "art.png", "tilewidth": 16, "tileheight": 16,
         "tiles": [{"id": 1, "animation": frames}]},
        {"firstgid": TALL, "image": "tall.png", "tilewidth": 16, "tileheight": 32},
    ]  # fmt: skip
    layers = [
        tile_layer("ground", {(x, y): GREY for x in range(3) for y in range(5)}),
        tile_layer("fires", {(1, 1): FLICKER, (4, 1): FLICKER}),
        tile_layer("pillars", {(1, 2): TALL, (1, 3): TALL, (2, 4): TALL}),
        tile_layer("above", {(4, 1): FLICKER, (1, 3): TALL}),
    ]
    return read_floor(write_map(folder / "floor.tmj", extra_layers=layers, tilesets=tilesets))


def test_drawing_only_what_moves_gives_the_picture_of_the_whole_floor(ui, tmp_path):
    floor = flickering_floor(tmp_path)
    artwork, light, surface = floor.artwork_in_play(), LightMap(), ui.window.surface
    light.write(*np.full((2, SIDE, SIDE, 4), 170, np.uint8))

    def seen(ground):
        corner = 0, 32 * 48 - VIEW.height
        surface.look_at(*corner, VIEW)
        light.use()
        for above in (False, True):
            ground.draw(1, above)
        return arcade.get_image().tobytes()

    ground = Task(ground_of(floor.plan, SimpleNamespace(artwork=lambda plan: artwork))).result()
    first, whole = seen(ground), laid_out(artwork)
    assert ground.update(0.15)
    whole.update(0.15)
    fresh = Ground(floor.plan, artwork, whole)
    fresh._exposure = ground._exposure
    assert first != seen(ground) == seen(fresh)
    assert ground.update(0.1)
    assert seen(ground) == first
