"""Two integers and their synthesis, drawn bit under bit in two's complement."""

from collections.abc import Iterable

from integer_spell.content.wording import signed
from integer_spell.ui.kit import Box, Painter, Widget, theme

_WIDTHS = (8, 16, 32, 64)
_WIDEST_CELL = 72
_WEIGHTS_UP_TO = 16  # Wider rows have room only for the place of each byte.
_CAPTION = theme.Style(14)


def width_for(integers: Iterable[int]) -> int:
    """The narrowest usual width that holds them all, sign bit included."""
    needed = max((n if n >= 0 else ~n).bit_length() + 1 for n in integers)
    return next(width for width in _WIDTHS if width >= needed)


def bits_of(integer: int, width: int) -> str:
    return f"{integer % (1 << width):0{width}b}"


class Bits(Widget):
    """`rows` is the two operands and the result."""

    rows: tuple[int, ...] = ()
    operator = ""

    def paint(self, painter: Painter) -> None:
        if not self.rows:
            return
        width = width_for(self.rows)
        painter.frame(self.box, "well")
        margin, room = self.box.inset(14, 10).cut_left(62, gap=6)
        gap = 8 if width <= _WEIGHTS_UP_TO else 6
        cell = min(_WIDEST_CELL, (room.width - gap * (width // 8 - 1)) // width)
        span = cell * width + gap * (width // 8 - 1)
        room = room.centred(span, room.height)
        lefts = [room.x + column * cell + column // 8 * gap for column in range(width)]
        heading, room = room.cut_top(22, gap=2)
        self._paint_places(painter, [heading._replace(x=x, width=cell) for x in lefts])
        first, second, result = room.cut_bottom(10)[1].rows(3, gap=4)
        result = result.moved(0, 10)
        rule = Box(room.x - margin.width - 6, result.y - 8, span + margin.width + 6, 2)
        painter.fill(rule, theme.BRASS)
        strips = (first, "", theme.SKY), (second, self.operator, theme.PINK), (result, "=", theme.GOLD)
        for integer, (strip, sign, colour) in zip(self.rows, strips, strict=True):
            painter.text(sign, strip._replace(x=rule.x, width=margin.width), theme.NUMBER, align="centre")
            for x, bit in zip(lefts, bits_of(integer, width), strict=True):
                place = strip._replace(x=x, width=cell - (1 if cell < 20 else 3))
                painter.fill(place, colour if bit == "1" else theme.NIGHT)
                ink = theme.INK if bit == "1" else theme.DISABLED
                painter.text(bit, place, theme.NUMBER if cell >= 30 else _CAPTION, ink, align="centre")

    def _paint_places(self, painter: Painter, cells: list[Box]) -> None:
        for column, cell in enumerate(cells):
            place, colour = len(cells) - 1 - column, theme.MUTED if column else theme.ORANGE
            sign = 1 if column else -1
            if len(cells) <= _WEIGHTS_UP_TO:
                painter.text(signed(sign << place), cell, _CAPTION, colour, align="centre")
            elif column % 8 == 0:
                painter.text(
                    f"{signed(sign * 2)}^{place}", cell._replace(width=cell.width * 7), _CAPTION, colour
                )
