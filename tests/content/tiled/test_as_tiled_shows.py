"""Whatever Tiled draws or shows as a value, the game draws or uses, or warns that it does not."""

import json

import pytest
from pytiled_parser import parse_map

from integer_spell.content.assets import tiled_path
from integer_spell.content.tiled.files import Files
from integer_spell.content.tiled.floor import read_floor
from integer_spell.content.tiled.problems import Report
from integer_spell.content.tiled.repair.whole_map import repaired_map
from integer_spell.rules.state.plan import Chest, MonsterSpot, Sign
from tests.support.floors import ART, checked, messages, thing, tile_layer, unpack, write_map, write_project

ART_IMAGE = str(tiled_path("tilesets/library.png"))
TEXT = {"text": {"text": "Mind the gap"}}


@pytest.fixture
def path(tmp_path):
    return tmp_path / "floors/floor.tmj"


def with_art(**more):
    art = {"firstgid": ART, "name": "art", "image": ART_IMAGE, "tilewidth": 16, "tileheight": 16, **more}
    return {"tilesets": [{"firstgid": 1, "source": str(tiled_path("tilesets/tiletype.tsx"))}, art]}


def painted(**tile):
    return with_art(tiles=[{"id": 0, **tile}]) | {
        "extra_layers": [tile_layer("v", {(2, 0): ART, (3, 0): ART})]
    }


def object_types(folder, default):
    member = f'<property name="chance" type="float" default="{default}"/>'
    (folder / "objecttypes.xml").write_text(
        f'<objecttypes><objecttype name="chest">{member}</objecttype></objecttypes>'
    )


@pytest.mark.parametrize(
    "case", ["template_tile_tsj.tmx", "enc_zstd.tmj", "layer_tint.tmx", "prop_class.tmx"]
)
def test_the_repaired_map_is_one_that_the_library_reads_to_the_same_model(tmp_path, case):
    path, _ = unpack(case, tmp_path)
    (tmp_path / "repaired.tmj").write_text(json.dumps(repaired_map(path, Files(), Report(path))))
    theirs, ours = parse_map(tmp_path / "repaired.tmj"), read_floor(path).tiled_map
    assert (theirs.tilesets, theirs.layers[:2]) == (ours.tilesets, ours.layers[:2])


def test_a_projects_defaults_fill_what_an_object_and_the_map_leave_unsaid(path, tmp_path):
    write_map(path, objects=[thing("monster", 1, 0), thing("monster", 2, 0, chance=1.0)], **{"class": "cave"})
    write_project(tmp_path, monster={"facing": "up", "chance": 0.25, "ward": ""}, cave={"min_depth": 4})
    floor = checked(path)
    assert floor.plan.things == (
        MonsterSpot(cell=(1, 0), facing="up", chance=25),
        MonsterSpot(cell=(2, 0), facing="up"),
    )
    assert (floor.plan.min_depth, floor.report.problems) == (4, [])
    assert all(file.suffix != ".tiled-project" for file in floor.files.contents)


@pytest.mark.parametrize(("version", "chance", "warnings"), [("1.8.2", 50, 1), ("1.11.0", 25, 0)])
def test_where_the_two_files_of_classes_differ_the_maps_own_tiled_decides(path, version, chance, warnings):
    write_map(path, objects=[thing("chest", 1, 0)], tiledversion=version)
    object_types(path.parent, 0.5)
    assert checked(path).plan.things[0].chance == 50
    write_project(path.parent, chest={"chance": 0.25})
    floor = checked(path)
    assert (floor.plan.things[0].chance, len(messages(floor, "warning"))) == (chance, warnings)


def test_a_damaged_project_is_a_warning(path):
    write_map(path).with_name("game.tiled-project").write_text('{"propertyTypes": [')
    floor = checked(path)
    assert floor.report.ok
    assert "the defaults of its classes are not used" in messages(floor, "warning")[0]


def test_an_object_overrules_its_template_which_overrules_its_tile_and_then_its_class(path):
    tile = {"id": 0, "type": "chest", "properties": {"item": "key", "chance": 0.5, "rich": True}}
    write_map(path, objects=[{"template": "chest.tj", "x": 16, "y": 16, "properties": {"item": "potion"}}])
    path.with_name("art.tsj").write_text(json.dumps(with_art(tiles=[tile])["tilesets"][1]))
    template = {
        "tileset": {"source": "art.tsj"},
        "object": {"gid": 1, "properties": {"item": "page", "chance": 0.75}},
    }
    path.with_name("chest.tj").write_text(json.dumps(template))
    write_project(path.parent, chest={"rich": False})
    assert checked(path).plan.things == (Chest(cell=(1, 0), item="potion", chance=75, rich=True),)


@pytest.mark.parametrize("name", ["facing", "id"])
def test_an_enum_that_is_saved_as_a_number_says_what_to_change(path, name):
    numbered = {"properties": [{"name": name, "type": "int", "propertytype": "Choice", "value": 2}]}
    (error,) = messages(checked(write_map(path, objects=[thing("monster", 1, 0) | numbered])), "error")
    assert "'Save as' to String" in error


def test_an_image_that_only_tiled_can_show_says_what_to_do(path):
    write_map(path, **painted() | with_art(image="art.aseprite"))
    path.with_name("art.aseprite").write_bytes(b"\xf9\0\0\0\xe0\xa5")
    (error,) = messages(checked(path), "error")
    assert "export it as PNG" in error


def test_a_text_object_may_be_a_sign_or_a_hidden_note(path):
    floor = checked(
        write_map(path, objects=[thing("sign", 1, 0) | TEXT, thing("", 2, 0) | TEXT | {"visible": False}])
    )
    assert (floor.plan.things, floor.report.problems) == ((Sign(cell=(1, 0), text="Mind the gap"),), [])


@pytest.mark.parametrize(
    ("changes", "expected"),
    [
        ({"objects": [thing("", 1, 0) | TEXT]}, "text is not drawn"),
        ({"objects": [thing("chest", 1, 0) | {"visible": False}]}, "the chest is hidden, but still counts"),
        ({"objects": [thing("chest", 0, 0) | {"width": 48}]}, "cell (1, 0): the chest covers several cells"),
        ({"objects": [thing("", 1, 1, item="key") | {"gid": ART}]}, "its properties do nothing"),
        ({"objects": [thing("", 1, 1) | {"gid": ART, "opacity": 0.5}]}, "its opacity is not used"),
        ({"extra_layers": [tile_layer("v", parallaxx=0.5)]}, "layer 'v': its parallax factor is not used"),
        ({"extra_layers": [tile_layer("v", mode="multiply")]}, "blend mode 'multiply'"),
        ({"extra_layers": [tile_layer("v", properties={"solid": True})]}, "'solid' does nothing"),
        ({"extra_layers": [{"type": "group", "class": "roof"}]}, "a layer's class does nothing"),
        ({"layers": [tile_layer("tiletype", {(0, 0): 3, (1, 0): 4}, offsetx=16)]}, "its offset is not used"),
        (painted(objectgroup={"objects": [{}]}), "cell (2, 0): tile 0 of the tileset 'art' has collision"),
        (painted(properties={"collides": True}), "has properties, which do nothing"),
        (painted(type="chest"), "place it on an object layer"),
        (with_art(properties={"solid": True}), "'solid' of the tileset 'art' does nothing"),
    ],
)
def test_what_the_game_has_no_use_for_is_one_warning(path, changes, expected):
    floor = checked(write_map(path, **changes))
    (warning,) = messages(floor, "warning")
    assert expected in warning
    assert floor.report.ok
