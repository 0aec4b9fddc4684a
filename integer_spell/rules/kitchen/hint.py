"""The apprentice's advice."""

from integer_spell.rules.kitchen.seasoning import season
from integer_spell.rules.kitchen.solver import Solver
from integer_spell.rules.state.puzzle import Move, Puzzle
from integer_spell.rules.tables.kitchen import KitchenTables


def hint(tables: KitchenTables, puzzle: Puzzle) -> Move | None:
    """The next move of a shortest way to serve the dish, or None if there is no way without a spell.

    It seasons when there is time to, but does not seek the best flavour: that star is the player's to find.
    """
    plan = None if puzzle.over else Solver(tables, puzzle).shortest()
    return season(tables, puzzle, plan)[0][0] if plan else None
