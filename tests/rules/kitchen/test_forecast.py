import pytest

from integer_spell.rules.kitchen.forecast import arranged, key_is_lost, landings
from integer_spell.rules.kitchen.orders import courses_of_pieces
from integer_spell.rules.state.puzzle import Place, SetAside, Wait
from tests.support.kitchen import TABLES, WILD, cook, kitchen, station


def test_landings_allow_for_a_side_that_will_leave():
    puzzle = kitchen("beef", stations=[station(3)])
    cook(puzzle, Place("mushroom", 0), Place("beef", 0))
    assert landings(TABLES, puzzle, 0) == [2, 4, 7, 10, 13]


def test_a_piece_is_for_the_earliest_course_that_it_can_still_serve():
    puzzle = kitchen("chicken", "chicken well_done", stations=[station(2), station(1)])
    cook(puzzle, Place("chicken", 0), Place("chicken", 1), Wait())
    assert courses_of_pieces(TABLES, puzzle) == {0: 0, 1: 1}
    cook(puzzle, Wait())
    assert courses_of_pieces(TABLES, puzzle) == {0: 1, 1: 0}


def test_a_piece_that_rests_is_for_the_course_that_takes_it_as_it_is():
    puzzle = kitchen("chicken well_done", "chicken", stations=[station(2)])
    cook(puzzle, Place("chicken", 0), Wait())
    assert courses_of_pieces(TABLES, puzzle) == {0: 0}
    cook(puzzle, SetAside(0))
    assert courses_of_pieces(TABLES, puzzle) == {0: 1}


@pytest.mark.parametrize(
    ("key", "move", "is_lost"),
    [
        ("pepper", Place("pepper", 0), False),
        ("pepper", Place("ginger", 1), False),
        ("pepper", Place("ginger", 0), True),
        ("pepper", Place("pepper", 1), True),
        ("mushroom", Place("mushroom", 0), False),
        ("mushroom", Place("mushroom", 1), True),
    ],
)
def test_a_key_is_lost_when_it_can_no_longer_reach_the_game(key, move, is_lost):
    puzzle = kitchen(f"game cooked {key}", stations=[station(2, accepts=WILD), station(1)])
    assert key_is_lost(TABLES, arranged(TABLES, puzzle, move)) == is_lost


def test_trying_a_move_does_not_make_it():
    puzzle = kitchen("beef", stations=[station(1)])
    cook(puzzle, Place("beef", 0))
    assert arranged(TABLES, puzzle, Place("ginger", 0)).flavour == -2
    assert (puzzle.moves, puzzle.flavour, puzzle.stations[0].spice) == (1, 0, None)
