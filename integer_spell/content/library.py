"""Loads the shipped tables, and over them the player's own, into the `Content` that the rules play by."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

from integer_spell.content.editions import CURRENT, FIRST, Edition
from integer_spell.content.tables.checks import check_across
from integer_spell.content.tables.overlay import laid_over, without_orphans
from integer_spell.content.tables.problems import Problem, TableError, errors_in
from integer_spell.content.tables.reader import Table, read_table
from integer_spell.content.tables.schema import assemble, schemas
from integer_spell.content.tables.sheets import Sheet, sheets_in, text_sheet
from integer_spell.rules.tables.content import Content


class Library(NamedTuple):
    content: Content
    # What is wrong in the player's tables. One with an error was passed over for the shipped one.
    problems: tuple[Problem, ...] = ()
    # The tables in force that are the player's own.
    overridden: tuple[str, ...] = ()
    # Whether any that names a table could not be used.
    passed_over: bool = False


def load_content(user_folder: Path | None = None, edition: Edition = CURRENT) -> Content:
    return load_library(user_folder, edition).content


def load_library(user_folder: Path | None = None, edition: Edition = CURRENT) -> Library:
    """`user_folder` is the save folder. Raises TableError only if the shipped tables are broken."""
    sheets, strays = own_sheets_in(user_folder)
    overrides = [read_table(sheet) for sheet in sheets]
    if not overrides:
        return Library(_shipped_content(edition), tuple(strays))
    shipped = _shipped_tables(edition)
    usable = admit(overrides, shipped)
    problems = (*strays, *(problem for table in overrides for problem in table.problems))
    return Library(
        _assemble(without_orphans(shipped | usable, usable)),
        problems,
        tuple(usable),
        len(usable) < len(overrides),
    )


def own_sheets_in(user_folder: Path | None) -> tuple[list[Sheet], list[Problem]]:
    return sheets_in(user_folder / "tables") if user_folder else ([], [])


def read_shipped(edition: Edition = CURRENT) -> dict[str, Table]:
    """The shipped tables, each with its problems, those between tables included."""
    sheets = {name: text_sheet(edition.tables / f"{name}.csv", schema) for name, schema in schemas().items()}
    tables = {
        name: Table(sheet.schema, sheet.file) if name in edition.lacks else read_table(sheet)
        for name, sheet in sheets.items()
    }
    for clash in check_across({name: table for name, table in tables.items() if table.ok}):
        tables[clash.table].problems.append(clash.problem)
    return tables


def admit(overrides: list[Table], shipped: dict[str, Table]) -> dict[str, Table]:
    """The overrides that work with the rest, laid over the shipped ones. The others get their problems."""
    usable: dict[str, Table] = {}
    for table in overrides:
        if table.ok and (first := usable.setdefault(table.schema.name, table)) is not table:
            table.report(f"the table {table.schema.name} is already given by {first.file}")
    sound = {name: table for name, table in shipped.items() if table.ok}
    usable = {
        name: laid_over(table, _shipped_tables(FIRST)[name], shipped[name]) for name, table in usable.items()
    }
    while True:
        for clash in check_across(without_orphans(sound | usable, usable)):
            if clash.table in usable:
                usable[clash.table].problems.append(clash.problem)
            elif clash.other in usable:
                usable[clash.other].report(f"it does not fit {clash.problem}")
        if all(table.ok for table in usable.values()):
            return usable
        # Dropping one override can break another that relied on it.
        usable = {name: table for name, table in usable.items() if table.ok}


@cache
def _shipped_tables(edition: Edition) -> dict[str, Table]:
    tables = read_shipped(edition)
    if errors := errors_in(problem for table in tables.values() for problem in table.problems):
        raise TableError(*errors)
    return tables


@cache
def _shipped_content(edition: Edition) -> Content:
    return _assemble(_shipped_tables(edition))


def _assemble(tables: dict[str, Table]) -> Content:
    return assemble(Content, {name: table.value for name, table in tables.items()})
