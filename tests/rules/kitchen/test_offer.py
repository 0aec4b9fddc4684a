from collections import Counter
from itertools import combinations_with_replacement, islice
from typing import get_args

import pytest
from msgspec.structs import replace

from integer_spell.rules.dice import Dice
from integer_spell.rules.kitchen.offer import TASTINGS, offer
from integer_spell.rules.kitchen.seasoning import season, with_side
from integer_spell.rules.kitchen.solver import Solver
from integer_spell.rules.kitchen.trial import play_by_hints
from integer_spell.rules.tables.kitchen import MealFamily
from tests.support.kitchen import COMMON, TABLES, dealt

LARDER = {"chicken": 3, "beef": 3, "pork": 3, "pepper": 1, "ginger": 1}


@pytest.mark.parametrize("recipe", TABLES.recipes.values(), ids=list(TABLES.recipes))
def test_every_recipe_is_offered_from_its_own_meats_and_the_hints_serve_it(recipe):
    tables = replace(TABLES, recipes={recipe.id: recipe})
    puzzle = offer(tables, Counter((*recipe.meats, recipe.key)), recipe.min_depth, Dice.seeded(recipe.id))
    done = play_by_hints(TABLES, puzzle).dish
    assert done.quality >= 2 and set(done.marks) == {10}
    assert done.moves + recipe.slack == puzzle.limit


@pytest.mark.parametrize("seed", range(12))
def test_three_stars_can_be_won(seed):
    puzzle = dealt(seed)
    solver, best = Solver(TABLES, puzzle, middles=True), len(Solver(TABLES, puzzle, middles=True).shortest())
    plans = (plan for moves in (best, best + 1) for plan in islice(solver.plans(moves), TASTINGS))
    dishes = (with_side(TABLES, puzzle, season(TABLES, puzzle, plan)).dish for plan in plans)
    assert any(dish.quality == 3 for dish in dishes)


@pytest.mark.parametrize("meats", list(combinations_with_replacement(COMMON, 2)), ids="+".join)
def test_any_two_meats_make_a_dish(meats):
    assert offer(TABLES, Counter(meats), 5, Dice.seeded(1))


def test_game_is_never_offered_without_its_key():
    pantry = {"game": 1, "chicken": 1}
    assert offer(TABLES, pantry, 5, Dice.seeded(1)) is None
    assert offer(TABLES, {**pantry, "pepper": 1}, 5, Dice.seeded(1)).courses[0].key == "pepper"


@pytest.mark.parametrize("family", get_args(MealFamily))
def test_a_family_that_the_pair_hold_is_often_on_the_menu_and_no_other_is(family):
    meals = [
        offer(TABLES, LARDER, 5, Dice.seeded(seed), families={family}).buff_per_star for seed in range(10)
    ]
    assert {meal.family for meal in meals} <= {family, ""}
    assert sum(meal.family == family for meal in meals) >= 3


def test_a_bare_pantry_makes_no_dish():
    assert offer(TABLES, {"beef": 1, "pepper": 4, "pork": 0, "gravel": 9}, 5, Dice.seeded(1)) is None


def test_the_seed_decides_the_stations_and_the_limit():
    puzzles = [offer(TABLES, LARDER, 5, Dice.seeded(seed)) for seed in range(20)]
    assert puzzles[0] == offer(TABLES, LARDER, 5, Dice.seeded(0))
    stations = [station for puzzle in puzzles for station in puzzle.stations]
    assert {station.kind for station in stations} == set(TABLES.stations)
    assert {len(puzzle.stations) for puzzle in puzzles} == {2, 3}
    assert len({puzzle.limit for puzzle in puzzles}) > 1
    pans = [station for station in stations if station.kind == "pan"]
    for column in ("heat", "capacity", "accepts"):
        assert len({getattr(pan, column) for pan in pans}) > 1


def test_deeper_dishes_take_more_moves_and_forgive_fewer():
    shallow, deep = (
        [offer(TABLES, LARDER, depth, Dice.seeded(seed)) for seed in range(8)] for depth in (5, 25)
    )
    (shallow_moves, shallow_slack), (deep_moves, deep_slack) = (
        (
            sum(puzzle.limit for puzzle in puzzles),
            sum(TABLES.recipes[puzzle.recipe].slack for puzzle in puzzles),
        )
        for puzzles in (shallow, deep)
    )
    assert shallow_moves - shallow_slack < deep_moves - deep_slack
    assert shallow_slack > deep_slack


def test_game_is_on_the_menu_at_times_and_cooks_only_on_its_own_stations():
    puzzles = [
        offer(TABLES, {**LARDER, "game": 1, "rosemary": 1}, 5, Dice.seeded(seed)) for seed in range(24)
    ]
    feasts = [puzzle for puzzle in puzzles if puzzle.calls_for("game")]
    assert 4 < len(feasts) < 23
    homes = {station.kind for puzzle in feasts for station in puzzle.stations if "game" in station.accepts}
    assert homes == {"campfire", "stone_oven"}


def test_game_is_the_slowest_meat_with_the_narrowest_window():
    game, *others = (TABLES.ingredients[meat] for meat in ("game", "chicken", "beef", "pork"))
    assert all(game.time > other.time and game.window < other.window for other in others)
