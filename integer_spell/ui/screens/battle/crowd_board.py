"""The board when its lines are too many: a cell for each monster, as fully worded as there is room for."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from math import ceil
from typing import NamedTuple

from integer_spell.ui.base import theme
from integer_spell.ui.base.geometry import Box
from integer_spell.ui.base.text.spans import Span, plain
from integer_spell.ui.base.text.wrapping import fit
from integer_spell.ui.render.painter import Painter, Picture
from integer_spell.ui.screens.battle.verdicts import Finding

_ROWS, _MOST_COLUMNS, _NAME_WIDTH, _FACE_WIDTH = 3, 3, 120, 36
# So many of a cell's wordings have something of each of its lines.
_COMPLETE = 3
_STYLE, _LETTER = theme.Style(16), theme.Style(16, outlined=True)


class BoardLine(NamedTuple):
    icon: str
    text: tuple[Span, ...]
    # What is left of it where room is shortest.
    gist: Span
    finding: Finding | None = None
    # Whether it starts another monster's lines.
    is_first: bool = False
    # How many such lines share a row.
    abreast: int = 1
    # Of a move: who does what to whom, in the fewest words.
    terse: Span | None = None
    # The gist with what kind of thing it is, for where others stand beside it.
    labelled: Span | None = None


class BoardCell(NamedTuple):
    # The monster's name, or with a face its letter, if it has one.
    name: str
    lines: tuple[BoardLine, ...]
    face: Picture | None = None
    # A boss's game cannot be played without its rule, so it comes first and asks for a whole row.
    is_wide: bool = False


def rows_of(lines: Sequence[BoardLine]) -> list[list[BoardLine]]:
    runs = ((abreast, list(run)) for abreast, run in groupby(lines, lambda line: line.abreast))
    return [run[start : start + abreast] for abreast, run in runs for start in range(0, len(run), abreast)]


def cell_places(box: Box, cells: Sequence[BoardCell]) -> list[Box]:
    if cells[0].is_wide and len(cells) - 1 <= _MOST_COLUMNS * (_ROWS - 1):
        top, rest = box.cut_top(box.height / _ROWS)
        return [top, *_grid(rest, len(cells) - 1, _ROWS - 1)]
    return _grid(box, len(cells), _ROWS)


def _grid(box: Box, count: int, rows: int) -> list[Box]:
    return [cell for column in box.columns(ceil(count / rows) or 1, gap=3) for cell in column.rows(rows)]


def paint_cell(painter: Painter, cell: BoardCell, box: Box) -> None:
    painter.fill(box, theme.faded(theme.INK, 0.88))
    painter.fill(box.cut_top(1)[0], theme.STEEL)
    size, texts = painter.font(_STYLE).size, list(wordings(cell))
    mark, room = box.cut_left(_FACE_WIDTH if cell.face else _NAME_WIDTH, gap=2)
    if cell.face:
        # It shrinks for a ward that needs the room.
        if fit(plain(texts[-1]), size, False, *room[2:]).cut:
            mark, room = box.cut_left(_FACE_WIDTH / 2, gap=2)
        painter.picture(cell.face, mark.cut_top(mark.width + 2)[0].moved(0, 2))
        painter.text(cell.name, mark, _LETTER, theme.GOLD, valign="bottom")
    else:
        painter.text(cell.name, mark, _STYLE, theme.GOLD, align="centre")
    # Larger text keeps its size for as long as a wording that leaves no line out fits at it.
    fits = [(text, fitted) for text in texts if not (fitted := fit(plain(text), size, False, *room[2:])).cut]
    kept = [text for text, fitted in fits if fitted.size == size > _STYLE.size and text in texts[:_COMPLETE]]
    painter.text([*kept, *(text for text, _ in fits), texts[-1]][0], room, _STYLE)


def wordings(cell: BoardCell) -> Iterator[list[Span]]:
    """From the fullest to the shortest."""
    yield _joined([(*line.text, *_verdict(line, in_words=True)) for line in cell.lines])
    move = [(line.terse,) for line in cell.lines if line.terse]
    for in_words in (True, False):
        told = (line for line in cell.lines if line.gist.text)
        gists = [(line.labelled or line.gist, *_verdict(line, in_words)) for line in told]
        yield _joined([*move, *gists])
    yield _joined([*move, *gists[-1:]])
    yield _joined(gists)
    # The last line is the ward, if there is one, and that is drawn nowhere else.
    yield [cell.lines[-1].gist, *_verdict(cell.lines[-1], in_words=False)]


def _verdict(line: BoardLine, in_words: bool) -> tuple[Span, ...]:
    if line.finding is None or line.finding.is_good is None:
        return ()
    mark = "✓" if line.finding.is_good else "×"
    return (Span(f" {mark} {line.finding.text}" if in_words else f" {mark}", line.finding.colour),)


def _joined(parts: Sequence[Sequence[Span]]) -> list[Span]:
    return [span for part in parts for span in (Span("  ", theme.TEXT), *part)][1:]
