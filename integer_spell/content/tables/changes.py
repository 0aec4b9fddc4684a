"""Reads a pack's sheet, which gives only the rows and cells that it adds, changes or removes."""

from typing import Any, NamedTuple

from msgspec import structs

from integer_spell.content.tables.cells import cell_reader
from integer_spell.content.tables.reader import DEFAULT, FAILED, VALUE_COLUMNS, Reading, Table, begin_reading
from integer_spell.content.tables.schema import Column, Key, columns_of
from integer_spell.content.tables.sheets import Sheet

REMOVE = "remove"
# An empty cell leaves what is there, so this is how one is emptied.
NONE = "(none)"
_REMOVE_COLUMN = Column(cell_reader(bool, REMOVE), required=False)


class Change(NamedTuple):
    # By column, the key's included.
    cells: dict[str, Any]
    # The sheet's columns that are empty in this row.
    blank: tuple[str, ...] = ()
    removes: bool = False

    def key(self, columns: tuple[str, ...]) -> Key:
        return tuple(self.cells[column] for column in columns)


def read_changes(sheet: Sheet) -> Table:
    """The table's rows are changes. It may have none."""
    schema, table = sheet.schema, Table(sheet.schema, sheet.file)
    if schema.shape == "values":
        reading = begin_reading(sheet, table, VALUE_COLUMNS, VALUE_COLUMNS)
        if reading and (values := reading.values()):
            table.rows[reading.grid.header.row] = Change(values)
    elif reading := begin_reading(sheet, table, (*columns_of(schema.row_type), REMOVE), schema.key):
        _read_rows(reading, table)
    return table


def _read_rows(reading: Reading, table: Table) -> None:
    key, first_rows = table.schema.key, dict[Key, int]()
    defaults = {field.name: field.default for field in structs.fields(table.schema.row_type)}

    def read(name: str, text: str, row: int) -> Any:
        column = reading.columns.get(name, _REMOVE_COLUMN)
        if text.lower() != NONE:
            return reading.read(column._replace(required=name in key), text, row, name)
        return defaults.get(name, False) if reading.read(column, "", row, name) is DEFAULT else FAILED

    for row, texts in reading.lines():
        values = {name: read(name, text, row) for name, text in texts.items()}
        if FAILED in values.values():
            continue
        removes = values.pop(REMOVE, False) is True
        blank = tuple(name for name, value in values.items() if value is DEFAULT)
        change = Change({name: value for name, value in values.items() if name not in blank}, blank, removes)
        if (first := first_rows.setdefault(change.key(key), row)) == row:
            table.rows[row] = change
        else:
            table.report(f"{' '.join(map(repr, change.key(key)))} is already in row {first}", row, key[-1])
