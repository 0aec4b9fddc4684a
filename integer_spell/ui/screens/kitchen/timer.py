"""A piece's timer: one cell for each point of heat, numbered wherever the piece will land."""

from typing import NamedTuple

from integer_spell.content.locale import Translator
from integer_spell.rules.kitchen.forecast import moves_until_ready
from integer_spell.rules.tables.kitchen import Doneness, IngredientRow
from integer_spell.ui.kit import Box, Painter, theme

_STATE_COLOURS: dict[Doneness, theme.Colour] = {
    "raw": theme.WINE, "cooked": theme.BRASS, "well_done": theme.UMBER, "burnt": theme.INK,
}  # fmt: skip
_LETTERING = theme.Style(14)
_WIDEST_CELL = 23
_NARROWEST_NUMBERED = 19


class Timer(NamedTuple):
    meat: IngredientRow
    progress: int
    heat: int
    wanted: list[range]
    servable: bool = False
    # Shows how a piece in the hand would fare here.
    preview: bool = False


def paint_timer(painter: Painter, tr: Translator, box: Box, timer: Timer) -> None:
    painter.frame(box, "well_lit" if timer.preview else "well")
    icon, room = box.inset(5, 2).cut_left(32, gap=6)
    painter.picture(f"ingredient/{timer.meat.id}", icon)
    caption, track = room.cut_top(19)
    state, outlook = caption.cut_left(130)
    painter.text(tr(f"kitchen.state.{timer.meat.doneness(timer.progress)}"), state, _LETTERING)
    words, colour = _outlook(tr, timer)
    painter.text(words, outlook, _LETTERING, colour, align="right")
    _paint_track(painter, track.cut_top(21)[0], timer)


def _outlook(tr: Translator, timer: Timer) -> tuple[str, theme.Colour]:
    moves = moves_until_ready(timer.wanted, timer.progress, timer.heat)
    if timer.progress + timer.heat >= timer.meat.span("burnt").start and not timer.servable:
        return tr("kitchen.timer.burning"), theme.BAD
    if moves == 0:
        return tr("kitchen.timer.serve" if timer.servable else "kitchen.timer.ready"), theme.GOOD
    if moves:
        return tr("kitchen.timer.ready_in", count=moves), theme.MUTED
    if all(timer.progress >= span.stop for span in timer.wanted):
        return tr("kitchen.timer.overdone"), theme.BAD
    return tr("kitchen.timer.skips" if timer.heat else "kitchen.timer.no_heat"), theme.AMBER


def _paint_track(painter: Painter, track: Box, timer: Timer) -> None:
    burnt = timer.meat.span("burnt").start
    width = min(_WIDEST_CELL, track.width // burnt)
    landings = range(timer.progress, burnt + 1, timer.heat or burnt + 1)

    def cells(first: int, count: int = 1) -> Box:
        return Box(track.x + (first - 1) * width, track.y, count * width - 1, track.height)

    for point in range(1, burnt + 1):
        cell, now = cells(point), point == min(timer.progress, burnt)
        painter.fill(cell, theme.TEXT if now else _STATE_COLOURS[timer.meat.doneness(point)])
        if point == burnt and not now:
            painter.outline(cell, theme.STEEL, 1)
            painter.picture("icon/skull", cell)
        elif point in landings and (now or width >= _NARROWEST_NUMBERED):
            dark = now or timer.meat.doneness(point) == "cooked"
            number = cell.centred(_WIDEST_CELL, cell.height)
            painter.text(str(point), number, _LETTERING, theme.INK if dark else theme.TEXT, align="centre")
    for span in timer.wanted:
        painter.outline(cells(span.start, len(span)).inset(-1), theme.GOLD)
