"""Which moves are allowed, and why the others are not."""

from msgspec.structs import replace

from integer_spell.rules.kitchen.heat import CARRY_OVER
from integer_spell.rules.state.puzzle import (
    Cast,
    Course,
    Move,
    Piece,
    Place,
    Puzzle,
    Serve,
    SetAside,
    Shift,
    Wait,
)
from integer_spell.rules.tables.kitchen import KitchenTables


def objection(tables: KitchenTables, puzzle: Puzzle, move: Move) -> str | None:
    """The id of the reason to refuse a move, if there is one."""
    if puzzle.over:
        return "kitchen_over"
    if isinstance(move, Place | Shift | Cast) and move.station not in range(len(puzzle.stations)):
        return "kitchen_no_station"
    if isinstance(move, Shift | SetAside | Serve) and move.piece not in puzzle.unserved:
        return "kitchen_no_piece"
    match move:
        case Place(ingredient, station):
            return _cannot_place(tables, puzzle, ingredient, station)
        case Shift(number, station):
            piece = puzzle.pieces[number]
            if piece.station == station:
                return "kitchen_same_station"
            return "kitchen_rested" if piece.station == "resting" else _no_room(puzzle, piece.meat, station)
        case SetAside(number):
            return _cannot_rest(tables, puzzle, puzzle.pieces[number])
        case Serve(number):
            return unfit(tables, puzzle.pieces[number], puzzle.courses[puzzle.plated])
    return None


def legal_moves(tables: KitchenTables, puzzle: Puzzle) -> list[Move]:
    """Every allowed move but spells and giving up."""
    stations, pieces = range(len(puzzle.stations)), range(len(puzzle.pieces))
    moves: list[Move] = [
        *(Place(ingredient, station) for ingredient in puzzle.stock for station in stations),
        *(Shift(piece, station) for piece in pieces for station in stations),
        *(SetAside(piece) for piece in pieces),
        *(Serve(piece) for piece in pieces),
        Wait(),
    ]
    return [move for move in moves if objection(tables, puzzle, move) is None]


def unfit(tables: KitchenTables, piece: Piece, course: Course) -> str | None:
    """Why a piece, as it is, cannot be served as a course."""
    if piece.meat != course.meat:
        return "kitchen_out_of_order"
    wanted = tables.ingredients[piece.meat].span(course.state)
    if piece.progress not in wanted:
        return "kitchen_underdone" if piece.progress < wanted.start else "kitchen_overdone"
    return "kitchen_needs_key" if lacks_key(piece, course) else None


def lacks_key(piece: Piece, course: Course) -> bool:
    return bool(course.key) and course.key not in piece.met


def _cannot_place(tables: KitchenTables, puzzle: Puzzle, ingredient: str, station: int) -> str | None:
    if not puzzle.stock.get(ingredient) or ingredient not in tables.ingredients:
        return "kitchen_none_left"
    row = tables.ingredients[ingredient]
    if row.spice:
        return "kitchen_seasoned" if puzzle.stations[station].spice else None
    if row.side:
        return "kitchen_one_side" if puzzle.side else _full(puzzle, station)
    return _no_room(puzzle, ingredient, station)


def _no_room(puzzle: Puzzle, meat: str, station: int) -> str | None:
    return _full(puzzle, station) if meat in puzzle.stations[station].accepts else "kitchen_not_accepted"


def _full(puzzle: Puzzle, station: int) -> str | None:
    return "kitchen_full" if len(puzzle.sharing(station)) >= puzzle.stations[station].capacity else None


def _cannot_rest(tables: KitchenTables, puzzle: Puzzle, piece: Piece) -> str | None:
    """A piece cannot go back on the heat, so it may rest only if some course will then take it."""
    if piece.station == "resting":
        return "kitchen_same_station"
    if len(puzzle.on("resting")) >= puzzle.resting_places:
        return "kitchen_board_full"
    rested = replace(piece, progress=piece.progress + CARRY_OVER)
    faults = {unfit(tables, rested, course) for course in puzzle.courses[puzzle.plated :]}
    if None in faults:
        return None
    return "kitchen_needs_key" if "kitchen_needs_key" in faults else "kitchen_cannot_rest"
