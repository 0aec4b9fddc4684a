"""A dish's score and stars. Most of the score is for how near each piece ends to the middle of its state."""

from collections.abc import Sequence

from integer_spell.rules.state.puzzle import Puzzle

MIDDLE_POINTS = 10
# Lost for each point of heat away from the middle.
MISS_POINTS = 5
SIDE_POINTS = 3


def middle(span: range) -> range:
    """The one amount at the centre of a span, or the two of a span of even length."""
    return span[(len(span) - 1) // 2 : len(span) // 2 + 1]


def mark(span: range, progress: int) -> int:
    """The points for serving a piece that has taken this much heat."""
    miss = min(abs(progress - centre) for centre in middle(span))
    return max(0, MIDDLE_POINTS - MISS_POINTS * miss)


def side_points(puzzle: Puzzle) -> int:
    return SIDE_POINTS if puzzle.side and puzzle.side.station is None else 0


def score(puzzle: Puzzle) -> int:
    return sum(puzzle.marks) + puzzle.flavour + side_points(puzzle)


def set_goals(puzzle: Puzzle, tasted: Sequence[Puzzle]) -> None:
    """Three stars match the best dish tasted. Two forgive a slip, or a dish with no seasoning at all."""
    scores, middles = [score(dish) for dish in tasted], MIDDLE_POINTS * len(puzzle.courses)
    puzzle.star_scores = min(middles, *scores, max(scores) - middles // 3), max(scores)


def stars(puzzle: Puzzle) -> int:
    return 1 + sum(score(puzzle) >= goal for goal in puzzle.star_scores)
