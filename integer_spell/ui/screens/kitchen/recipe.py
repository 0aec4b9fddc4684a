"""The recipe, which is also the plate, and the goals beside it."""

from integer_spell.rules.state.puzzle import Course, Puzzle
from integer_spell.rules.tables.kitchen import MOST_COURSES, KitchenTables
from integer_spell.ui.kit import Box, Painter, Widget, theme
from integer_spell.ui.screens.kitchen.words import span_text

_FEW_MOVES = 2


class RecipeView(Widget):
    def __init__(self, box: Box, tables: KitchenTables, puzzle: Puzzle) -> None:
        super().__init__(box)
        self.tables = tables
        self.puzzle = puzzle
        self.aimed = False

    def course_box(self, number: int) -> Box:
        return self.box.inset(15, 12).cut_top(38)[1].columns(MOST_COURSES, gap=6)[number]

    def meat_box(self, number: int) -> Box:
        return self.course_box(number).inset(6).cut_left(78)[0].centred(72, 48)

    def paint(self, painter: Painter) -> None:
        tr = self.host.tr
        painter.frame(self.box, "parchment")
        name, guide = self.box.inset(21, 11).cut_top(36)[0].cut_left(440)
        painter.text(tr.name(self.tables.recipes[self.puzzle.recipe]), name, theme.HEADING, theme.WINE)
        painter.text(tr("kitchen.plate"), guide, theme.SMALL, theme.BROWN, align="right")
        for number, course in enumerate(self.puzzle.courses):
            self._paint_course(painter, number, course)
        if self.aimed:
            painter.outline(self.box, theme.AMBER, 5)

    def _paint_course(self, painter: Painter, number: int, course: Course) -> None:
        tr, box, meat = self.host.tr, self.course_box(number), self.tables.ingredients[course.meat]
        served, due = number < self.puzzle.plated, number == self.puzzle.plated
        painter.fill(box, theme.TEXT if due else theme.faded(theme.LIME if served else theme.TAN, 0.45))
        if due:
            painter.outline(box, theme.RED, 3)
        painter.picture(f"meat/{course.meat}/{course.state}", self.meat_box(number))
        name, state, heat = box.inset(6).cut_left(82)[1].rows(3)
        if served:
            tick, heat = heat.cut_left(24, gap=4)
            painter.picture("icon/check", tick, scale=2)
        span = tr("kitchen.needs", span=span_text(tr, meat.span(course.state)))
        painter.text(f"{number + 1}. {tr.name(meat)}", name, theme.Style(18), theme.SEPIA)
        painter.text(tr(f"kitchen.state.{course.state}"), state, theme.SMALL, theme.SEPIA)
        painter.text(tr("kitchen.plated") if served else span, heat, theme.SMALL, theme.WINE)


class GoalsView(Widget):
    def __init__(self, box: Box, puzzle: Puzzle) -> None:
        super().__init__(box)
        self.puzzle = puzzle

    def paint(self, painter: Painter) -> None:
        tr, puzzle = self.host.tr, self.puzzle
        painter.frame(self.box, "panel")
        head, rest = self.box.inset(20, 13).cut_top(42)
        count, caption = head.cut_right(64)
        painter.text(tr("kitchen.moves_left"), caption, theme.NUMBER, theme.GOLD)
        colour = theme.BAD if puzzle.moves_left <= _FEW_MOVES else theme.TEXT
        painter.text(str(puzzle.moves_left), count, theme.Style(36, serif=True), colour, align="right")
        for row, (goal, tally, met) in zip(rest.rows(3), goals(puzzle), strict=True):
            star, row = row.cut_left(24, gap=6)
            painter.picture("icon/star", star, theme.UNTINTED if met else theme.STEEL, scale=2)
            figures, row = row.cut_right(70)
            painter.text(tr(f"kitchen.goal.{goal}"), row, theme.SMALL, theme.TEXT if met else theme.MUTED)
            painter.text(tally, figures, theme.SMALL, align="right")


def goals(puzzle: Puzzle) -> list[tuple[str, str, bool]]:
    """For each star: its id, the progress towards it, and whether it is met at present."""
    return [
        ("serve", f"{puzzle.plated} / {len(puzzle.courses)}", puzzle.served),
        ("par", f"{puzzle.moves} / {puzzle.par}", puzzle.moves <= puzzle.par),
        (
            "flavour",
            f"{puzzle.flavour} / {puzzle.flavour_goal}".replace("-", "−"),
            puzzle.flavour >= puzzle.flavour_goal,
        ),
    ]
