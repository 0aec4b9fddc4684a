"""What the player has picked up, and the move that putting it down would make."""

from typing import Literal, NamedTuple

from integer_spell.rules.state.commands import Cast
from integer_spell.rules.state.puzzle import Move, Place, Puzzle, Serve, SetAside, Shift, SideDish, Spot
from integer_spell.rules.tables.kitchen import KitchenTables

DropTarget = Spot | Literal["plate"]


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
    """The move that dropping the food there makes. None if it would go from the board past the stations."""
    if isinstance(food, FromBoard):
        return Place(food.ingredient, target) if isinstance(target, int) else None
    if target == "resting":
        return SetAside(food.piece)
    return Serve(food.piece) if target == "plate" else Shift(food.piece, target)


def gesture_for(move: Move | None) -> tuple[Food, DropTarget] | None:
    match move:
        case Place(ingredient, station):
            return FromBoard(ingredient), station
        case Shift(piece, station):
            return FromStation(piece), station
        case SetAside(piece):
            return FromStation(piece), "resting"
        case Serve(piece):
            return FromStation(piece), "plate"
    return None


def ingredient_of(puzzle: Puzzle, food: Food) -> str:
    return food.ingredient if isinstance(food, FromBoard) else puzzle.pieces[food.piece].meat


def progress_of(puzzle: Puzzle, food: Food) -> int:
    return 0 if isinstance(food, FromBoard) else puzzle.pieces[food.piece].progress


def picture_of(tables: KitchenTables, puzzle: Puzzle, food: Food) -> str:
    row = tables.ingredients[ingredient_of(puzzle, food)]
    if row.is_meat:
        return f"meat/{row.id}/{row.doneness(progress_of(puzzle, food))}"
    return f"side/{row.id}/raw" if row.side else f"ingredient/{row.id}"


def side_picture(tables: KitchenTables, side: SideDish) -> str:
    """It browns when it is half done."""
    browned = 2 * side.progress >= tables.ingredients[side.ingredient].time
    return f"side/{side.ingredient}/{'cooked' if browned else 'raw'}"
