import msgspec
import pytest

from integer_spell.rules.state.events.kitchen import CookingEnded, FlavoursMet, HeatChanged, MeatTurned
from integer_spell.rules.state.meal import Meal
from integer_spell.rules.state.puzzle import Cast, GiveUp, Move, Place, Puzzle, Serve, Shift, Wait
from integer_spell.rules.state.refusal import Refused
from integer_spell.rules.tables.kitchen import HOTTEST
from tests.support.kitchen import TABLES, cook, kitchen, station


def test_meat_passes_through_four_states_and_burning_fails_the_dish():
    puzzle = kitchen("chicken", stations=[station(1)])
    events = cook(puzzle, Place("chicken", 0), *[Wait()] * 8)
    assert [event.state for event in events if isinstance(event, MeatTurned)] == [
        "cooked",
        "well_done",
        "burnt",
    ]
    assert events[-1] == CookingEnded("burnt", 0)
    assert (puzzle.used, puzzle.buff) == ({"chicken": 1}, Meal())


def test_running_out_of_moves_fails_but_the_last_move_may_serve():
    late, in_time = (kitchen("beef", stations=[station(3)], limit=3) for _ in range(2))
    cook(late, Place("beef", 0), Wait(), Wait())
    cook(in_time, Place("beef", 0), Wait(), Serve(0))
    assert (late.outcome, in_time.outcome) == ("out_of_moves", "served")


@pytest.mark.parametrize("second", ["pork", "beef"])
def test_cooking_another_meat_or_one_piece_too_many_fails(second):
    puzzle = kitchen("beef", stations=[station(1)])
    cook(puzzle, Place("beef", 0), Place(second, 0))
    assert puzzle.outcome == "stray"


def test_every_kind_of_move_costs_one_and_advances_the_timers():
    puzzle = kitchen("chicken", "pork", stations=[station(1), station(1), station(4)])
    moves = [
        Place("pork", 0),
        Place("pepper", 1),
        Shift(0, 1),
        Cast(0, 0),
        Wait(),
        Place("chicken", 2),
        Serve(1),
    ]
    for count, move in enumerate(moves, 1):
        cook(puzzle, move)
        assert puzzle.moves == puzzle.pieces[0].progress == count
    assert puzzle.pieces[1].progress == 4


@pytest.mark.parametrize(
    ("before", "move", "reason"),
    [
        ([], Place("game", 0), "not_accepted"),
        ([], Place("garlic", 0), "none_left"),
        ([], Place("beef", 2), "no_station"),
        ([], Cast(-1, 1), "no_station"),
        ([], Serve(0), "no_piece"),
        ([Place("beef", 0)], Place("chicken", 0), "full"),
        ([Place("beef", 0), Place("chicken", 1)], Shift(1, 0), "full"),
        ([Place("beef", 0)], Shift(0, 0), "same_station"),
        ([Place("pepper", 0)], Place("ginger", 0), "seasoned"),
        ([Place("beef", 0), Wait()], Serve(0), "out_of_order"),
        ([Place("chicken", 0)], Serve(0), "underdone"),
        ([Place("chicken", 0), Wait()], Serve(0), "overdone"),
        ([Place("chicken", 1), Wait(), Serve(0)], Shift(0, 0), "no_piece"),
        ([GiveUp()], Wait(), "over"),
    ],
)
def test_an_illegal_move_says_why_and_changes_nothing(before, move, reason):
    puzzle = kitchen("chicken", "beef", stations=[station(3, capacity=1), station(2)])
    cook(puzzle, *before)
    unchanged = puzzle.copy()
    with pytest.raises(Refused, match=f"^kitchen_{reason}$"):
        cook(puzzle, move)
    assert puzzle == unchanged


def test_spells_change_the_heat_within_its_range():
    puzzle = kitchen("pork", stations=[station(1), station(HOTTEST)])
    events = cook(puzzle, Place("pork", 0), Cast(0, 1), Cast(0, -1), Cast(0, -1), Cast(0, -1), Cast(1, 1))
    assert [event.change for event in events if isinstance(event, HeatChanged)] == [1, -1, -1, 0, 0]
    assert puzzle.pieces[0].progress == 1 + 2 + 1


def test_affinities_help_or_harm_once_and_only_on_a_shared_station():
    puzzle = kitchen("beef", "chicken", stations=[station(1), station(1)])
    cook(puzzle, Place("pepper", 0), Place("beef", 0), Place("chicken", 1), Wait())
    assert puzzle.flavour == TABLES.affinity("beef", "pepper") == 3
    events = cook(puzzle, Shift(1, 0), Shift(1, 1), Shift(1, 0))
    met = [(event.meat, event.other, event.flavour) for event in events if isinstance(event, FlavoursMet)]
    assert met == [("beef", "chicken", -1), ("chicken", "pepper", -1), ("chicken", "beef", -1)]
    assert puzzle.flavour == 0


@pytest.mark.parametrize(
    ("idle", "stars"),
    [
        ([Place("pepper", 0), Wait()], 3),
        ([Place("pepper", 0), Wait(), Wait()], 2),
        ([Wait(), Wait()], 2),
        ([Wait(), Wait(), Wait()], 1),
    ],
)
def test_speed_and_flavour_each_add_a_star_and_stars_set_the_buff(idle, stars):
    puzzle = kitchen("beef", stations=[station(2)], par=4, flavour_goal=3)
    assert cook(puzzle, Place("beef", 0), *idle, Serve(0))[-1] == CookingEnded("served", stars)
    assert puzzle.buff == Meal(3 * stars, 2 * stars, stars)


def test_a_puzzle_and_its_moves_come_back_from_json():
    puzzle = kitchen("beef", "pork", stations=[station(1), station(2)])
    moves = [Place("beef", 0), Place("ginger", 1), Shift(0, 1), Cast(0, -1), Wait(), Serve(0), GiveUp()]
    cook(puzzle, *moves[:-1])
    assert msgspec.json.decode(msgspec.json.encode(puzzle), type=Puzzle) == puzzle
    assert msgspec.json.decode(msgspec.json.encode(moves), type=list[Move]) == moves
