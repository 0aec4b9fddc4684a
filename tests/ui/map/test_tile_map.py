import json

import numpy as np
import pytest
from PIL import Image

from integer_spell.content.assets import tiled_path
from integer_spell.content.tiled.floor import read_floor
from integer_spell.ui.map.floor_picture import floor_picture
from tests.support.floors import ART, laid_out, thing, tile_layer, unpack, write_map

pytestmark = pytest.mark.usefixtures("ui")


def sprites_of(tile_map):
    return [sprite for sprites in tile_map.sprite_lists.values() if sprites.visible for sprite in sprites]


@pytest.mark.parametrize("case", ["animated.tmx", "animated_collection.tmj", "animated_flipped.tmx"])
def test_animated_tiles_run_through_their_frames_and_loop(tmp_path, case):
    tile_map = laid_out(read_floor(unpack(case, tmp_path)[0]).artwork())

    def after(seconds):
        tile_map.update(seconds)
        return [sprite.texture.image.tobytes() for sprite in sprites_of(tile_map)]

    first = after(0)
    assert after(0.19) == first
    assert after(0.02) != first
    assert {sprite.size for sprite in sprites_of(tile_map)} == {(48, 48)}
    assert after(0.2) == first
    assert [tile_map.update(0.1), tile_map.update(0.1)] == [False, True]


def test_play_draws_decoration_but_not_tile_types_or_the_games_own_things(tmp_path):
    objects = [thing("statue", 2, 1) | {"gid": ART + 32}, thing("chest", 1, 1) | {"gid": ART + 33}]
    path = write_map(tmp_path / "floor.tmj", objects=objects, extra_layers=[tile_layer("v", {(0, 31): ART})])
    tile_map = laid_out(read_floor(path).artwork())
    assert [sprite.position for sprite in sprites_of(tile_map)] == [(2.5 * 48, 31.5 * 48), (24, 24)]


def test_a_same_named_image_in_the_working_directory_plays_no_part(tmp_path, monkeypatch):
    path, _ = unpack("reference.tmx", tmp_path / "floor")
    before = floor_picture(read_floor(path).artwork())
    Image.new("RGB", (64, 32), "red").save(tmp_path / "visual.png")
    monkeypatch.chdir(tmp_path)
    assert floor_picture(read_floor(path.relative_to(tmp_path)).artwork()) == before


def test_a_tile_drawn_at_the_grids_size_shows_its_part_of_the_image(tmp_path):
    image = Image.new("RGB", (96, 32), "red")
    image.paste("lime", (32, 0, 96, 32))
    image.save(tmp_path / "wide.png")
    tile = {"id": 0, "image": "wide.png", "x": 32, "y": 0, "width": 64, "height": 32}
    fitted = {"tilerendersize": "grid", "fillmode": "preserve-aspect-fit", "tiles": [tile]}
    (tmp_path / "wide.tsj").write_text(json.dumps(fitted))
    sources = {1: str(tiled_path("tilesets/tiletype.tsx")), ART: "wide.tsj"}
    tilesets = [{"firstgid": gid, "source": source} for gid, source in sources.items()]
    path = write_map(tmp_path / "f.tmj", tilesets=tilesets, extra_layers=[tile_layer("v", {(1, 0): ART})])
    picture = floor_picture(read_floor(path).artwork())
    assert picture.getbbox() == (16, 4, 32, 12)
    assert np.asarray(picture).max(axis=(0, 1)).tolist() == [0, 255, 0]


def test_objects_overlap_in_the_order_of_their_positions_however_they_are_aligned(tmp_path):
    art = {
        "firstgid": ART,
        "image": str(tiled_path("tilesets/library.png")),
        "tilewidth": 16,
        "tileheight": 16,
    }
    tilesets = [
        {"firstgid": 1, "source": str(tiled_path("tilesets/tiletype.tsx"))},
        art | {"objectalignment": "top"},
    ]
    short, tall = thing("", 1, 2) | {"gid": ART}, thing("", 1, 1) | {"gid": ART, "height": 64}
    path = write_map(tmp_path / "floor.tmj", tilesets=tilesets, objects=[short, tall])
    assert [sprite.height for sprite in sprites_of(laid_out(read_floor(path).artwork(), 16))] == [64, 16]
