import msgspec
import pytest

from integer_spell.rules.kitchen.scoring import mark, score
from integer_spell.rules.state.events.kitchen import (
    CookingEnded,
    FlavoursMet,
    HeatChanged,
    KeyMet,
    MeatTurned,
    SidePlated,
)
from integer_spell.rules.state.meal import Meal
from integer_spell.rules.state.puzzle import Cast, GiveUp, Move, Place, Puzzle, Serve, SetAside, Shift, Wait
from integer_spell.rules.state.refusal import Refused
from integer_spell.rules.tables.kitchen import HOTTEST
from tests.support.kitchen import TABLES, WILD, cook, kitchen, station


def test_meat_passes_through_four_states_and_burning_fails_the_dish():
    puzzle = kitchen("chicken", stations=[station(1)])
    events = cook(puzzle, Place("chicken", 0), *[Wait()] * 9)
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
        ([Place("chicken", 0), Wait(), Wait()], Serve(0), "overdone"),
        ([Place("chicken", 1)], SetAside(0), "cannot_rest"),
        ([Place("chicken", 0), SetAside(0)], Shift(0, 1), "rested"),
        ([Place("chicken", 0), SetAside(0), Place("beef", 0), Wait()], SetAside(1), "board_full"),
        ([Place("mushroom", 0)], Place("beef", 0), "full"),
        ([Place("beef", 0)], Place("mushroom", 0), "full"),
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


def test_resting_costs_a_move_adds_one_last_heat_frees_the_station_and_then_keeps():
    puzzle = kitchen("pork", "chicken", stations=[station(2, capacity=1)])
    cook(puzzle, Place("chicken", 0), Wait(), SetAside(0))
    assert (puzzle.moves, puzzle.pieces[0].progress) == (3, 5)
    cook(puzzle, Place("pork", 0), *[Wait()] * 4, Serve(1), Serve(0))
    assert (puzzle.outcome, puzzle.marks) == ("served", (10, 10))


@pytest.mark.parametrize(
    ("heat", "neighbour", "taken"),
    [(2, "pork", 3), (2, "chicken", 1), (2, "mushroom", 1), (1, "chicken", 1), (0, "pork", 0)],
)
def test_a_neighbour_changes_the_heat_but_neither_puts_out_a_fire_nor_lights_one(heat, neighbour, taken):
    puzzle = kitchen("beef", "pork", "chicken", stations=[station(heat)])
    cook(puzzle, Place(neighbour, 0), Place("beef", 0))
    assert puzzle.pieces[-1].progress == taken


def test_a_side_holds_a_place_until_it_is_done_and_then_scores():
    puzzle = kitchen("beef", stations=[station(3, capacity=1)])
    puzzle.stock["mushroom"] = 2
    cook(puzzle, Place("mushroom", 0))
    assert score(puzzle) == 0
    assert cook(puzzle, Wait()) == [SidePlated("mushroom", 0)]
    assert (score(puzzle), puzzle.sharing(0)) == (3, [])
    with pytest.raises(Refused, match="kitchen_one_side"):
        cook(puzzle, Place("mushroom", 0))


@pytest.mark.parametrize("key", ["pepper", "mushroom"])
def test_game_is_served_only_after_it_has_met_its_key(key):
    def game_at_its_middle(*moves):
        puzzle = kitchen(f"game cooked {key}", stations=[station(1, accepts=WILD)], limit=14)
        return puzzle, cook(puzzle, Place("game", 0), *moves, *[Wait()] * (10 - len(moves)))

    wrong, _ = game_at_its_middle(Place("ginger", 0))
    with pytest.raises(Refused, match="kitchen_needs_key"):
        cook(wrong, Serve(0))
    right, events = game_at_its_middle(Place(key, 0))
    cook(right, Serve(0))
    assert right.served and KeyMet(0, key) in events


@pytest.mark.parametrize(
    ("first", "waits", "points", "stars"),
    [
        (Place("pepper", 0), 5, 13, 3),
        (Wait(), 5, 10, 2),
        (Place("pepper", 0), 4, 8, 1),
        (Wait(), 6, 5, 1),
        (Wait(), 7, 0, 1),
    ],
)
def test_the_middle_counts_for_more_than_flavour_and_stars_set_the_buff(first, waits, points, stars):
    puzzle = kitchen("beef", stations=[station(1)])
    puzzle.buff_per_star = Meal(hp=3, focus=2, family="bits", family_boost=5)
    events = cook(puzzle, Place("beef", 0), first, *[Wait()] * waits, Serve(0))
    assert (score(puzzle), events[-1]) == (points, CookingEnded("served", stars))
    assert puzzle.buff == Meal(hp=3 * stars, focus=2 * stars, family="bits", family_boost=5 * stars)


def test_a_span_of_even_length_has_two_middles():
    assert [mark(range(4, 8), progress) for progress in range(4, 8)] == [5, 10, 10, 5]


def test_a_puzzle_and_its_moves_come_back_from_json():
    puzzle = kitchen("beef", "pork", stations=[station(1), station(2)])
    moves = [Place("beef", 0), Place("mushroom", 0), Shift(0, 1), Cast(0, -1), SetAside(0), Wait()]
    cook(puzzle, *moves)
    assert msgspec.json.decode(msgspec.json.encode(puzzle), type=Puzzle) == puzzle
    moves += [Serve(0), GiveUp()]
    assert msgspec.json.decode(msgspec.json.encode(moves), type=list[Move]) == moves
