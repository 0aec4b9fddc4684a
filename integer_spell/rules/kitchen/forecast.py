"""What the cook can see coming, without solving anything."""

from collections.abc import Callable

from integer_spell.rules.kitchen.legality import lacks_key
from integer_spell.rules.kitchen.orders import courses_of_pieces
from integer_spell.rules.kitchen.play import arrange, cook_once
from integer_spell.rules.state.puzzle import Course, Move, Puzzle
from integer_spell.rules.tables.kitchen import KitchenTables


def arranged(tables: KitchenTables, puzzle: Puzzle, move: Move) -> Puzzle:
    """A copy with a legal move made, before the timers run."""
    after = puzzle.copy()
    arrange(tables, after, move)
    return after


def landings(tables: KitchenTables, puzzle: Puzzle, piece: int) -> list[int]:
    """The heat that a piece has taken now, and after each move until it burns, if nothing is touched."""
    burnt = tables.ingredients[puzzle.pieces[piece].meat].span("burnt").start
    return _landings(tables, puzzle, lambda later: later.pieces[piece].progress, burnt)


def side_landings(tables: KitchenTables, puzzle: Puzzle) -> list[int]:
    """The same for the side, until it is done."""
    done = tables.ingredients[puzzle.side.ingredient].time if puzzle.side else 0
    return _landings(tables, puzzle, lambda later: later.side.progress if later.side else 0, done)


def _landings(tables: KitchenTables, puzzle: Puzzle, taken: Callable[[Puzzle], int], end: int) -> list[int]:
    later, amounts = puzzle.copy(), [taken(puzzle)]
    while amounts[-1] < end:
        cook_once(tables, later)
        if taken(later) == amounts[-1]:
            break
        amounts.append(taken(later))
    return amounts


def locked_course(tables: KitchenTables, puzzle: Puzzle) -> Course | None:
    """The first course whose meat has yet to meet its key."""
    pieces = {course: puzzle.pieces[piece] for piece, course in courses_of_pieces(tables, puzzle).items()}
    for number, course in enumerate(puzzle.courses[puzzle.plated :], puzzle.plated):
        if course.key and (number not in pieces or lacks_key(pieces[number], course)):
            return course
    return None


def key_is_lost(tables: KitchenTables, puzzle: Puzzle) -> bool:
    """Whether a course can no longer meet its key, because of where spices and the side have gone."""
    if (course := locked_course(tables, puzzle)) is None:
        return False
    homes = {number: each for number, each in enumerate(puzzle.stations) if course.meat in each.accepts}
    if tables.ingredients[course.key].spice:
        spices = {station.spice for station in homes.values()}
        return course.key not in spices and not (None in spices and puzzle.stock.get(course.key))
    roomy = [number for number, station in homes.items() if station.capacity > 1]
    if puzzle.side is None:
        return not roomy
    return puzzle.side.ingredient != course.key or puzzle.side.station not in roomy
