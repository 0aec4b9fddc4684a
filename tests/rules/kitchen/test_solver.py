import msgspec
import pytest

from integer_spell.rules.dice import Dice
from integer_spell.rules.kitchen.hint import hint
from integer_spell.rules.kitchen.solver import Solver
from integer_spell.rules.kitchen.trial import play_by_hints
from integer_spell.rules.state.puzzle import Cast, Place, Serve, SetAside, Shift, Wait
from tests.support.kitchen import TABLES, WILD, cook, dealt, kitchen, recipe_moves, station


def fewest_moves(puzzle):
    """Breadth-first through the real rules, sharing nothing with the solver."""
    start = puzzle.copy()
    keys = {course.key for course in puzzle.courses}
    start.stock = {
        name: n for name, n in start.stock.items() if name in keys or not TABLES.ingredients[name].spice
    }
    frontier = [start]
    while frontier:
        reached = {}
        for position in frontier:
            for move in recipe_moves(position):
                after = position.copy()
                cook(after, move)
                if after.served:
                    return after.moves - puzzle.moves
                if not after.over:
                    lying = [after.pieces[piece] for piece in after.unserved]
                    pieces = sorted(
                        (p.meat, str(p.station), p.progress, keys.isdisjoint(p.met)) for p in lying
                    )
                    reached[after.plated, after.side, *(each.spice for each in after.stations), *pieces] = (
                        after
                    )
        frontier = reached.values()
    return None


def test_the_solver_agrees_with_an_exhaustive_search_after_slips_and_spells():
    answers = []
    for seed in range(40):
        puzzle, dice = dealt(seed), Dice.seeded(seed, "slips")
        while puzzle.moves_left > 6 and not puzzle.over:
            slip = dice.pick([*recipe_moves(puzzle), Cast(0, -1), Cast(0, -1), Cast(1, 1)])
            cook(puzzle, (dice.roll(2) and hint(TABLES, puzzle)) or slip)
        if not puzzle.over:
            plan = Solver(TABLES, puzzle, any_side=True).shortest()
            answers.append(fewest_moves(puzzle))
            assert (plan and len(plan)) == answers[-1], seed
    assert answers.count(None) >= 5
    assert len(answers) - answers.count(None) >= 5


def test_a_plan_moves_meat_when_no_one_heat_meets_its_window():
    puzzle = kitchen("pork", stations=[station(4), station(1)], limit=4, resting_places=0)
    plan = Solver(TABLES, puzzle).shortest()
    assert any(isinstance(move, Shift) for move in plan)
    cook(puzzle, *plan)
    assert puzzle.served


def test_a_hint_spends_an_idle_move_on_a_spice_that_suits():
    puzzle = kitchen("pork", stations=[station(2, capacity=1)])
    cook(puzzle, Place("pork", 0))
    assert hint(TABLES, puzzle) == Place("ginger", 0)


def test_a_hint_aims_for_the_middle_while_there_are_moves_for_it_and_then_for_the_frame():
    roomy, hurried = (kitchen("chicken", stations=[station(4)], limit=limit) for limit in (3, 2))
    for puzzle in (roomy, hurried):
        cook(puzzle, Place("chicken", 0))
    assert (hint(TABLES, roomy), hint(TABLES, hurried)) == (SetAside(0), Serve(0))


def test_a_hint_slows_a_piece_with_a_side_when_nothing_else_would_serve_it():
    puzzle = kitchen("pork", stations=[station(4)], limit=4, resting_places=0)
    cook(puzzle, Place("pork", 0), Wait())
    assert hint(TABLES, puzzle) == Place("mushroom", 0)


def test_a_hint_keeps_the_games_station_for_its_key():
    puzzle = kitchen("pork", "game cooked pepper", stations=[station(2, accepts=WILD)], limit=14)
    assert play_by_hints(TABLES, puzzle).dish.served


@pytest.mark.parametrize("moves", [[Place("chicken", 0), Wait(), Wait(), Wait()], [Wait()] * 4])
def test_there_is_no_hint_for_a_dish_past_saving(moves):
    puzzle = kitchen("chicken", stations=[station(2)], limit=6)
    cook(puzzle, *moves)
    assert not puzzle.over
    assert hint(TABLES, puzzle) is None


def test_asking_for_a_hint_changes_nothing():
    puzzle = dealt(1)
    before = msgspec.json.encode(puzzle)
    assert hint(TABLES, puzzle)
    assert msgspec.json.encode(puzzle) == before
