"""The moves left, and how the dish stands for its stars."""

from typing import NamedTuple

from integer_spell.content.locale import Translator
from integer_spell.content.wording import signed
from integer_spell.rules.kitchen.scoring import score, side_points
from integer_spell.rules.state.puzzle import Puzzle
from integer_spell.ui.kit import Box, Painter, Widget, theme

_FEW_MOVES = 2


class Tally(NamedTuple):
    label: str
    figures: str
    colour: theme.Colour = theme.TEXT


def tallies(tr: Translator, puzzle: Puzzle) -> list[Tally]:
    """Three lines: the parts of the score and its goals, or else a goal for each star."""
    if puzzle.star_scores:
        second, third = puzzle.star_scores
        return [
            Tally(tr("kitchen.goal.doneness"), str(sum(puzzle.marks))),
            Tally(
                tr(f"kitchen.goal.{'clash' if puzzle.flavour < 0 else 'extras'}"),
                signed(puzzle.flavour + side_points(puzzle)),
            ),
            Tally(
                tr("kitchen.goal.score", score=signed(score(puzzle))), f"★★ {second}  ★★★ {third}", theme.GOLD
            ),
        ]
    goals = (
        ("serve", puzzle.plated, len(puzzle.courses), puzzle.served),
        ("par", puzzle.moves, puzzle.par, puzzle.moves <= puzzle.par),
        ("flavour", puzzle.flavour, puzzle.flavour_goal, puzzle.flavour >= puzzle.flavour_goal),
    )
    return [
        Tally(
            f"{'★' if met else '☆'} {tr(f'kitchen.goal.{goal}')}",
            f"{signed(now)} / {aim}",
            theme.TEXT if met else theme.MUTED,
        )
        for goal, now, aim, met in goals
    ]


class GoalsView(Widget):
    def __init__(self, box: Box, puzzle: Puzzle) -> None:
        super().__init__(box)
        self.puzzle = puzzle
        self.hides_score = False

    def paint(self, painter: Painter) -> None:
        tr, puzzle = self.host.tr, self.puzzle
        painter.frame(self.box, "panel")
        head, rest = self.box.inset(18, 13).cut_top(42)
        count, caption = head.cut_right(64)
        painter.text(tr("kitchen.moves_left"), caption, theme.NUMBER, theme.GOLD)
        colour = theme.BAD if puzzle.moves_left <= _FEW_MOVES else theme.TEXT
        painter.text(str(puzzle.moves_left), count, theme.Style(36, serif=True), colour, align="right")
        if self.hides_score:
            painter.text(tr("kitchen.guide.moves"), rest, theme.SMALL, theme.MUTED)
            return
        for row, tally in zip(rest.rows(3), tallies(tr, puzzle), strict=True):
            figures, label = row.cut_right(painter.font(theme.SMALL).width(tally.figures) + 2)
            painter.text(tally.label, label, theme.SMALL, tally.colour)
            painter.text(tally.figures, figures, theme.SMALL, tally.colour, align="right")
