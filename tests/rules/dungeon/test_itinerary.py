"""A dungeon that sets its own floors, boss depths and end."""

import pytest
from msgspec.structs import replace

from integer_spell.content.library import load_content
from integer_spell.rules.dungeon.descent import draw_plan, enter_depth
from integer_spell.rules.engine.context import World
from integer_spell.rules.engine.itinerary import floors_called, is_boss_depth, region_in_order
from integer_spell.rules.new_run import start_game
from integer_spell.rules.state.run import Setup
from tests.support.scenario_tables import room

TOWER = load_content().dungeons["tower"]


def game_in(dungeon, **changes):
    content = load_content()
    mine = replace(TOWER, id="mine", summit="", **changes)
    plans = [replace(room(), id=name) for name in ("shipped", "a:one", "a:Deep/two-b", "b:one")]
    content = replace(content, dungeons=content.dungeons | {"mine": mine})
    return start_game(World(content, lambda: plans), Setup(seed=1, dungeon=dungeon, lesson=False))[0]


@pytest.mark.parametrize(
    ("boss_depths", "last_depth", "expected"),
    [
        ((), 0, [5, 10, 15]),
        ((), 20, [5, 10, 15]),
        ((), 3, [3, 8, 13]),
        ((), 7, [5, 7, 12]),
        ((4, 2), 0, [2, 4, 9, 14]),
        ((1, 2), 6, [1, 2, 6, 11]),
    ],
)
def test_bosses_wait_where_the_row_says_and_then_at_every_fifth_depth(boss_depths, last_depth, expected):
    dungeon = replace(TOWER, boss_depths=boss_depths, last_depth=last_depth)
    assert [depth for depth in range(16) if is_boss_depth(dungeon, depth)] == expected


def test_a_region_ends_with_each_boss():
    dungeon = replace(TOWER, boss_depths=(2, 3), last_depth=6, summit="top")
    assert [region_in_order(dungeon, "ab", depth) for depth in range(1, 8)] == [*"aab", *["top"] * 3, "a"]


def test_listed_floors_come_in_order_and_the_last_depth_has_a_boss():
    game, met = game_in("mine", floors=("two_b", "a:one", "a:one"), last_depth=3), []
    for depth in (1, 2, 3):
        enter_depth(game, depth)
        met.append((game.run.floor.plan.id, game.run.floor.sealed))
    assert met == [("a:Deep/two-b", False), ("a:one", False), ("a:one", True)]


def test_a_listed_floor_stays_out_of_other_dungeons_unless_it_comes_with_the_game():
    game = game_in("tower", floors=("shipped", "a:one", "two_b"))
    game.run.recent_floors = []
    assert {draw_plan(game, depth).id for depth in range(1, 40)} == {"shipped", "b:one"}


def test_the_candle_ends_at_a_camp():
    assert game_in("mine", boss_depths=(4, 8, 12)).run.party.candle_ends == 12


def test_a_name_is_a_whole_part_of_a_floors_id():
    ids = ["one", "a:one", "a:cellar/one", "a:none", "a:one/two"]
    assert floors_called("one", ids) == ids[:3] and floors_called("cellar/one", ids) == ["a:cellar/one"]
