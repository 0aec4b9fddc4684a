import pytest

from integer_spell.rules.kitchen.forecast import flavour_of, moves_until_ready, wanted_spans
from integer_spell.rules.state.puzzle import Place, Serve, Wait
from tests.support.kitchen import TABLES, cook, kitchen, station


@pytest.mark.parametrize(
    ("progress", "heat", "moves"), [(0, 2, 2), (4, 3, 0), (0, 3, None), (6, 1, None), (5, 0, 0), (3, 0, None)]
)
def test_moves_until_ready(progress, heat, moves):
    assert moves_until_ready([range(4, 6)], progress, heat) == moves


def test_only_the_courses_still_to_come_are_wanted():
    puzzle = kitchen("chicken", "chicken well_done", stations=[station(2)])
    assert wanted_spans(TABLES, puzzle, "chicken") == [range(4, 6), range(6, 9)]
    cook(puzzle, Place("chicken", 0), Wait(), Serve(0))
    assert wanted_spans(TABLES, puzzle, "chicken") == [range(6, 9)]


def test_tasting_a_move_does_not_make_it():
    puzzle = kitchen("beef", stations=[station(1)])
    cook(puzzle, Place("beef", 0))
    assert flavour_of(TABLES, puzzle, Place("ginger", 0)) == -2
    assert (puzzle.moves, puzzle.flavour, puzzle.stations[0].spice) == (1, 0, None)
