"""Where the board's lines go. All share one size of text, and a long one wraps before it shrinks."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from integer_spell.ui.base import theme
from integer_spell.ui.base.geometry import Box
from integer_spell.ui.base.text.fonts import Font
from integer_spell.ui.base.text.spans import plain
from integer_spell.ui.base.text.wrapping import line_count
from integer_spell.ui.screens.battle.crowd_board import BoardLine, rows_of

ROW = 21
STYLE = theme.Style(16)
_CHIP_SHARE, _BESIDE_FINDING = 0.45, 34


class BoardLayout(NamedTuple):
    style: theme.Style = STYLE
    rows: tuple[Box, ...] = ()
    # Whether every line has all the room that it needs.
    is_whole: bool = True


class LineParts(NamedTuple):
    icon: Box
    text: Box
    # The ground of its finding, and the mark and the words on that.
    chip: Box
    mark: Box
    finding: Box


def parts_of(line: BoardLine, box: Box, face: Font) -> LineParts:
    # A monster's further lines are set in a little.
    icon, room = box.cut_left(4 if line.is_first else 20)[1].cut_left(24, gap=4)
    chip = room
    if line.finding:
        most = max(room.width * _CHIP_SHARE, room.width - face.width(plain(line.text)) - 8)
        chip, room = room.cut_right(min(most, face.width(line.finding.text) + _BESIDE_FINDING), gap=4)
    return LineParts(icon, room, chip, *chip.inset(3, 0).cut_left(20, gap=4))


def lay_out(
    lines: Sequence[BoardLine], box: Box, font_of: Callable[[theme.Style], Font], is_roomy: bool
) -> BoardLayout:
    """Lines that wrap may take the board past its box: by a row, or by two of the larger text.

    Those two are only for a stage that `is_roomy`, since a crowd's far row stands just beneath.
    """
    rows, style, asked = rows_of(lines), STYLE, font_of(STYLE)
    most = box.height + (2 * asked.line_height if is_roomy and asked.size > STYLE.size else ROW)
    while True:
        face = font_of(style)
        wanted = [_height(row, box, face) for row in rows]
        if sum(wanted) <= most or face.size <= STYLE.size:
            break
        style = theme.Style(style.size - 1)
    places, top, spare = [], box.y, most - ROW * len(rows)
    for height in wanted:
        more = height - ROW if height - ROW <= spare else 0
        places.append(box._replace(y=top, height=ROW + more))
        top, spare = top + ROW + more, spare - more
    return BoardLayout(style, tuple(places), style == STYLE and sum(wanted) <= most)


def _height(row: Sequence[BoardLine], box: Box, face: Font) -> int:
    most = 1
    for line, place in zip(row, box.columns(row[0].abreast), strict=False):
        parts = parts_of(line, place, face)
        most = max(most, line_count(plain(line.text), face, parts.text.width))
        if line.finding:
            most = max(most, line_count(line.finding.text, face, parts.finding.width))
    return face.size + 4 + (most - 1) * face.line_height if most > 1 else ROW
