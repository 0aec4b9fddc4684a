"""Reads one sheet as one table, collecting everything that is wrong with it."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from typing import Any

from integer_spell.content.tables.cells import LONGEST_CELL, as_word
from integer_spell.content.tables.grid import Grid, SheetRow
from integer_spell.content.tables.header import letters, match_header
from integer_spell.content.tables.numerals import DecimalMark, decimal_mark_of
from integer_spell.content.tables.problems import Problem, Severity, TableError, errors_in, quoted, suggestion
from integer_spell.content.tables.schema import Column, Schema, columns_of
from integer_spell.content.tables.sheets import Sheet
from integer_spell.content.tables.shielding import unshielded

MOST_PROBLEMS = 100
VALUE_COLUMNS = ("name", "value")
# What an empty cell and a wrong one are read as.
DEFAULT, FAILED = object(), object()


@dataclass
class Table:
    schema: Schema
    file: str
    # Each struct under the number of its row. A table of values has one struct, under its header's.
    rows: dict[int, Any] = field(default_factory=dict)
    problems: list[Problem] = field(default_factory=list)

    @property
    def ok(self) -> bool:
        return not errors_in(self.problems)

    @property
    def value(self) -> Any:
        """The table as `Content` holds it."""
        rows = tuple(self.rows.values())
        if self.schema.shape == "by_id":
            return {row.id: row for row in rows}
        return rows if self.schema.shape == "listed" else rows[0]

    def report(
        self, cause: str, row: int | None = None, column: str | None = None, severity: Severity = "error"
    ) -> None:
        self.problems.append(Problem(self.file, cause, row, column, severity))


def read_table(sheet: Sheet) -> Table:
    table, columns = Table(sheet.schema, sheet.file), columns_of(sheet.schema.row_type)
    is_values = sheet.schema.shape == "values"
    names = VALUE_COLUMNS if is_values else tuple(columns)
    required = names if is_values else [name for name in names if columns[name].required]
    if reading := begin_reading(sheet, table, names, required):
        if not reading.grid.body:
            table.report("the table has no rows", reading.grid.header.row)
        if is_values:
            reading.read_values()
        else:
            reading.read_rows()
    return table


def begin_reading(
    sheet: Sheet, table: Table, names: Collection[str], required: Collection[str]
) -> "Reading | None":
    """None, with the cause in the table's problems, unless the sheet has a sound header."""
    try:
        grid = sheet.grid(names)
    except TableError as error:
        table.problems += error.problems
        return None
    places, table.problems = match_header(table.file, grid, names, required)
    return Reading(table, grid, places) if table.ok else None


class Reading:
    """A grid whose header is understood, on its way into a table."""

    def __init__(self, table: Table, grid: Grid, places: dict[str, int]) -> None:
        self.table, self.grid, self.places = table, grid, places
        self.columns = columns_of(table.schema.row_type)
        self.mark = self._decimal_mark()

    def read_rows(self) -> None:
        first_rows: dict[str, int] = {}
        for row, cells in self.lines():
            values = {name: self.read(self.columns[name], text, row, name) for name, text in cells.items()}
            if FAILED in values.values():
                continue
            if "id" in values and first_rows.setdefault(values["id"], row) != row:
                self.table.report(f"{values['id']!r} is already in row {first_rows[values['id']]}", row, "id")
            else:
                self._build(values, row)

    def read_values(self) -> None:
        values = self.values()
        if missing := [
            name for name, column in self.columns.items() if column.required and name not in values
        ]:
            self.table.report(f"there is no row for {', '.join(missing)}", column="name")
        if self.table.ok:
            self._build(values, self.grid.header.row)

    def values(self) -> dict[str, Any]:
        values: dict[str, Any] = {}
        first_rows: dict[str, int] = {}
        for row, cells in self.lines():
            name = as_word(cells["name"])
            if name not in self.columns:
                self.table.report(f"unknown name {quoted(name)}{suggestion(name, self.columns)}", row, "name")
            elif first_rows.setdefault(name, row) != row:
                self.table.report(f"{name!r} is already in row {first_rows[name]}", row, "name")
            else:
                values[name] = self.read(
                    self.columns[name]._replace(required=True), cells["value"], row, "value"
                )
        return values

    def lines(self) -> Iterator[tuple[int, dict[str, str]]]:
        """The rows whose cells line up with the header, each as its text by column."""
        for line in filter(self._is_data, self.grid.titles):
            self.table.report("this row of data lies above the header", line.row)
        width = self.grid.width
        for line in self.grid.body:
            if len(errors_in(self.table.problems[-MOST_PROBLEMS:])) == MOST_PROBLEMS:
                self.table.report(f"stopped after {MOST_PROBLEMS} errors", line.row)
                return
            if self._lines_up(line, width):
                cells = line.cells + [""] * width
                yield line.row, {name: cells[place] for name, place in self.places.items()}

    def _is_data(self, title: SheetRow) -> bool:
        """A sort that took the header along leaves rows above it, which must not pass for a title."""
        filled = {name for name, place in self.places.items() if any(title.cells[place : place + 1])}
        if self.table.schema.shape == "values":
            return "name" in filled and as_word(title.cells[self.places["name"]]) in self.columns
        return all(
            name in filled for name in self.places if name in self.columns and self.columns[name].required
        )

    def _lines_up(self, line: SheetRow, width: int) -> bool:
        header = self.grid.header.cells
        advice = f"a cell with {self.grid.delimiter!r} in it needs quotation marks"
        for place, cell in enumerate(line.cells):
            if cell and (place >= len(header) or not header[place]):
                self.table.report(f"{quoted(cell)} has no header; {advice}", line.row, letters(place))
                return False
        count = f"this row has {len(line.cells)} cells and the header {len(header)}"
        if len(line.cells) > width:
            self.table.report(f"{count}; {advice}", line.row, letters(width))
        elif len(line.cells) <= max(self.places.values()):
            cause = f"{count}; the last are taken as empty"
            self.table.report(cause, line.row, letters(len(line.cells)), "warning")
        return len(line.cells) <= width

    def _decimal_mark(self) -> DecimalMark | None:
        numeric = [place for name, place in self.places.items() if not name.endswith(("_en", "_ja"))]
        return decimal_mark_of(
            {line.cells[at] for line in self.grid.body for at in numeric if at < len(line.cells)}
        )

    def read(self, column: Column, text: str, row: int, name: str) -> Any:
        try:
            if len(unshielded(text)) > LONGEST_CELL:
                raise ValueError(f"a cell has at most {LONGEST_CELL:,} characters, not {len(text):,}")
            if not text and column.required:
                raise ValueError("this cell must be filled in")
            return column.read(text, self.mark) if text else DEFAULT
        except ValueError as error:
            self.table.report(str(error), row, name)
            return FAILED

    def _build(self, values: dict[str, Any], row: int) -> None:
        given = {name: value for name, value in values.items() if value is not DEFAULT}
        try:
            self.table.rows[row] = self.table.schema.row_type(**given)
        except ValueError as error:
            self.table.report(str(error), row)
