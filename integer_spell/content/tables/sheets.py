"""Finds the sheets among files, and which table each of them is."""

from collections.abc import Callable, Collection, Iterable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from integer_spell.content.decoding import files_in
from integer_spell.content.tables.grid import Grid, read_grid
from integer_spell.content.tables.problems import Problem, quoted, suggestion
from integer_spell.content.tables.schema import Schema, schemas

# Excel saves its tab-separated "Unicode text" as .txt.
_TEXT_ENDINGS = (".csv", ".tsv", ".txt")


class Sheet(NamedTuple):
    schema: Schema
    # Its place, for messages: a file, or a sheet of a workbook.
    file: str
    # Given the names of the table's columns, finds the header and the rows. Raises TableError.
    grid: Callable[[Collection[str]], Grid]


def text_sheet(path: Path, schema: Schema) -> Sheet:
    return Sheet(schema, str(path), partial(read_grid, path))


def sheets_in(folder: Path) -> tuple[list[Sheet], list[Problem]]:
    """The sheets of a `tables` folder, which need not exist. The problems are of whatever names no table."""
    return sheets_of(files_in(folder, _TEXT_ENDINGS))


def sheets_of(paths: Iterable[Path]) -> tuple[list[Sheet], list[Problem]]:
    """The sheets of those files and folders. The problems are of whatever names no table."""
    sheets, strays = [], []
    for path in (path for given in paths for path in files_in(given, _TEXT_ENDINGS) or [given]):
        if schema := schemas().get(path.stem.lower()):
            sheets.append(text_sheet(path, schema))
        else:
            cause = f"no table is called {quoted(path.stem)}; the tables are {', '.join(schemas())}"
            strays.append(Problem(str(path), cause + suggestion(path.stem, schemas())))
    return sheets, strays
