"""A piece's timer: one cell for each point of heat, numbered wherever the piece will land."""

from typing import NamedTuple

from integer_spell.rules.tables.kitchen import Doneness, IngredientRow
from integer_spell.ui.kit import Box, Painter, theme

_STATE_COLOURS: dict[Doneness, theme.Colour] = {
    "raw": theme.WINE, "cooked": theme.BRASS, "well_done": theme.UMBER, "burnt": theme.INK,
}  # fmt: skip
_LIGHT = (theme.TEXT, theme.GOLD, theme.BRASS)
_LETTERING = theme.Style(14)
_WIDEST_CELL = 23
_NARROWEST_NUMBERED = 19


class Timer(NamedTuple):
    food: IngredientRow
    # The heat that it has taken, and will have after each move to come.
    landings: list[int]
    # The heat that it takes in a move, in words.
    pace: str
    # The course that it will serve, counted from 1, with that course's frame and middle. A side has none.
    course: int = 0
    wanted: range = range(0)
    best: range = range(0)
    verdict: tuple[str, theme.Colour] = ("", theme.TEXT)
    # Shows how a piece in the hand would fare here.
    preview: bool = False


def paint_timer(painter: Painter, box: Box, timer: Timer) -> None:
    painter.frame(box, "well_lit" if timer.preview else "well")
    icon, room = box.inset(5, 2).cut_left(32, gap=6)
    painter.picture(f"ingredient/{timer.food.id}", icon.moved(0, -4 if timer.course else 0))
    paint_course_number(painter, Box(icon.x - 1, icon.bottom - 22, 16, 20), timer.course)
    caption, track = room.cut_top(19)
    pace, verdict = caption.cut_left(painter.font(_LETTERING).width(timer.pace) + 4)
    painter.text(timer.pace, pace, _LETTERING, theme.MUTED)
    painter.text(timer.verdict[0], verdict, _LETTERING, timer.verdict[1], align="right")
    _paint_track(painter, track.cut_top(21)[0], timer)


def paint_course_number(painter: Painter, box: Box, course: int) -> None:
    """On a scrap of parchment, to match the recipe."""
    if course:
        painter.fill(box, theme.PARCHMENT)
        painter.text(str(course), box, _LETTERING, theme.SEPIA, align="centre")


def _paint_track(painter: Painter, track: Box, timer: Timer) -> None:
    food = timer.food
    last = food.time if food.side else food.span("burnt").start
    width = min(_WIDEST_CELL, track.width // last)

    def cells(first: int, count: int = 1) -> Box:
        return Box(track.x + (first - 1) * width, track.y, count * width - 1, track.height)

    for point in range(1, last + 1):
        cell, now = cells(point), point == min(timer.landings[0], last)
        usual = theme.STEEL if food.side else _STATE_COLOURS[food.doneness(point)]
        ground = theme.TEXT if now else theme.GOLD if point in timer.best else usual
        painter.fill(cell, ground)
        if point == last and not now:
            painter.outline(cell, theme.STEEL, 1)
            painter.picture("icon/check" if food.side else "icon/skull", cell)
        elif point in timer.landings and (now or width >= _NARROWEST_NUMBERED):
            ink = theme.INK if ground in _LIGHT else theme.TEXT
            painter.text(str(point), cell.centred(_WIDEST_CELL, cell.height), _LETTERING, ink, align="centre")
    if timer.wanted:
        painter.outline(cells(timer.wanted.start, len(timer.wanted)).inset(-1), theme.GOLD)
    for point in timer.best:
        _paint_notches(painter, cells(point))


def _paint_notches(painter: Painter, cell: Box) -> None:
    """A point above and below the middle, so that it is not told by colour alone."""
    x = round(cell.centre[0])
    for step in range(4):
        for y in (cell.y - 1 + step, cell.bottom - step):
            painter.fill(Box(x - 5 + step, y, 10 - 2 * step, 1), theme.RED)
