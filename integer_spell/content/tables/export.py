"""Writes tables for a spreadsheet to open, so that it takes no cell for a formula or a date."""

import io
from itertools import zip_longest
from pathlib import Path

import xlsxwriter

_WIDEST_COLUMN = 40


def write_workbook(path: Path, tables: dict[str, list[list[str]]]) -> None:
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
                    if cell:
                        sheet.write_string(row, place, cell, text if row else heading)
    path.write_bytes(packed.getvalue())
