"""Times the kitchen's solver: `python -m tests.benchmarks.kitchen`. Fails if a hint takes over 200 ms.

Hints are asked from every position of games that mix good moves, slips and spells.
"""

import sys
from statistics import median
from time import process_time

from integer_spell.rules.dice import Dice
from integer_spell.rules.kitchen.hint import hint
from integer_spell.rules.state.puzzle import Cast
from tests.support.kitchen import TABLES, cook, dealt, recipe_moves

PUZZLES = 300
LIMIT_MS = 200


def timed(times, function, *arguments):
    start = process_time()
    result = function(*arguments)
    times.append((process_time() - start) * 1000)
    return result


def main():
    offers, hints = [], []
    for seed in range(PUZZLES):
        puzzle, dice = timed(offers, dealt, seed), Dice.seeded(seed, "slips")
        while not puzzle.over:
            advice = timed(hints, hint, TABLES, puzzle)
            spell = Cast(dice.roll(len(puzzle.stations) - 1), dice.pick((-1, 1)))
            cook(
                puzzle, dice.pick([advice or spell, advice or spell, spell, dice.pick(recipe_moves(puzzle))])
            )
    for name, times in (("offer", offers), ("hint", hints)):
        print(f"{name}: {len(times)} calls, median {median(times):.1f} ms, worst {max(times):.0f} ms of CPU")
    return int(max(hints) > LIMIT_MS)


if __name__ == "__main__":
    sys.exit(main())
