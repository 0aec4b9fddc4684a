import json
from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from assets.art import pixels
from assets.art.dress import dress
from assets.art.palette import PALETTE
from assets.art.sheets import cover, devices, props, tilesets
from assets.art.sheets.tilesets import TILESETS, layout

PROPS = """door door_open locked_door rune_door rune_door_open stairs_up stairs_down stairs_sealed chest
chest_open sign key spikes spikes_down drain corpse_master corpse_apprentice story shadow alert asleep dazed
light/0 light/1 door_side door_open_side locked_door_side rune_door_side rune_door_open_side
lectern lectern_rare lectern_spent"""
PLAIN_TILES = "floor wall wall_face water pit hot_ground cold_ground bright_ground dark_ground"
TYPES = """floor wall start stairs water pit door locked_door spikes drain hot_ground cold_ground
bright_ground dark_ground paper thorns ice"""
LEGEND = {"#": "wall", ".": "floor", "~": "water", "+": "door"}

every_region = pytest.mark.parametrize("region", layout.REGIONS)


def grid(text):
    return [[LEGEND[sign] for sign in row] for row in text.split()]


def tileset(name):
    return ElementTree.parse(TILESETS / f"{name}.tsx").getroot()


def tiles(name):
    with Image.open(TILESETS / f"{name}.png") as sheet:
        corners = [(x, y) for y in range(0, sheet.height, 16) for x in range(0, sheet.width, 16)]
        return [sheet.crop((x, y, x + 16, y + 16)) for x, y in corners]


def contents(path):
    if path.suffix != ".png":
        return path.read_text(encoding="utf-8")
    with Image.open(path) as picture:
        return picture.size, picture.tobytes()


def test_the_committed_files_are_what_the_sources_build(tmp_path, monkeypatch):
    committed = [
        *TILESETS.iterdir(),
        *(path for path in pixels.IMAGES.iterdir() if path.stem in ("props", "devices", "cover")),
    ]
    monkeypatch.setattr(pixels, "IMAGES", tmp_path)
    tilesets.build(tmp_path)
    for sheet in (props, devices, cover):
        sheet.build()
    assert sorted(path.name for path in tmp_path.iterdir()) == sorted(path.name for path in committed)
    assert [path.name for path in committed if contents(path) != contents(tmp_path / path.name)] == []


def test_every_prop_and_plain_tile_has_its_own_picture():
    boxes = json.loads(contents(pixels.IMAGES / "props.json"))
    keys = {f"prop/{name}" for name in PROPS.split()} | {f"tile/{name}" for name in PLAIN_TILES.split()}
    assert boxes.keys() == keys
    assert {tuple(box[2:]) for box in boxes.values()} == {(16, 16)}
    assert len({picture.tobytes() for picture in props.pictures().values()}) == len(keys)


def test_each_tile_type_has_a_translucent_symbol_of_its_own():
    assert [tile.get("type") for tile in tileset("tiletype").iter("tile")] == TYPES.split()
    symbols = tiles("tiletype")
    assert len({symbol.getchannel("A").tobytes() for symbol in symbols}) == len(TYPES.split())
    assert all(symbol.getchannel("A").getextrema()[1] < 255 for symbol in symbols)


@every_region
def test_terrain_sets_have_a_tile_for_every_way_of_joining(region):
    pictures = tiles(region)
    wangsets = list(tileset(region).iter("wangset"))
    assert len(wangsets) == len(layout.TERRAINS)
    for wangset in wangsets:
        wangids = {int(tile.get("tileid")): tile.get("wangid") for tile in wangset.iter("wangtile")}
        assert len(set(wangids.values())) == 47
        assert all(pictures[tile].getchannel("A").getextrema() == (255, 255) for tile in wangids)
        # Floor has a look of its own, and so has each of the 46 joins.
        looks = {wangid: pictures[tile].tobytes() for tile, wangid in wangids.items()}
        assert len(set(looks.values())) == 47, wangset.get("name")


@every_region
def test_water_moves(region):
    pictures = tiles(region)
    animations = list(tileset(region).iter("animation"))
    assert len(animations) == 48
    for animation in animations:
        assert len({pictures[int(frame.get("tileid"))].tobytes() for frame in animation}) > 1


@every_region
def test_tiles_keep_to_the_palette_and_floors_are_lighter_than_wall_tops(region):
    pictures = tiles(region)
    used = {colour[:3] for picture in pictures for _, colour in picture.getcolors()}
    assert used <= {colour[:3] for colour in PALETTE.values()}

    def lightness(tile):
        return sum(pictures[tile].convert("L").tobytes()) / 256

    assert min(map(lightness, layout.FLOORS)) > 1.5 * lightness(layout.joined("wall", layout.SURROUNDED))


def test_dressing_picks_the_tile_that_the_terrain_brush_would():
    visual = dress("cistern", grid("..... .##.. .##.. .#... ....."), 1)["visual"]
    walls = tileset("cistern").find("wangsets/wangset[@name='Wall']")
    # Clockwise from north: wall above, above right, right and below.
    assert walls.find(f"wangtile[@tileid='{visual[2][1]}']").get("wangid") == "1,1,1,2,1,2,2,2"


def test_free_standing_walls_become_furniture_but_door_posts_do_not():
    layers = dress("library", grid("....... .#.###. ....... .#+#... ......."), 1)
    assert layers["details"][1][1] in layout.LONE_FURNITURE
    assert layers["details"][1][3:6] == [layout.SHELVING] * 3
    assert layers["visual"][3][1] == layout.joined("wall", 0)


def test_chosen_cells_are_carpeted_or_kept_clear():
    room = [["floor"] * 20] * 20
    everywhere = [(x, y) for x in range(20) for y in range(20)]
    assert any(map(any, dress("forge", room, 1)["details"]))
    layers = dress("forge", room, 1, keep_clear=everywhere, inlay=[(2, 1)])
    assert not any(map(any, layers["details"]))
    assert layers["visual"][1][2] == layout.joined("inlay", 0)


cell_types = st.sampled_from(["floor"] * 10 + ["wall"] * 6 + list(layout.TILE_TYPES))


@given(st.lists(st.lists(cell_types, min_size=8, max_size=8), min_size=8, max_size=8), st.integers())
def test_a_cell_looks_solid_exactly_when_it_is_a_wall(types, seed):
    layers = dress("ossuary", types, seed)
    assert layers == dress("ossuary", types, seed)
    walls = {layout.joined("wall", mask) for mask in layout.MASKS} | {layout.second_centre("wall")}
    for kinds, grounds, details in zip(types, layers["visual"], layers["details"], strict=True):
        for kind, ground, detail in zip(kinds, grounds, details, strict=True):
            assert ground is not None
            assert (ground in walls or detail in layout.FURNITURE) == (kind == "wall")


def test_what_a_spell_can_remove_is_dressed_as_what_it_leaves():
    covered, bare = (
        [["wall", *row, "wall"]] * 3 for row in (("paper", "thorns", "ice"), ("floor", "floor", "water"))
    )
    assert dress("library", covered, 1)["visual"] == dress("library", bare, 1)["visual"]


def test_unknown_names_are_refused():
    with pytest.raises(ValueError, match="unknown region 'attic'"):
        dress("attic", [["floor"]], 1)
    with pytest.raises(ValueError, match=r"'lava' at \(1, 0\)"):
        dress("forge", [["floor", "lava"]], 1)
