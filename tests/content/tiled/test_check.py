import json

import pytest

from integer_spell.arithmetic.conditions import parse_requirement
from integer_spell.content.floor_files import shipped_maps
from integer_spell.content.library import load_content
from integer_spell.rules.state.plan import Chest, Light, MonsterSpot, RuneDoor, Sign
from tests.support.floors import ART, checked, messages, run_floor, thing, tile_layer, unpack, write_map


@pytest.fixture
def path(tmp_path):
    return tmp_path / "floor.tmj"


def test_shipped_floors_have_no_problems_at_all():
    assert len(shipped_maps()) >= 37
    assert [str(problem) for path in shipped_maps() for problem in checked(path).report.problems] == []


def test_objects_become_things(path):
    beat = {"id": 7, "name": "round", "type": "patrol", "x": 24, "y": 8}
    beat["polyline"] = [{"x": 0, "y": 0}, {"x": 32, "y": 0}]
    objects = [
        thing("monster", 1, 0, patrol=7, ward="prime and between 40 60", facing="Left", movement=""),
        thing("monster", 2, 0, patrol="round"),
        thing("Chest", 2, 0, item="potion", rich=True, chance=0.25),
        thing("rune_door", 3, 0, condition="remainder 3 7", chance=0.999),
        thing("sign", 4, 0, text="{0} %s", hint="heat"),
        thing("light", 4, 1, radius="5", colour="#80102030"),
        beat,
    ]
    floor = checked(write_map(path, "@....>", objects, properties={"title": "Hall", "min_depth": 3}))
    assert floor.report.problems == []
    assert (floor.plan.title, floor.plan.min_depth) == ("Hall", 3)
    patrol, ward = ((1, 0), (3, 0)), parse_requirement("prime and between 40 60")
    assert floor.plan.things == (
        MonsterSpot(cell=(1, 0), facing="left", patrol=patrol, ward=ward),
        MonsterSpot(cell=(2, 0), patrol=patrol),
        Chest(cell=(2, 0), item="potion", rich=True, chance=25),
        RuneDoor(cell=(3, 0), condition=parse_requirement("remainder 3 7"), chance=99),
        Sign(cell=(4, 0), text="{0} %s", hint="heat"),
        Light(cell=(4, 1), radius=5, colour=(16, 32, 48)),
    )


@pytest.mark.parametrize(
    ("changes", "expected"),
    [
        ({"drawing": "...>"}, "layer 'tiletype': there is no start"),
        ({"drawing": "@.@>"}, "cell (2, 0): there are 2 starts"),
        ({"drawing": "@..."}, "there are no stairs"),
        ({"drawing": "@._>"}, "cell (3, 0): the stairs are unreachable"),
        ({"drawing": "@.=>"}, "the stairs are unreachable"),
        ({"drawing": "@.=>", "objects": [thing("key", 1, 0, chance=0.5)]}, "the stairs are unreachable"),
        ({"width": 40}, "size is 40x32"),
        ({"tileheight": 8}, "must be square"),
        ({"orientation": "isometric"}, "orientation is 'isometric'"),
        ({"layers": [tile_layer("tile type")]}, "no tile layer named 'tiletype'"),
        ({"tilesets": [{"firstgid": 1, "source": "gone.tsx"}]}, "gone.tsx' is missing"),
        ({"objects": [{"template": "gone.tx"}]}, "gone.tx' is missing"),
        ({"extra_layers": [{"type": "imagelayer", "image": "gone.png"}]}, "gone.png' is missing"),
        ({"extra_layers": [tile_layer("short", data=[1, 2])]}, "layer 'short': its tile data has 2 cells"),
        ({"objects": [thing("rune_door", 2, 5, condition="primes")]}, "the nearest is 'prime'"),
        ({"objects": [thing("chest", 1, 0, chance=50)]}, "object 1, cell (1, 0): the property 'chance'"),
        ({"objects": [thing("chest", 1, 0, chance="50%")]}, "a chance runs from 0 to 1"),
        ({"objects": [thing("monster", 1, 0, facing="lefft")]}, "nearest known is 'left'"),
        (
            {"drawing": "@>.", "objects": [thing("rune_door", 2, 0, condition="exactly 8 and prime")]},
            "no answer",
        ),
    ],
)
def test_errors_name_their_cause_and_place(path, changes, expected):
    errors = messages(checked(write_map(path, **changes)), "error")
    assert len(errors) == 1
    assert expected in errors[0]


@pytest.mark.parametrize(
    ("placed", "expected"),
    [
        (thing("chest", 5, 5), "cell (5, 5): the chest is in a wall"),
        (thing("chest", 40, 0), "outside the floor"),
        (thing("chest", 5, 0), "the chest is unreachable"),
        (thing("chset", 1, 0), "unknown class 'chset'; the nearest known is 'chest'"),
        (thing("chest", 1, 0, itme="potion"), "unknown property 'itme'; the nearest known is 'item'"),
        (thing("chest", 1, 0, item="poton"), "unknown item id 'poton'; the nearest known is 'potion'"),
        (thing("monster", 1, 0, id=1, patrol=99), "its patrol 99 is no polyline"),
        (thing("chest", 1, 0, item=3), "unknown item id '3'"),
        (thing("story", 1, 0, scene="../secret"), "unknown scene id"),
    ],
)
def test_a_warning_leaves_the_floor_playable(path, placed, expected):
    floor = checked(write_map(path, "@..>#.", [placed]))
    assert floor.report.ok
    (warning,) = messages(floor, "warning")
    assert expected in warning


def test_the_plan_keeps_no_unknown_id_and_nothing_in_a_wall(path):
    floor = checked(write_map(path, objects=[thing("chest", 1, 0, item="poton"), thing("key", 9, 9)]))
    assert floor.plan.things == (Chest(cell=(1, 0)),)


def test_a_sure_key_opens_the_way_and_an_optional_one_may_guard_a_prize(path):
    assert checked(write_map(path, "@.=>", [thing("chest", 1, 0, item="key")])).report.problems == []
    prize = [thing("key", 2, 0, chance=0.5), thing("chest", 4, 0)]
    assert checked(write_map(path, ">@.=.", prize)).report.problems == []


def test_keys_are_blamed_only_on_a_floor_with_a_locked_door(path):
    errors = [messages(checked(write_map(path, drawing)), "error")[0] for drawing in ("@#>", "@=>")]
    assert ["key" in error for error in errors] == [False, True]


def test_all_problems_come_at_once(tmp_path, capsys):
    path, _ = unpack("reference.tmx", tmp_path)
    types = tmp_path / "tiletype.tsx"
    types.write_text(types.read_text().replace('"water"', '"watr"').replace('"start"', '"floor"'))
    (tmp_path / "visual.png").unlink()
    assert run_floor("check", "--json", path, tmp_path / "absent.tmx") == 1
    first, second = map(json.loads, capsys.readouterr().out.splitlines())
    errors = [problem for problem in first["problems"] if problem["severity"] == "error"]
    assert [problem["layer"] for problem in errors] == ["tiletype", "visual", "tiletype"]
    assert "'watr'; the nearest known is 'water'" in errors[0]["message"]
    assert first["tiletypes"][errors[0]["cell"][1]][errors[0]["cell"][0]] == "floor"
    assert not second["ok"]
    assert "absent.tmx' is missing" in second["problems"][0]["message"]


def test_looks_never_change_the_plan(path):
    plain = checked(write_map(path)).plan
    dressed = checked(write_map(path, extra_layers=[tile_layer("visual", {(1, 0): 2, (2, 0): ART})])).plan
    assert dressed == plain


def test_an_infinite_floor_lies_where_its_tile_types_are(path):
    chunk = {"x": 100, "y": -7, "width": 3, "height": 1, "data": [3, 1, 4]}
    layers = [
        {"type": "tilelayer", "name": "tiletype", "chunks": [chunk]},
        {"type": "objectgroup", "objects": [thing("chest", 101, -7)]},
    ]
    plan = checked(write_map(path, infinite=True, layers=layers)).plan
    assert (plan.cells_of("start"), plan.things) == ([(4, 9)], (Chest(cell=(5, 9)),))


def test_a_monster_may_name_an_encounter_and_a_slip_in_it_is_pointed_out(tmp_path):
    def named(encounter):
        spot = thing("monster", 8, 0, encounter=encounter)
        return checked(write_map(tmp_path / "band.tmj", "@..........>", [spot]))

    known = next(iter(load_content().encounters))
    assert [spot.encounter for spot in named(known).plan.things] == [known]
    assert not any("encounter" in message for message in messages(named(known), "warning"))
    assert any(
        "encounter" in message and known in message for message in messages(named(known + "x"), "warning")
    )
