"""Reads a piece's timer from the puzzle: the course that it will serve, and how it stands for that one."""

from integer_spell.content.locale import Translator
from integer_spell.rules.kitchen.forecast import landings, side_landings
from integer_spell.rules.kitchen.heat import heat_taken
from integer_spell.rules.kitchen.legality import lacks_key, unfit
from integer_spell.rules.kitchen.orders import courses_of_pieces, has_missed
from integer_spell.rules.kitchen.scoring import middle
from integer_spell.rules.state.puzzle import Course, Puzzle, SideDish, Spot
from integer_spell.rules.tables.kitchen import KitchenTables
from integer_spell.ui.kit import theme
from integer_spell.ui.screens.kitchen.timer import Timer
from integer_spell.ui.shared.words import change_text

Verdict = tuple[str, theme.Colour]


def best_of(tables: KitchenTables, puzzle: Puzzle, course: Course) -> range:
    """The middle of a course's state. Empty in a dish that is not scored by it."""
    return middle(tables.ingredients[course.meat].span(course.state)) if puzzle.star_scores else range(0)


class Outlook:
    def __init__(self, tr: Translator, tables: KitchenTables, puzzle: Puzzle) -> None:
        self._tr, self._tables, self._puzzle = tr, tables, puzzle
        self._courses = courses_of_pieces(tables, puzzle)

    def is_ready(self, piece: int) -> bool:
        """For the course that it will serve, whatever another might take."""
        puzzle, course = self._puzzle, self._courses.get(piece)
        return (
            course is not None and unfit(self._tables, puzzle.pieces[piece], puzzle.courses[course]) is None
        )

    def of_meat(self, number: int, moves_ahead: int = 0) -> Timer:
        tables, puzzle, piece = self._tables, self._puzzle, self._puzzle.pieces[number]
        ahead = landings(tables, puzzle, number)
        timer = Timer(
            tables.ingredients[piece.meat],
            ahead[moves_ahead:] or ahead,
            self._pace(piece.meat, piece.station),
        )
        if (order := self._courses.get(number)) is None:
            return timer
        course = puzzle.courses[order]
        timer = timer._replace(
            course=order + 1, wanted=timer.food.span(course.state), best=best_of(tables, puzzle, course)
        )
        return timer._replace(verdict=self._verdict(number, order, timer))

    def of_side(self, side: SideDish, moves_ahead: int = 0) -> Timer:
        row, ahead = self._tables.ingredients[side.ingredient], side_landings(self._tables, self._puzzle)
        words = "done_in" if ahead[-1] >= row.time else "no_heat"
        ahead = ahead[moves_ahead:] or ahead
        verdict = self._say(words, theme.MUTED, count=len(ahead) - 1)
        return Timer(row, ahead, self._pace(row.id, side.station), verdict=verdict)

    def _pace(self, ingredient: str, spot: Spot | None) -> str:
        if not isinstance(spot, int):
            return ""
        heat = heat_taken(self._tables, self._puzzle, spot, ingredient)
        if shared := heat - self._puzzle.stations[spot].heat:
            return self._tr("kitchen.timer.shared", heat=heat, change=change_text(shared))
        return self._tr("kitchen.timer.pace", heat=heat)

    def _verdict(self, number: int, order: int, timer: Timer) -> Verdict:
        puzzle, piece = self._puzzle, self._puzzle.pieces[number]
        course, now = puzzle.courses[order], timer.landings[0]
        # A preview is a move ahead of the piece, and a resting piece is in no hurry.
        is_urgent = now == piece.progress and piece.station != "resting"
        due = is_urgent and order == puzzle.plated and self.is_ready(number)
        if not due and any(timer.food.doneness(at) == "burnt" for at in timer.landings[:2]):
            return self._say("burning", theme.BAD)
        if now >= timer.wanted.stop or has_missed(self._tables, piece, course):
            return self._say("overdone", theme.BAD)
        if lacks_key(piece, course):
            return self._say("needs", theme.AMBER, food=self._tr.name(self._tables.ingredients[course.key]))
        to_best, to_frame = (
            next((moves for moves, at in enumerate(timer.landings) if at in span), None)
            for span in (timer.best or timer.wanted, timer.wanted)
        )
        if to_best == 0:
            return self._say("serve", theme.GOOD) if due else self._say("ready", theme.GOOD, course=order + 1)
        if to_best:
            return self._say("middle_in" if timer.best else "ready_in", theme.TEXT, count=to_best)
        if to_frame is not None:
            return self._say("misses" if to_frame else "off_middle", theme.AMBER)
        return self._say("skips" if len(timer.landings) > 1 else "no_heat", theme.AMBER)

    def _say(self, words: str, colour: theme.Colour, **details: object) -> Verdict:
        return self._tr(f"kitchen.timer.{words}", **details), colour
