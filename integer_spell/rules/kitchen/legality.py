"""Which moves are allowed, and why the others are not."""

from integer_spell.rules.state.puzzle import Cast, Move, Place, Puzzle, Serve, Shift, Wait
from integer_spell.rules.tables.kitchen import KitchenTables


def objection(tables: KitchenTables, puzzle: Puzzle, move: Move) -> str | None:
    """The id of the reason to refuse a move, if there is one."""
    if puzzle.over:
        return "kitchen_over"
    if isinstance(move, Place | Shift | Cast) and move.station not in range(len(puzzle.stations)):
        return "kitchen_no_station"
    if isinstance(move, Shift | Serve) and (
        move.piece not in range(len(puzzle.pieces)) or puzzle.pieces[move.piece].station is None
    ):
        return "kitchen_no_piece"
    match move:
        case Place(ingredient, station):
            if not puzzle.stock.get(ingredient) or ingredient not in tables.ingredients:
                return "kitchen_none_left"
            if tables.ingredients[ingredient].spice:
                return "kitchen_seasoned" if puzzle.stations[station].spice else None
            return _no_room(puzzle, ingredient, station)
        case Shift(piece, station):
            if puzzle.pieces[piece].station == station:
                return "kitchen_same_station"
            return _no_room(puzzle, puzzle.pieces[piece].meat, station)
        case Serve(piece):
            return _not_ready(tables, puzzle, piece)
    return None


def legal_moves(tables: KitchenTables, puzzle: Puzzle) -> list[Move]:
    """Every allowed move but spells and giving up."""
    stations, pieces = range(len(puzzle.stations)), range(len(puzzle.pieces))
    moves: list[Move] = [
        *(Place(ingredient, station) for ingredient in puzzle.stock for station in stations),
        *(Shift(piece, station) for piece in pieces for station in stations),
        *(Serve(piece) for piece in pieces),
        Wait(),
    ]
    return [move for move in moves if objection(tables, puzzle, move) is None]


def _no_room(puzzle: Puzzle, meat: str, station: int) -> str | None:
    if meat not in puzzle.stations[station].accepts:
        return "kitchen_not_accepted"
    return "kitchen_full" if len(puzzle.on(station)) >= puzzle.stations[station].capacity else None


def _not_ready(tables: KitchenTables, puzzle: Puzzle, number: int) -> str | None:
    piece, course = puzzle.pieces[number], puzzle.courses[puzzle.plated]
    if piece.meat != course.meat:
        return "kitchen_out_of_order"
    wanted = tables.ingredients[piece.meat].span(course.state)
    if piece.progress < wanted.start:
        return "kitchen_underdone"
    return None if piece.progress in wanted else "kitchen_overdone"
