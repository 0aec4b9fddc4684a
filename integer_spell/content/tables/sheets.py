"""Finds the sheets among files, and which table each of them is."""

from collections.abc import Callable, Collection, Iterable, Iterator
from functools import partial
from pathlib import Path
from typing import NamedTuple

from integer_spell.content.decoding import TextFileError, files_in
from integer_spell.content.tables.cells import as_word
from integer_spell.content.tables.grid import Grid, grid_of, read_grid
from integer_spell.content.tables.header import REMARKS
from integer_spell.content.tables.naming import table_named
from integer_spell.content.tables.problems import Problem, TableError, quoted, suggestion
from integer_spell.content.tables.schema import Schema, schemas

# Excel saves its tab-separated "Unicode text" as .txt.
_TEXT_ENDINGS = (".csv", ".tsv", ".txt")
_WORKBOOK_ENDINGS = (".xlsx", ".xlsm", ".ods")
_OTHER_SPREADSHEETS = (".xls", ".xlsb", ".xltx", ".fods", ".ots", ".numbers", ".gsheet", ".gnumeric")
_TO_IGNORE = "to have it ignored, start its name with #"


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
    return _parted(_in_folder(folder))


def sheets_of(paths: Iterable[Path]) -> tuple[list[Sheet], list[Problem]]:
    """The sheets of those files and folders. The problems are of whatever names no table."""
    return _parted(found for path in paths for found in _in_given(path))


def _parted(finds: Iterable[Sheet | Problem]) -> tuple[list[Sheet], list[Problem]]:
    found = list(finds)
    return [each for each in found if isinstance(each, Sheet)], [
        each for each in found if isinstance(each, Problem)
    ]


def _in_given(path: Path) -> Iterable[Sheet | Problem]:
    if not path.is_dir():
        return _in_file(path)
    return list(_in_folder(path)) or [Problem(str(path), "this folder holds no table")]


def _in_folder(folder: Path) -> Iterator[Sheet | Problem]:
    # Of two files for one table the first counts, so "monsters.csv" goes before "monsters (1).csv".
    def is_not_plain(path: Path) -> bool:
        return path.stem.lower() not in schemas() or path.suffix.lower() not in _TEXT_ENDINGS

    for path in sorted(files_in(folder), key=is_not_plain):
        if REMARKS.fullmatch(as_word(path.stem)):
            continue
        if path.suffix.lower() in (*_TEXT_ENDINGS, *_WORKBOOK_ENDINGS, *_OTHER_SPREADSHEETS):
            yield from _in_file(path)
        elif path.is_dir():
            cause = f"a folder here is not read; move its tables up beside it, or, {_TO_IGNORE}"
            yield Problem(str(path), cause, severity="warning")
        else:
            cause = f"only .csv, .tsv, .txt, .xlsx and .ods files are read; {_TO_IGNORE}"
            yield Problem(str(path), cause, severity="warning")


def _in_file(path: Path) -> Iterable[Sheet | Problem]:
    schema = table_named(path.stem)
    if path.suffix.lower() in _WORKBOOK_ENDINGS:
        return _in_workbook(path, schema)
    if path.suffix.lower() in _OTHER_SPREADSHEETS:
        return [_unreadable(path, schema, f"{path.suffix} files are not read; save it as .xlsx, .ods or CSV")]
    if schema:
        return [text_sheet(path, schema)]
    cause = f"no table is called {quoted(path.stem)}; the tables are {', '.join(schemas())}"
    return [Problem(str(path), cause + suggestion(path.stem.lower(), schemas()))]


def _in_workbook(path: Path, of_file: Schema | None) -> list[Sheet | Problem]:
    """A sheet is the table that it is named for. The file's name counts for the first that names none."""
    # Most launches meet no workbook, and need not load the library.
    from integer_spell.content.tables.workbook import read_workbook

    try:
        tabs = [tab for tab in read_workbook(path) if not REMARKS.fullmatch(as_word(tab.name))]
    except TextFileError as error:
        return [_unreadable(path, of_file, str(error))]
    named = {tab.name: table_named(tab.name) for tab in tabs}
    unnamed = [tab for tab in tabs if not named[tab.name] and not tab.is_hidden]
    if of_file and unnamed and of_file not in named.values():
        named[unnamed[0].name] = of_file
    if not any(named.values()):
        cause = f"name the file or its sheets for their tables, which are {', '.join(schemas())}"
        return [_unreadable(path, of_file, cause if tabs else "the workbook is empty")]
    found: list[Sheet | Problem] = []
    for tab in tabs:
        place = f"{path}, sheet {tab.name}"
        if schema := named[tab.name]:
            found.append(Sheet(schema, place, partial(grid_of, place, tab.rows)))
        else:
            cause = f"this sheet names no table and is not read; {_TO_IGNORE}"
            found.append(Problem(place, cause + suggestion(tab.name.lower(), schemas()), severity="warning"))
    return found


def _unreadable(path: Path, schema: Schema | None, cause: str) -> Sheet | Problem:
    """A file that is named for a table stands for that table, so that it is known to be passed over."""
    problem = Problem(str(path), cause)

    def refuse(_: Collection[str]) -> Grid:
        raise TableError(problem)

    return Sheet(schema, str(path), refuse) if schema else problem
