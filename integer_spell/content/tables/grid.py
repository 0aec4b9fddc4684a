"""Splits a sheet into a header and rows, finding the delimiter and skipping any title."""

import csv
import io
from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from integer_spell.content.decoding import TextFileError, read_text
from integer_spell.content.tables.cells import FORMULA_ERROR, as_word
from integer_spell.content.tables.problems import Problem, TableError

MOST_BYTES = 4_000_000
MOST_ROWS = 5000
MOST_COLUMNS = 1024
MOST_TITLE_LINES = 50
DELIMITERS = ",;\t|"
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f"))


class SheetRow(NamedTuple):
    row: int
    cells: list[str]


class Grid(NamedTuple):
    delimiter: str
    titles: list[SheetRow]
    header: SheetRow
    body: list[SheetRow]

    @property
    def width(self) -> int:
        """How many cells a row should have. Some tools end every row but the header with a delimiter."""
        widths = Counter(len(line.cells) for line in self.body)
        if len(widths) == 1 and len(self.body) > 1:
            return max(len(self.header.cells), *widths)
        return len(self.header.cells)


def read_grid(path: Path, columns: Collection[str]) -> Grid:
    """The header is the early line that names the most of `columns`. Raises TableError."""
    file = str(path)
    try:
        text = read_text(path, MOST_BYTES).translate(_INVISIBLE)
    except TextFileError as error:
        raise TableError(Problem(file, str(error))) from error
    lines = text.split("\n")
    splits = (
        (index, {mark: _split(line, mark) for mark in DELIMITERS if mark in line})
        for index, line in enumerate(lines)
        if line.strip(DELIMITERS + ' "')
    )
    start, delimiter = _find_header(file, splits, columns)
    # Titles are split line by line, so that a stray quotation mark in one cannot swallow the header.
    titles = [
        SheetRow(row, _split(line, delimiter)) for row, line in enumerate(lines[:start], 1) if line.strip()
    ]
    return _grid(file, delimiter, titles, _records(file, "\n".join(lines[start:]), delimiter, start + 1))


def grid_of(file: str, rows: list[list[str]], columns: Collection[str]) -> Grid:
    """The same for a workbook's sheet, whose cells are apart already."""
    lines = [
        SheetRow(row, [cell.translate(_INVISIBLE).strip() for cell in cells])
        for row, cells in enumerate(rows, 1)
        if any(cells)
    ]
    start, _ = _find_header(file, ((index, {"": line.cells}) for index, line in enumerate(lines)), columns)
    grid = _grid(file, "", lines[:start], iter(lines[start:]))
    # Here a cell under no header is a jotting, where in text it is the sign of a stray delimiter.
    for place, cell in enumerate(grid.header.cells):
        if not cell and any(line.cells[place] for line in grid.body):
            grid.header.cells[place] = "(untitled)"
    return grid


def _grid(file: str, delimiter: str, titles: list[SheetRow], records: Iterator[SheetRow]) -> Grid:
    header = _tidied(file, next(records))
    body: list[SheetRow] = []
    for record in records:
        line = _tidied(file, record)
        if not _is_remark(line.cells) and line.cells != header.cells:
            if len(body) == MOST_ROWS:
                raise TableError(Problem(file, f"a table has at most {MOST_ROWS:,} rows", line.row))
            body.append(line)
    return Grid(delimiter, [line for line in titles if not _is_remark(line.cells)], header, body)


def _tidied(file: str, line: SheetRow) -> SheetRow:
    if len(line.cells) > MOST_COLUMNS:
        raise TableError(Problem(file, f"a row has at most {MOST_COLUMNS:,} cells", line.row))
    return SheetRow(line.row, [_unwrapped(cell.strip()) for cell in line.cells])


def _unwrapped(cell: str) -> str:
    """Some programs keep a cell as it is by writing a formula that gives its text."""
    return cell[2:-1].strip() if cell.startswith('="') and cell.find('"', 2) == len(cell) - 1 else cell


def _split(line: str, delimiter: str) -> list[str]:
    cells = next(csv.reader([line[:20_000]], delimiter=delimiter, skipinitialspace=True), [])
    return [cell.strip() for cell in cells]


def _find_header(
    file: str, lines: Iterable[tuple[int, dict[str, list[str]]]], columns: Collection[str]
) -> tuple[int, str]:
    """Each line comes with its index, and its cells by each delimiter that it might have."""
    best, found, seen = 1, None, 0
    for index, splits in lines:
        for delimiter, cells in splits.items():
            named = len({as_word(cell) for cell in cells}.intersection(columns))
            if named > best:
                best, found = named, (index, delimiter)
            elif found is None and as_word(cells[0] if cells else "") == "id":
                found = index, delimiter  # Such as a pack's sheet whose only other column is misspelt.
        seen += 1
        if seen > MOST_TITLE_LINES or best > len(columns) // 2:
            break
    if found is None:
        some = ", ".join(list(columns)[:3])
        cause = f"no header: one of the first {MOST_TITLE_LINES} rows must name the columns, such as {some}"
        raise TableError(Problem(file, cause if seen else "the file is empty"))
    return found


def _records(file: str, text: str, delimiter: str, first_row: int) -> Iterator[SheetRow]:
    row = first_row - 1
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=True)
    try:
        for row, raw in enumerate(reader, first_row):
            if any(raw):
                yield SheetRow(row, raw)
    except csv.Error as error:
        cause = f'a quoted cell is not closed where it should be ({error}); inside one, write " as ""'
        raise TableError(Problem(file, cause, row + 1)) from error


def _is_remark(cells: list[str]) -> bool:
    return not any(cells) or (cells[0].startswith("#") and not FORMULA_ERROR.fullmatch(cells[0]))
