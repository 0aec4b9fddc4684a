"""A theorem from its row."""

from integer_spell.rules.dice import Dice
from integer_spell.rules.state.theorems import Theorem
from integer_spell.rules.tables.theorems import TheoremRow


def rolled_theorem(row: TheoremRow, dice: Dice) -> Theorem:
    return Theorem(row.id, dice.pick(row.rolls) if row.rolls else 0)


def unrolled_theorem(row: TheoremRow) -> Theorem:
    """As a gift, an armament or a school's rule has it: with the first of its numbers."""
    return Theorem(row.id, next(iter(row.rolls), 0))
