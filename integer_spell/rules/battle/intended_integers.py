"""The integer that a monster's spell uses in one fight, under whichever law is in force."""

from functools import lru_cache
from itertools import islice

from integer_spell.arithmetic.conditions import Requirement, answers_among
from integer_spell.rules.dice import Dice
from integer_spell.rules.engine.aftereffects import is_harmful
from integer_spell.rules.engine.context import Context
from integer_spell.rules.engine.counters import counters
from integer_spell.rules.engine.law import REWIND, SEARCH_LIMIT
from integer_spell.rules.tables.rows import MoveRow

_DOZEN = 12
# At depth 1 the draw is among this many of the dozen, and among one more at each depth below.
_AT_FIRST = 3
# What a move can ask for besides the effects that a law gives.
PLAIN_EFFECTS = ("damage", "heal", "dark", "rewind")


def intended_integer(context: Context, move: MoveRow, dice: Dice) -> int:
    if move.effect == "rewind":
        return REWIND
    integers = _smallest_dozen(context.law.conditions.get(move.effect, ()), move.is_friendly)
    if move.is_friendly:
        integers = (
            tuple(n for n in integers if not is_harmful(context, context.law.magic(n).traits)) or integers
        )
    integers = integers[: _AT_FIRST + max(0, context.run.depth - 1)]
    if context.is_teaching:  # 5 against 5 would teach that a counter repeats the number.
        integers = tuple(n for n in integers if not counters(n, n)) or integers
    drawn = dice.pick(integers)
    return -drawn if move.effect == "dark" else drawn


@lru_cache(maxsize=256)
def _smallest_dozen(requirement: Requirement, even: bool) -> tuple[int, ...]:
    """Of the other parity, if the law leaves none of the one that is wanted."""
    for first in (2, 3) if even else (3, 2):
        found = (n for n in answers_among(requirement, range(first, SEARCH_LIMIT, 2)) if n != REWIND)
        if dozen := tuple(islice(found, _DOZEN)):
            return dozen
    return (2,) if even else (3,)
