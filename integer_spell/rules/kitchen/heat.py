"""How much heat a piece takes in a move."""

from collections.abc import Sequence

from integer_spell.rules.state.puzzle import Puzzle
from integer_spell.rules.tables.kitchen import KitchenTables

# What a piece still takes from its own warmth, once, when it is set aside to rest.
CARRY_OVER = 1


def shared_heat(heat: int, besides: int) -> int:
    """A station's heat with what a piece's neighbours add. They cannot put out a fire, or light one."""
    return max(1, heat + besides) if heat else 0


def neighbours(sharing: Sequence[str], ingredient: str) -> list[str]:
    """The others among the ingredients that share a station."""
    others = list(sharing)
    others.remove(ingredient)
    return others


def heat_taken(tables: KitchenTables, puzzle: Puzzle, station: int, ingredient: str) -> int:
    """By a meat or a side that lies on the station."""
    others = neighbours(puzzle.sharing(station), ingredient)
    return shared_heat(puzzle.stations[station].heat, sum(tables.ingredients[name].beside for name in others))
