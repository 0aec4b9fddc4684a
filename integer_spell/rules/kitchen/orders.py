"""Which course each piece is cooking for, since a recipe may want one meat twice, in two states."""

from itertools import permutations

from integer_spell.rules.kitchen.legality import unfit
from integer_spell.rules.state.puzzle import Course, Piece, Puzzle
from integer_spell.rules.tables.kitchen import KitchenTables

# For each course still to serve, the piece that is cooking for it, if any.
Casting = tuple[int | None, ...]


def castings(puzzle: Puzzle) -> list[Casting]:
    """The ways to match the pieces that are cooking or resting to the courses still to serve."""
    courses, pieces = puzzle.courses[puzzle.plated :], puzzle.unserved
    orders = permutations([*pieces, *[None] * (len(courses) - len(pieces))], len(courses))
    return [
        order
        for order in dict.fromkeys(orders)
        if all(
            piece is None or puzzle.pieces[piece].meat == course.meat
            for piece, course in zip(order, courses, strict=True)
        )
    ]


def courses_of_pieces(tables: KitchenTables, puzzle: Puzzle) -> dict[int, int]:
    """The number of the course that each piece will serve.

    As few as possible are past theirs. After that, the earliest courses get the pieces that are furthest on.
    """

    def merit(casting: Casting) -> tuple[int, list[int]]:
        pieces = [None if number is None else puzzle.pieces[number] for number in casting]
        pairs = zip(pieces, puzzle.courses[puzzle.plated :], strict=True)
        missed = sum(piece is not None and has_missed(tables, piece, course) for piece, course in pairs)
        return -missed, [piece.progress if piece else -1 for piece in pieces]

    best = max(castings(puzzle), key=merit, default=())
    return {piece: course for course, piece in enumerate(best, puzzle.plated) if piece is not None}


def has_missed(tables: KitchenTables, piece: Piece, course: Course) -> bool:
    """Whether it is too late for a piece ever to be served as a course."""
    fault = unfit(tables, piece, course)
    return fault is not None if piece.station == "resting" else fault == "kitchen_overdone"
