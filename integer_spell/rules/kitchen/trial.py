"""Deals sample puzzles and plays them out, to measure the kitchen's tables."""

from collections import Counter
from collections.abc import Callable
from fractions import Fraction

from integer_spell.rules.dice import Dice
from integer_spell.rules.kitchen.hint import hint
from integer_spell.rules.kitchen.legality import legal_moves
from integer_spell.rules.kitchen.offer import offer
from integer_spell.rules.kitchen.play import play
from integer_spell.rules.state.puzzle import GiveUp, Move, Puzzle
from integer_spell.rules.tables.kitchen import KitchenTables

CAMP_DEPTHS = range(5, 31, 5)
RARE_MEAT_CHANCE = Fraction(1, 4)
# Pantries to try before deciding that the tables make no dish.
PANTRIES = 20


def sample_puzzle(tables: KitchenTables, dice: Dice) -> tuple[int, Puzzle] | None:
    """A depth and its puzzle, from a pantry such as the pair bring to a camp."""
    for _ in range(PANTRIES):
        depth = dice.pick(CAMP_DEPTHS)
        if puzzle := offer(tables, _sample_pantry(tables, dice), depth, dice):
            return depth, puzzle
    return None


def _sample_pantry(tables: KitchenTables, dice: Dice) -> Counter[str]:
    rows = tables.ingredients.values()
    draws = (
        ([row.id for row in rows if row.weight and not row.spice], dice.between(6, 10)),
        ([row.id for row in rows if row.spice], dice.between(2, 4)),
        ([row.id for row in rows if not row.weight and not row.spice], int(dice.chance(RARE_MEAT_CHANCE))),
    )
    return Counter(dice.pick(names) for names, count in draws if names for _ in range(count))


def play_by_hints(tables: KitchenTables, puzzle: Puzzle) -> Puzzle:
    return _played_out(tables, puzzle, lambda trial: hint(tables, trial) or GiveUp())


def play_at_random(tables: KitchenTables, puzzle: Puzzle, dice: Dice) -> Puzzle:
    """Each move is drawn evenly from the legal ones."""
    return _played_out(tables, puzzle, lambda trial: dice.pick(legal_moves(tables, trial)))


def _played_out(tables: KitchenTables, puzzle: Puzzle, choose: Callable[[Puzzle], Move]) -> Puzzle:
    trial = puzzle.copy()
    while not trial.over:
        play(tables, trial, choose(trial))
    return trial
