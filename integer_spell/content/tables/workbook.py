"""Reads the sheets of an .xlsx or .ods file as rows of text, such as a CSV file would hold."""

import re
from pathlib import Path
from typing import NamedTuple

from python_calamine import CalamineWorkbook, SheetVisibleEnum

from integer_spell.content.decoding import TextFileError, read_bytes
from integer_spell.content.tables.cells import DATE_MARK
from integer_spell.content.tables.grid import MOST_BYTES
from integer_spell.content.tables.numerals import unambiguous
from integer_spell.content.tables.unpacking import (
    DAMAGED,
    MOST_CELLS,
    MOST_CHARACTERS,
    Merged,
    check_limit,
    repacked,
)

MOST_SHEETS = 100
# Above this a spreadsheet's number no longer holds every integer.
_LARGEST_EXACT = 2**53


class Tab(NamedTuple):
    """A sheet of a workbook, from its cell A1."""

    name: str
    is_hidden: bool
    rows: list[list[str]]


def read_workbook(path: Path) -> list[Tab]:
    """The sheets that have anything on them. Raises TextFileError."""
    packed, merges = repacked(read_bytes(path, MOST_BYTES))
    tabs, cells, characters = [], 0, 0
    try:
        book = CalamineWorkbook.from_filelike(packed)
        check_limit(len(book.sheet_names), MOST_SHEETS, "sheets")
        for about in book.sheets_metadata:
            sheet = book.get_sheet_by_name(about.name)
            # Counted again, since several sheets may name one part of the file.
            cells += (sheet.end[0] + 1) * (sheet.end[1] + 1) if sheet.end else 0
            check_limit(cells, MOST_CELLS, "cells")
            rows = [list(map(_text_of, row)) for row in sheet.to_python(skip_empty_area=False)]
            characters += sum(len(cell) for row in rows for cell in row)
            check_limit(characters, MOST_CHARACTERS, "characters")
            if any(map(any, rows)):
                _fill_down(rows, sheet.merged_cell_ranges or merges[about.name])
                tabs.append(Tab(about.name, about.visible != SheetVisibleEnum.Visible, rows))
    except (TextFileError, KeyboardInterrupt):
        raise
    except BaseException as error:  # A panic of the library's is no Exception, and has no name to import.
        raise TextFileError(DAMAGED) from error
    return tabs


def _text_of(cell: object) -> str:
    if isinstance(cell, str):
        return re.sub(r"\r\n?", "\n", cell) if "\r" in cell else cell
    if isinstance(cell, bool):
        return "yes" if cell else "no"
    if not isinstance(cell, int | float):
        return f"{DATE_MARK}{cell}"
    if abs(cell) < _LARGEST_EXACT and cell == int(cell):
        return str(int(cell))
    # As a spreadsheet shows it, so that 0.1 + 0.2 is 0.3.
    return unambiguous(f"{cell:.15g}")


def _fill_down(rows: list[list[str]], merges: list[Merged]) -> None:
    """A cell that is merged over several rows belongs to each."""
    for (top, column), (bottom, _) in merges:
        for row in range(top + 1, min(bottom + 1, len(rows))):
            if column >= len(rows[top]) or rows[row][column] or not rows[top][column]:
                break
            rows[row][column] = rows[top][column]
