"""A whole set of tables as the text of its cells, which a later release can read as it would a sheet."""

from collections.abc import Callable

from msgspec import Struct, structs

from integer_spell.arithmetic.conditions import Condition, format_requirement
from integer_spell.content.tables.reader import Table
from integer_spell.content.tables.schema import Column, assemble, columns_of, schemas
from integer_spell.content.tables.shielding import shielded
from integer_spell.rules.tables.content import Content

# For each table, its rows. A row leaves out its empty cells.
TableCells = dict[str, list[dict[str, str]]]


def text_of(cell: object) -> str:
    if cell is None:
        return ""
    if isinstance(cell, bool):
        return "yes" if cell else "no"
    if isinstance(cell, int):
        # The reader takes a long run of plain digits for one that a spreadsheet has rounded.
        return f"{cell:_}"
    if isinstance(cell, tuple):
        return (
            format_requirement(cell)
            if cell and isinstance(cell[0], Condition)
            else " ".join(map(text_of, cell))
        )
    return str(cell)


def as_cells(group: Struct, spell: Callable[[object], str] = text_of) -> TableCells:
    tables: TableCells = {}
    for name, value in structs.asdict(group).items():
        if name not in schemas():
            tables |= as_cells(value, spell)
            continue
        rows = [value] if isinstance(value, Struct) else value.values() if isinstance(value, dict) else value
        tables[name] = [
            {column: text for column, cell in structs.asdict(row).items() if (text := spell(cell))}
            for row in rows
        ]
    return tables


def from_cells(tables: TableCells) -> Content:
    """Raises ValueError. A table or column that came after the set was made is empty, or has its default."""
    values = {}
    for name, schema in schemas().items():
        columns = columns_of(schema.row_type)
        try:
            rows = [
                schema.row_type(**{column: _value_of(columns[column], text) for column, text in row.items()})
                for row in tables.get(name, ())
            ]
            values[name] = Table(schema, name, dict(enumerate(rows))).value
        except (LookupError, TypeError, ValueError) as error:
            raise ValueError(f"its table {name} cannot be read: {error}") from error
    return assemble(Content, values)


def _value_of(column: Column, text: str) -> object:
    """An apostrophe here is the text's own, where in a sheet it might be a shield."""
    return column.read(shielded(text) if text.startswith("'") else text, None)
