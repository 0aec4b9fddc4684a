"""The apprentice's advice."""

from collections.abc import Iterator, Sequence

from integer_spell.rules.kitchen.rule_sets import RULE_SETS
from integer_spell.rules.kitchen.seasoning import season, with_side
from integer_spell.rules.kitchen.solver import Solver
from integer_spell.rules.state.puzzle import Move, Puzzle
from integer_spell.rules.tables.kitchen import KitchenTables

# The positions that a search may try where it is worth a moment but no more.
PATIENCE = 4000


def hint(tables: KitchenTables, puzzle: Puzzle) -> Move | None:
    return next(iter(hinted_plan(tables, puzzle)), None)


def hinted_plan(tables: KitchenTables, puzzle: Puzzle) -> Sequence[Move]:
    """A shortest way to serve the dish. Empty if they see no way without a spell.

    It ends every piece at its middle while that can be done. It fills idle moves with a spice or a side, but
    never spends a move on one: the best score is the player's to find.
    """
    for solver in () if puzzle.over else _solvers(tables, puzzle):
        if plan := solver.shortest():
            return with_side(tables, puzzle, season(tables, puzzle, plan)).plan
    return ()


def _solvers(tables: KitchenTables, puzzle: Puzzle) -> Iterator[Solver]:
    if RULE_SETS[puzzle.rules].seeks_middle:
        yield Solver(tables, puzzle, middles=True, patience=PATIENCE)
    yield Solver(tables, puzzle)
    # A side changes its neighbours' time, which may be all that can save the dish.
    yield Solver(tables, puzzle, any_side=True, patience=PATIENCE)
