"""A designer's art as it comes out on the screen in play."""

import numpy as np
import pytest
from msgspec.structs import replace
from PIL import Image, ImageColor

from integer_spell.content.assets import tiled_path
from integer_spell.content.library import load_content
from integer_spell.content.tiled.floor import read_floor
from integer_spell.storage.floor_watcher import FloorWatcher
from integer_spell.storage.trial import Trial
from integer_spell.ui.base.geometry import CANVAS
from integer_spell.ui.map.scene import FloorScene
from integer_spell.ui.modes.trial.runner import TrialRunner
from tests.support.floors import ART, laid_out, shipped_bench, tile_layer, write_map

ROOM = "####### #.....# #.....# #..@..# #.....# #....># #######"
START, BESIDE = (3, 3), (4, 3)
EVERYWHERE = {(x, y): ART for x in range(7) for y in range(7)}


def painted(folder, colours, layers, **changes):
    sheet = Image.new("RGBA", (16 * len(colours), 16))
    for place, colour in enumerate(colours):
        sheet.paste(colour, (place * 16, 0, place * 16 + 16, 16))
    sheet.save(folder / "art.png")
    art = {"firstgid": ART, "image": "art.png", "tilewidth": 16, "tileheight": 16}
    tilesets = [{"firstgid": 1, "source": str(tiled_path("tilesets/tiletype.tsx"))}, art]
    return write_map(folder / "floor.tmj", ROOM, extra_layers=layers, tilesets=tilesets, **changes)


@pytest.fixture
def seen(ui, tmp_path, monkeypatch):
    """Plays a floor, and gives the pixels of the middle of one cell."""

    def play(cell, *arguments, **changes):
        content = load_content()
        content = replace(content, tuning=replace(content.tuning, lectern_share=0))
        trial = Trial(FloorWatcher(painted(tmp_path, *arguments, **changes), shipped_bench()), seed=1)
        ui.window.session = trial.session
        TrialRunner(ui.window, trial, lambda problems: None)
        ui.wait(1)
        picture, box = ui.screenshot().convert("RGB"), scenes[-1].box_of(cell).inset(14)
        edges = (round(edge * picture.width / CANVAS.width) for edge in (box.x, box.y, box.right, box.bottom))
        return np.asarray(picture.crop(tuple(edges)), np.int16).reshape(-1, 3)

    scenes, draw = [], FloorScene.draw
    monkeypatch.setattr(
        FloorScene, "draw", lambda scene, surface: (scenes.append(scene), draw(scene, surface))
    )
    return play


@pytest.mark.parametrize("colour", ["#f0d0e0", "#c0e0ff", "#ffffff"])
@pytest.mark.parametrize("around", ["#202030", "#e0e0e0"])
def test_a_pale_colour_beside_the_pair_stays_what_was_painted(seen, colour, around):
    pixels = seen(BESIDE, [around, colour], [tile_layer("visual", EVERYWHERE | {BESIDE: ART + 1})])
    assert np.abs(np.median(pixels, axis=0) - ImageColor.getrgb(colour)).max() <= 12


@pytest.mark.parametrize(
    ("wrap", "covered"),
    [
        (lambda layer: layer, False),
        (lambda layer: layer | {"name": "Above Player"}, True),
        (lambda layer: layer | {"name": "above", "properties": {"above": False}}, False),
        (lambda layer: {"type": "group", "properties": {"above": True}, "layers": [layer]}, True),
    ],
)
def test_a_layer_may_be_drawn_over_the_pair(seen, wrap, covered):
    layers = [tile_layer("visual", EVERYWHERE), wrap(tile_layer("roof", {START: ART + 1}))]
    assert (np.abs(seen(START, ["gray", "blue"], layers) - (0, 0, 255)).max() <= 24) == covered


def test_the_pair_show_through_a_faint_layer_above_them(seen):
    layers = [tile_layer("visual", EVERYWHERE), tile_layer("above", {START: ART + 1}, opacity=0.5)]
    pixels = seen(START, ["gray", "blue"], layers)
    assert pixels[:, 2].min() >= 120
    assert np.ptp(pixels[:, 0]) > 40


def test_the_background_colour_shows_where_nothing_is_painted(seen):
    pixels = seen(BESIDE, ["gray"], [tile_layer("visual", {START: ART})], backgroundcolor="#40ff80")
    assert np.abs(np.median(pixels, axis=0) - (64, 255, 128)).max() <= 12


def test_the_tile_types_are_in_the_tile_map_too_but_hidden(ui, tmp_path):
    path = painted(tmp_path, ["gray"], [tile_layer("visual", {START: ART})])
    lists = laid_out(read_floor(path).artwork_in_play()).sprite_lists
    assert {name.split()[1]: (len(each), each.visible) for name, each in lists.items()} == {
        "tiletype": (49, False),
        "visual": (1, True),
    }
