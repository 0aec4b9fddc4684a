"""Bands are placed, walk and fight together."""

from fractions import Fraction as F
from itertools import pairwise

import pytest
from msgspec.structs import replace

from integer_spell.arithmetic.conditions import parse_requirement
from integer_spell.rules.dungeon.descent import enter_depth
from integer_spell.rules.state.commands import Flee, Wait
from integer_spell.rules.state.plan import MonsterSpot
from integer_spell.rules.tables.rows import EncounterRow
from tests.support.arena import Arena
from tests.support.phases import start_battle
from tests.support.scenario_tables import room
from tests.support.skirmish import foe, nature, tables_with

TRIO = ("foe0", "foe1", "foe1")
BLANK = [MonsterSpot(cell=(4 + 5 * at, 20)) for at in range(5)]


def floor_with(*spots, bands=None, depth=1, tiles=None, own=0, **options):
    """foe2's nature concerns the integer. `own` is the weight of a monster that no band names."""
    tables = tables_with(foe(), foe(), foe(nature=nature("divide", "prime")), foe(weight=own))
    rows = {
        name: EncounterRow(id=name, **row) for name, row in (bands or {"trio": {"members": TRIO}}).items()
    }
    monsters = tables.monsters | {"dummy": replace(tables.monsters["dummy"], weight=0)}
    tables = replace(tables, encounters=rows, monsters=monsters)
    arena = Arena(room(*spots, tiles=tiles), tables=tables, **{"fights": 3} | options)
    if depth > 1:
        enter_depth(arena.game, depth)
    return arena


def bands_on(arena):
    bands = {}
    for monster in arena.floor.monsters:
        bands.setdefault(monster.band or monster.id, []).append(monster)
    return list(bands.values())


def tags_on(arena):
    return [tuple(monster.tag for monster in band) for band in bands_on(arena)]


def is_in_file(band):
    return all(abs(a.cell[0] - b.cell[0]) + abs(a.cell[1] - b.cell[1]) == 1 for a, b in pairwise(band))


@pytest.mark.parametrize(("spots", "fights"), [(5, 3), (1, 3), (0, 0)])
def test_a_floor_has_three_fights_unless_it_was_drawn_with_none(spots, fights):
    arena = floor_with(*BLANK[:spots])
    assert tags_on(arena) == [TRIO] * fights
    assert all(map(is_in_file, bands_on(arena)))
    assert len({monster.cell for monster in arena.floor.monsters}) == 3 * fights


def test_a_boss_is_one_of_the_three():
    assert tags_on(floor_with(*BLANK, depth=5)) == [("boss",), TRIO, TRIO]


def test_what_the_designer_named_always_comes_whatever_its_weight():
    bands = {"trio": {"members": TRIO}, "rare": {"members": ("foe2", "foe0"), "weight": 0}}
    named = [replace(spot, encounter="rare") for spot in BLANK[:3]] + [replace(BLANK[3], id="foe1")]
    arena = floor_with(*named, BLANK[4], bands=bands)
    assert tags_on(arena) == [("foe2", "foe0")] * 3 + [("foe1",)]
    assert [band[0].cell for band in bands_on(arena)] == [spot.cell for spot in named]


def test_bands_are_drawn_by_region_and_depth_and_a_monster_in_none_comes_alone():
    bands = {
        "here": {"members": ("foe0",), "region": "hall"},
        "there": {"members": ("foe1",), "region": "attic"},
        "deep": {"members": ("foe2",), "min_depth": 3},
    }

    def met(depth):
        floors = (floor_with(*BLANK, bands=bands, depth=depth, own=10, seed=seed) for seed in range(6))
        return {tag for arena in floors for (tag,) in tags_on(arena)}

    assert (met(2), met(3)) == ({"foe0", "foe3"}, {"foe0", "foe2", "foe3"})


def test_a_band_with_no_room_is_smaller():
    walls = {(x, y): "#" for x in range(19, 23) for y in range(19, 22) if (x, y) not in ((20, 20), (21, 20))}
    assert tags_on(floor_with(MonsterSpot(cell=(20, 20), encounter="trio"), tiles=walls)) == [TRIO[:2]]


@pytest.mark.parametrize(
    ("members", "depth", "wards"),
    [(TRIO, 1, 0), (TRIO, 2, 1), (TRIO, 11, 2), (("foe2", "foe2", "foe0"), 9, 0), (("foe2", "foe0"), 11, 1)],
)
def test_wards_are_rolled_only_while_the_band_has_a_puzzle_to_spare(members, depth, wards):
    arena = floor_with(*BLANK, bands={"band": {"members": members}}, depth=depth, ward_share=F(1))
    assert [sum(bool(monster.ward) for monster in band) for band in bands_on(arena)] == [wards] * 3


def test_a_third_puzzle_comes_at_its_depth_and_wards_go_first_to_those_who_have_none():
    bands = {"band": {"members": ("foe2", "foe0", "foe1")}}
    arena = floor_with(*BLANK, bands=bands, depth=12, three_puzzles_depth=12, ward_share=F(1))
    assert [[bool(monster.ward) for monster in band] for band in bands_on(arena)] == [[False, True, True]] * 3


def test_the_designers_ward_goes_to_the_leader_and_counts():
    spot = MonsterSpot(cell=(20, 20), ward=parse_requirement("square"))
    (band,) = bands_on(floor_with(spot, depth=2, ward_share=F(1)))
    assert [monster.ward for monster in band] == [spot.ward, (), ()]


def test_a_band_walks_in_file_and_turns_round_in_a_corridor():
    walls = {(x, y): "#" for x in range(1, 31) for y in (19, 21)}
    arena = floor_with(MonsterSpot(cell=(20, 20), encounter="trio", patrol=((25, 20), (15, 20))), tiles=walls)
    (band,), columns = bands_on(arena), set()
    for _ in range(30):
        arena.send(Wait())
        xs = sorted(monster.cell[0] for monster in band)
        assert xs == [xs[0], xs[0] + 1, xs[0] + 2]
        columns |= set(xs)
    assert columns >= set(range(15, 26))


def test_the_whole_band_joins_whichever_is_touched_and_no_other_does():
    arena = floor_with(*BLANK)
    first, *others = bands_on(arena)
    start_battle(arena.game, first[2], "party")
    assert {monster.id for monster in arena.run.battle.monsters} == {monster.id for monster in first}
    assert bands_on(arena) == others


@pytest.mark.parametrize(("depth", "foes"), [(3, 3), (4, 6)])
def test_a_band_beside_it_joins_only_from_the_joining_depth(depth, foes):
    arena = floor_with(*BLANK, depth=depth, joining_depth=4)
    first, second, *_ = bands_on(arena)
    x, y = first[0].cell
    second[0].cell = (x + 1, y + 1)
    start_battle(arena.game, first[0], "party")
    assert len(arena.run.battle.monsters) == foes


@pytest.mark.parametrize("touched", range(3))
@pytest.mark.parametrize("felled", [None, 0, 1])
def test_a_band_that_was_fled_from_moves_one_step_at_a_time(touched, felled):
    arena = floor_with(MonsterSpot(cell=(20, 20), encounter="trio", patrol=((28, 20), (28, 28))))
    (band,) = bands_on(arena)
    start_battle(arena.game, band[touched], "party")
    if felled is not None:
        band[felled].hp = 0
    arena.send(Flee())
    for _ in range(12):
        before = {monster.id: monster.cell for monster in arena.floor.monsters}
        arena.send(Wait())
        for monster in arena.floor.monsters:
            x, y = before[monster.id]
            assert abs(monster.cell[0] - x) + abs(monster.cell[1] - y) <= 1
        assert len({monster.cell for monster in arena.floor.monsters}) == len(before)
    assert all(monster.cell[0] > 22 for monster in arena.floor.monsters)


def test_a_floor_repeats_no_band_while_the_region_has_another():
    bands = {"trio": {"members": TRIO, "weight": 1000}, "pair": {"members": TRIO[:2], "weight": 1}}
    assert sorted(map(len, bands_on(floor_with(*BLANK, bands=bands, fights=2)))) == [2, 3]
    assert len(bands_on(floor_with(*BLANK, bands=bands))) == 3
