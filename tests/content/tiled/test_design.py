"""What `floor check` says of a floor's routes, wiring, variants and depths."""

import pytest

from integer_spell.content.editions import FIRST
from integer_spell.content.library import load_content
from integer_spell.content.tiled.check import check_floor
from integer_spell.content.tiled.known_ids import known_ids
from integer_spell.rules.state.plan import SYMBOLS
from tests.support.floors import checked, group, messages, objects, thing, tile_layer, write_map

# The stairs are open, and a gate at (3, 1) has only a cell of floor behind it.
HALL = "@..># ..... ...##"
# Those stairs lie behind the gate.
PASSAGE = "@..## ....> ...##"


@pytest.fixture
def check(tmp_path):
    return lambda *parts, **more: checked(write_map(tmp_path / "floor.tmj", *parts, **more))


def gate(**properties):
    return thing("gate", 3, 1, id=9, **properties)


def wired(kind, x, y=2, **properties):
    return thing(kind, x, y, gate=9, **properties)


def painted(name, tile_type, *cells):
    return group(name, tile_layer("tiletype", dict.fromkeys(cells, list(SYMBOLS).index(tile_type) + 1)))


@pytest.mark.parametrize(
    ("drawing", "things", "bar"),
    [
        ("@.#>", [], "(2, 0) by a wall"),
        ("@#.> ._..", [], "(1, 1) by a pit"),
        ("@.=>", [], "(2, 0) by a locked door"),
        ("@=>", [thing("key", 0, 0)], "(1, 0) by a locked door (a key is picked up by a step"),
        ("@.#>", [thing("secret", 2, 0, chance=0.5)], "(2, 0) by a secret way"),
        ("@..>", [thing("brazier", 2, 0)], "(2, 0) by a brazier"),
        (PASSAGE, [gate()], "(3, 1) by a gate with no inputs"),
        (PASSAGE, [gate(), wired("lever", 4, 1)], "(3, 1) by a gate whose lever at (4, 1) cannot be worked"),
        (PASSAGE, [gate(), wired("lever", 1, chance=0.5)], "(3, 1) by a gate whose lever at (1, 2) is opt"),
        (PASSAGE, [gate(), wired("plate", 0), wired("plate", 2)], "(3, 1) by a gate that needs more plates"),
        (PASSAGE, [gate(condition="exactly 3"), wired("lever", 1, value=2)], "(3, 1) by a gate that no set"),
    ],
)
def test_stairs_out_of_reach_name_what_bars_the_way(check, drawing, things, bar):
    (error,) = messages(check(drawing, things), "error")
    assert f"the way is barred at {bar}" in error


@pytest.mark.parametrize(
    ("drawing", "things", "spells"),
    [
        ("@~>", [], "cold"),
        ("@p~>", [], "heat and cold"),
        ("@t> .~.", [], "heat, or cold"),
        ("@#>", [thing("secret", 1, 0)], "light"),
        (PASSAGE, [gate(), wired("brazier", 0, on=False)], "heat"),
    ],
)
def test_stairs_that_need_a_spell_say_which_and_are_an_error_without_floor_magic(
    check, drawing, things, spells
):
    floor = check(drawing, things)
    (problem,) = floor.report.problems
    assert problem.severity == "warning" and f"need a spell of {spells}, which" in problem.message
    assert not check_floor(floor.report.file, known_ids(load_content(edition=FIRST))).report.ok


@pytest.mark.parametrize(
    ("things", "expected"),
    [
        ([gate()], "the gate has no inputs"),
        ([thing("lever", 1, 1)], "the lever is wired to nothing"),
        ([gate(), wired("lever", 1, on=True)], "the gate is open from the start"),
        ([gate(condition="even"), wired("lever", 1, value=3)], "the gate is open from the start"),
        ([gate(condition="prime"), wired("lever", 1, value=4)], "no setting of its inputs opens"),
        ([gate(), *(wired("plate", x) for x in range(3))], "no setting of its inputs opens"),
        ([gate(roll="exactly"), wired("lever", 1)], "nothing to roll from"),
        ([gate(roll="exactly", riddle="Two"), wired("lever", 1, value=2)], "a riddle but no condition"),
        ([thing("rune_door", 4, 1, riddle="Two")], "a riddle but no condition"),
        (
            [thing("rune_door", 4, 1, wards="prime sqare")],
            "unknown ward id 'sqare'; the nearest known is 'sq",
        ),
        ([{**thing("boss", 4, 1), "properties": [{"name": "id", "value": "archivst"}]}], "'archivist'"),
        ([thing("brazier", 0, 0)], "the brazier is in the start cell, so it is left out"),
        ([thing("brazier", 9, 9)], "the brazier is in a wall"),
    ],
)
def test_a_device_that_cannot_work_is_one_warning(check, things, expected):
    (problem,) = check(HALL, things).report.problems
    assert problem.severity == "warning" and expected in problem.message


def test_puzzles_that_work_pass_in_silence(check):
    stone, prize = wired("rune_stone", 0, 3, condition="prime"), thing("chest", 4, 1)
    hidden = [thing("secret", 3, 2), thing("chest", 3, 2), thing("key", 1, 3), thing("brazier", 2, 3)]
    assert check(HALL + " _t~", [gate(roll="remainder"), stone, prize, *hidden]).report.problems == []


def test_a_reward_that_no_run_can_reach_is_told_with_its_bar(check):
    (warning,) = messages(check(">@_.", [thing("chest", 3, 0)]), "warning")
    assert warning.endswith("the chest is unreachable from the start: the way is barred at (2, 0) by a pit")


def test_a_fault_is_told_once_with_the_variants_that_have_it(check):
    north = group("variant north", group("open"), painted("fallen", "pit", (1, 0)))
    south = group("variant south", painted("shut", "pit", (1, 1)), group("open"))
    idle = group("variant moss", group("a"), group("b"), group("c"))
    floor = check("@.> ...", [thing("lever", 0, 1)], [north, idle, south])
    error, warning = sorted(floor.report.problems, key=lambda problem: problem.severity)
    assert error.message.startswith(
        "with variant north = 'fallen' and south = 'shut', the stairs are unreach"
    )
    assert warning.message.startswith("the lever is wired to nothing")


def test_footing_is_judged_form_by_form(check):
    room = group("room", painted("ground", "floor", (0, 1)), objects(thing("key", 0, 1)))
    floor = check("@.>", [thing("chest", 0, 1)], [group("variant nook", room, group("none"))])
    (warning,) = messages(floor, "warning")
    assert "with variant nook = 'none', the chest is in a wall" in warning
    assert len(floor.found) == 2


@pytest.mark.parametrize(
    ("properties", "expected"),
    [
        ({"role": "boss", "min_depth": 3, "max_depth": 3}, "no boss depth lies"),
        ({"min_depth": 10, "max_depth": 10}, "only a boss depth lies"),
        ({"min_depth": 7, "max_depth": 4}, "no depth lies"),
        ({"region": "limit", "max_depth": 15}, "no dungeon has the region 'limit'"),
        ({"region": "limit", "min_depth": 21}, "no dungeon has the region 'limit'"),
        ({"region": "forge", "min_depth": 16, "max_depth": 19}, "no dungeon has the region 'forge'"),
        ({"region": "limit"}, None),
        ({"region": "forge", "max_depth": 2}, None),
        ({"role": "boss", "region": "library", "min_depth": 10**9}, None),
        ({"weight": 0}, None),
    ],
)
def test_a_floor_that_can_never_be_drawn_is_a_warning(check, properties, expected):
    warnings = messages(check(properties=properties), "warning")
    assert [expected in each and "never drawn" in each for each in warnings] == ([True] if expected else [])
