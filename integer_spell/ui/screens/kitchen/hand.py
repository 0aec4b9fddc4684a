"""What the player has picked up, and the move that putting it down would make."""

from typing import Literal, NamedTuple

from integer_spell.rules.state.commands import Cast
from integer_spell.rules.state.puzzle import Move, Place, Puzzle, Serve, Shift
from integer_spell.rules.tables.kitchen import KitchenTables

# A station's number, or the plate.
DropTarget = int | Literal["plate"]


class FromBoard(NamedTuple):
    ingredient: str


class FromStation(NamedTuple):
    piece: int


class HeldSpell(NamedTuple):
    """A cast that still needs its target."""

    integer: int
    cast: Cast


Food = FromBoard | FromStation
InHand = Food | HeldSpell


def move_for(food: Food, target: DropTarget) -> Move | None:
    """The move that dropping the food there makes. None from the board straight to the plate."""
    if isinstance(food, FromBoard):
        return None if target == "plate" else Place(food.ingredient, target)
    return Serve(food.piece) if target == "plate" else Shift(food.piece, target)


def gesture_for(move: Move | None) -> tuple[Food, DropTarget] | None:
    match move:
        case Place(ingredient, station):
            return FromBoard(ingredient), station
        case Shift(piece, station):
            return FromStation(piece), station
        case Serve(piece):
            return FromStation(piece), "plate"
    return None


def ingredient_of(puzzle: Puzzle, food: Food) -> str:
    return food.ingredient if isinstance(food, FromBoard) else puzzle.pieces[food.piece].meat


def progress_of(puzzle: Puzzle, food: Food) -> int:
    return 0 if isinstance(food, FromBoard) else puzzle.pieces[food.piece].progress


def picture_of(tables: KitchenTables, puzzle: Puzzle, food: Food) -> str:
    row = tables.ingredients[ingredient_of(puzzle, food)]
    return f"ingredient/{row.id}" if row.spice else f"meat/{row.id}/{row.doneness(progress_of(puzzle, food))}"
