"""Small kitchens, set up by hand."""

from integer_spell.content.library import load_content
from integer_spell.rules.dice import Dice
from integer_spell.rules.kitchen.legality import legal_moves
from integer_spell.rules.kitchen.play import is_stray, play
from integer_spell.rules.kitchen.trial import sample_puzzle
from integer_spell.rules.state.meal import Meal
from integer_spell.rules.state.puzzle import Course, Puzzle, Station

TABLES = load_content().kitchen
COMMON = ("chicken", "beef", "pork")
WILD = ("game", *COMMON)


def station(heat, capacity=2, accepts=COMMON, kind="pan"):
    return Station(kind, heat, capacity, accepts)


def kitchen(*courses, stations, limit=12, **fields):
    """A course is "beef" (cooked through), "beef well_done", or with its key "game cooked pepper"."""
    middles = 10 * len(courses)
    usual = {"rules": "doneness", "resting_places": 1, "star_scores": (middles, middles + 3)}
    return Puzzle(
        recipe="parity_plate",
        courses=tuple(
            Course(*(course if " " in course else f"{course} cooked").split()) for course in courses
        ),
        buff_per_star=Meal(3, 2, 1),
        stations=list(stations),
        stock={"chicken": 2, "beef": 2, "pork": 2, "game": 1, "pepper": 1, "ginger": 1, "mushroom": 1},
        limit=limit,
        **usual | fields,
    )


def cook(puzzle, *moves):
    return [event for move in moves for event in play(TABLES, puzzle, move)]


def dealt(seed):
    return sample_puzzle(TABLES, Dice.seeded(seed))[1]


def recipe_moves(puzzle):
    """The legal moves that stay within the recipe."""
    return [move for move in legal_moves(TABLES, puzzle) if not is_stray(TABLES, puzzle, move)]
