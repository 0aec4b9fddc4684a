"""The recipe, which is also the plate."""

from integer_spell.rules.kitchen.forecast import locked_course
from integer_spell.rules.state.puzzle import Course, Puzzle
from integer_spell.rules.tables.kitchen import MOST_COURSES, KitchenTables
from integer_spell.ui.kit import Box, Painter, Widget, theme
from integer_spell.ui.screens.kitchen.outlook import best_of
from integer_spell.ui.screens.kitchen.words import span_text
from integer_spell.ui.shared.meal import meal_text

_WIDEST_NAME = 440


class RecipeView(Widget):
    def __init__(self, box: Box, tables: KitchenTables, puzzle: Puzzle) -> None:
        super().__init__(box)
        self.tables = tables
        self.puzzle = puzzle
        self.aimed = False
        # Whether a piece is in hand, so that it says how to serve in place of what the meal gives.
        self.serving = False
        self.states_rule = False

    def course_box(self, number: int) -> Box:
        return self.box.inset(15, 12).cut_top(38)[1].columns(MOST_COURSES, gap=6)[number]

    def meat_box(self, number: int) -> Box:
        return self.course_box(number).inset(6).cut_left(78)[0].centred(72, 48)

    def paint(self, painter: Painter) -> None:
        tr = self.host.tr
        painter.frame(self.box, "parchment")
        dish, head = tr.name(self.tables.recipes[self.puzzle.recipe]), self.box.inset(21, 11).cut_top(36)[0]
        name, guide = head.cut_left(min(_WIDEST_NAME, painter.font(theme.HEADING).width(dish) + 2), gap=10)
        painter.text(dish, name, theme.HEADING, theme.WINE)
        key = "plate" if self.serving else "guide.rule" if self.states_rule else "per_star"
        words = tr(f"kitchen.{key}", buff=meal_text(tr, self.puzzle.buff_per_star))
        painter.text(words, guide, theme.SMALL, theme.SEPIA, align="right")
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
        if course.key:
            self._paint_key(painter, self.meat_box(number), course)
        painter.text(f"{number + 1}. {tr.name(meat)}", name, theme.Style(18), theme.SEPIA)
        painter.text(tr(f"kitchen.state.{course.state}"), state, theme.SMALL, theme.SEPIA)
        painter.text(self._result(number) if served else self._needs(course), heat, theme.SMALL, theme.WINE)

    def _paint_key(self, painter: Painter, meat: Box, course: Course) -> None:
        badge = Box(meat.x - 4, meat.bottom - 6, 44, 22)
        painter.fill(badge, theme.SEPIA)
        state, key = badge.inset(2, 1).cut_left(20, gap=2)
        is_locked = locked_course(self.tables, self.puzzle) == course
        painter.picture("icon/key" if is_locked else "icon/check", state, scale=1.5)
        painter.picture(f"ingredient/{course.key}", key, scale=1)

    def _needs(self, course: Course) -> str:
        tr, best = self.host.tr, best_of(self.tables, self.puzzle, course)
        wanted = self.tables.ingredients[course.meat].span(course.state)
        if best and best != wanted:
            return tr("kitchen.best", best=span_text(tr, best), span=span_text(tr, wanted))
        return tr("kitchen.needs", span=span_text(tr, wanted))

    def _result(self, number: int) -> str:
        if self.puzzle.star_scores:
            return self.host.tr("kitchen.points", points=self.puzzle.marks[number])
        return self.host.tr("kitchen.plated")
