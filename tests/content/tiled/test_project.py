import json
from xml.etree import ElementTree

import pytest

from integer_spell.content.assets import tiled_path
from integer_spell.content.library import load_content
from integer_spell.content.tiled.floor import read_floor
from integer_spell.content.tiled.project import OBJECT_TYPES_FILE, PROJECT_FILE, project_files
from integer_spell.content.tiled.things import THING_CLASSES
from integer_spell.rules.state.plan import TILE_TYPES
from integer_spell.storage.workbench import Workbench
from tests.support.floors import write_map

TYPES = {entry["name"]: entry for entry in json.loads(tiled_path(PROJECT_FILE).read_bytes())["propertyTypes"]}


def test_the_shipped_project_is_up_to_date():
    for name, text in project_files(Workbench().known).items():
        assert tiled_path(name).read_text("utf-8") == text, "run: python -m assets.art tiled_project"


def test_enums_offer_the_tables_ids():
    content = load_content()
    assert set(TYPES["MonsterId"]["values"]) == {"", *content.monsters}
    assert set(TYPES["ItemId"]["values"]) == {"", "key", "page", *content.items, *content.armaments}
    assert set(TYPES["RegionId"]["values"]) == {"", *content.regions}
    painted = [
        tile.get("type") for tile in ElementTree.parse(tiled_path("tilesets/tiletype.tsx")).iter("tile")
    ]
    assert TYPES["TileType"]["values"] == painted == list(TILE_TYPES)


@pytest.mark.parametrize("name", THING_CLASSES)
def test_the_defaults_that_tiled_shows_are_the_games(tmp_path, name):
    kind, members = THING_CLASSES[name], TYPES[name]["members"]
    old_style = ElementTree.parse(tiled_path(OBJECT_TYPES_FILE)).find(f"objecttype[@name='{name}']")
    assert [member["name"] for member in members] == [member.get("name") for member in old_style]
    wires = {"gate", "gate2", "gate3", "gate4"} if "gates" in kind.__struct_fields__ else set()
    assert {member["name"] for member in members} == set(kind.__struct_fields__) - {"cell", "gates"} | wires
    floor = read_floor(
        write_map(tmp_path / "floor.tmj", objects=[{"type": name, "x": 24, "properties": members}])
    )
    assert (floor.plan.things, floor.report.problems) == ((kind(cell=(1, 0)),), [])


def test_every_class_has_a_template_and_every_template_loads(tmp_path):
    objects = [{"template": str(path), "x": 16, "y": 16} for path in tiled_path("templates").glob("*.tx")]
    floor = read_floor(write_map(tmp_path / "floor.tmj", "@.> ...", objects))
    assert floor.report.problems == []
    assert {type(thing) for thing in floor.plan.things} == set(THING_CLASSES.values())


def test_the_reference_names_every_tile_type_class_and_property():
    reference = tiled_path("../docs/floor-reference.md").read_text("utf-8")
    classes = [entry for entry in TYPES.values() if entry["type"] == "class"]
    names = {entry["name"] for entry in classes} | {m["name"] for entry in classes for m in entry["members"]}
    assert {name for name in names if f"`{name}`" not in reference} == set()
