"""Writes tables for a spreadsheet to open, so that it takes no cell for a formula or a date."""

import csv
import io
from decimal import Decimal
from fractions import Fraction
from itertools import zip_longest
from pathlib import Path

import xlsxwriter

from integer_spell.arithmetic.conditions import Condition
from integer_spell.content.editions import CURRENT
from integer_spell.content.tables.cell_text import as_cells, text_of
from integer_spell.content.tables.grid import read_grid
from integer_spell.content.tables.numerals import SHORTENED_FROM, unambiguous
from integer_spell.content.tables.schema import columns_of, schemas
from integer_spell.content.tables.shielding import is_mistakable, shielded
from integer_spell.rules.tables.content import Content

# A table's header, and then its rows.
Rows = list[list[str]]
_WIDEST_COLUMN = 40


def as_sheets(content: Content) -> dict[str, Rows]:
    """Every column, in the order of the shipped sheets."""
    sheets = {}
    for name, rows in as_cells(content, _spelt).items():
        columns = columns_of(schemas()[name].row_type)
        shipped = read_grid(CURRENT.tables / f"{name}.csv", {*columns, "name", "value"})
        header = shipped.header.cells
        if schemas()[name].shape == "values":
            # Only its note says what a value does.
            notes = {line.cells[0]: line.cells[-1] for line in shipped.body}
            rows = [{"name": key, "value": text, "note": notes.get(key, "")} for key, text in rows[0].items()]
        else:
            header += [column for column in columns if column not in header]
        sheets[name] = [header, *([row.get(column, "") for column in header] for row in rows)]
    return sheets


def _spelt(cell: object) -> str:
    """As a designer would write it, and so that it seldom needs an apostrophe."""
    if isinstance(cell, Fraction):
        decimal = f"{Decimal(cell.numerator) / cell.denominator:f}"
        return unambiguous(decimal) if Fraction(decimal) == cell else str(cell)
    if type(cell) is int and abs(cell) < SHORTENED_FROM:
        return str(cell)
    if isinstance(cell, tuple) and cell and not isinstance(cell[0], Condition):
        entries = " ".join(map(_spelt, cell))
        return f"[{entries}]" if is_mistakable(entries) else entries
    return text_of(cell)


def write_csv(path: Path, rows: Rows) -> None:
    """Excel reads UTF-8 only after a byte order mark. Raises OSError, as when the file exists."""
    with path.open("x", encoding="utf-8-sig", newline="") as file:
        csv.writer(file).writerows(map(shielded, row) for row in rows)


def write_workbook(path: Path, tables: dict[str, Rows]) -> None:
    """A sheet for each table, its first row the header. Raises OSError."""
    packed = io.BytesIO()
    with xlsxwriter.Workbook(packed, {"in_memory": True}) as book:
        text, heading = (
            book.add_format({"num_format": "@"}),
            book.add_format({"num_format": "@", "bold": True}),
        )
        for name, rows in tables.items():
            sheet = book.add_worksheet(name)
            sheet.freeze_panes(1, 1)
            # Whole columns are text, so that what is typed into them later stays as typed.
            for place, cells in enumerate(zip_longest(*rows, fillvalue="")):
                sheet.set_column(place, place, min(max(map(len, cells)) + 2, _WIDEST_COLUMN), text)
                for row, cell in enumerate(cells):
                    # A text cell needs no shield, unless the reader or the library would take it amiss.
                    kept = shielded(cell) if cell.startswith(("'", '="', "<r>")) else cell
                    if kept:
                        sheet.write_string(row, place, kept, text if row else heading)
    path.write_bytes(packed.getvalue())
