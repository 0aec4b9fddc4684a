"""Loads the shipped tables, then packs, then the player's own, into the `Content` that the rules play by."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from integer_spell.content.editions import CURRENT, FIRST, Edition
from integer_spell.content.packs.manifest import Pack
from integer_spell.content.packs.stack import Stack
from integer_spell.content.tables.checks import check_across
from integer_spell.content.tables.file_checks import Added
from integer_spell.content.tables.overlay import added_to, is_all_new, laid_over, without_orphans
from integer_spell.content.tables.problems import Problem, TableError, errors_in
from integer_spell.content.tables.reader import Table, read_table
from integer_spell.content.tables.schema import assemble, schemas
from integer_spell.content.tables.sheets import Sheet, sheets_in, text_sheet
from integer_spell.rules.tables.content import Content


class Library(NamedTuple):
    content: Content
    stack: Stack
    # What is wrong in the player's tables. One with an error was passed over for the shipped one.
    problems: tuple[Problem, ...]
    # The tables in force that are the player's own.
    overridden: tuple[str, ...]
    # Whether any that names a table could not be used.
    passed_over: bool
    picture_problems: tuple[Problem, ...]
    # Those of `problems` that are of whole files, which name no table.
    strays: tuple[Problem, ...]


def load_content(user_folder: Path | None = None, edition: Edition = CURRENT) -> Content:
    return load_library(user_folder, edition).content


def load_library(
    user_folder: Path | None = None,
    edition: Edition = CURRENT,
    packs: Sequence[Pack] = (),
    *,
    is_draft: bool = False,
) -> Library:
    """`user_folder` is the save folder. Raises TableError only if a shipped table cannot be read."""
    stack = Stack(_shipped_tables(edition), is_draft)
    stack.take(packs)
    of_pictures = tuple(stack.take_own(user_folder) if user_folder and edition is not FIRST else ())
    sheets, strays = own_sheets_in(user_folder)
    overrides = [read_table(sheet) for sheet in sheets]
    usable = admit(overrides, stack, edition) if overrides else {}
    if overrides or stack.packs:
        content = _assemble(without_orphans(stack.tables | usable, usable))
    else:
        content = _shipped_content(edition)
    return Library(
        content,
        stack,
        problems=(*strays, *(problem for table in overrides for problem in table.problems)),
        overridden=tuple(usable),
        passed_over=len(usable) < len(overrides),
        picture_problems=of_pictures,
        strays=tuple(strays),
    )


def own_sheets_in(user_folder: Path | None) -> tuple[list[Sheet], list[Problem]]:
    return sheets_in(user_folder / "tables") if user_folder else ([], [])


def read_shipped(edition: Edition = CURRENT) -> dict[str, Table]:
    """The shipped tables, each with its problems, those between tables included."""
    tables = _read_each(edition)
    for clash in check_across({name: table for name, table in tables.items() if table.ok}, Added()):
        tables[clash.table].problems.append(clash.problem)
    return tables


def check_shipped() -> None:
    """Raises TableError if the shipped tables do not fit each other. A launch does not wait for this."""
    if errors := errors_in(clash.problem for clash in check_across(_shipped_tables(CURRENT), Added())):
        raise TableError(*errors)


def _read_each(edition: Edition) -> dict[str, Table]:
    sheets = {name: text_sheet(edition.tables / f"{name}.csv", schema) for name, schema in schemas().items()}
    return {
        name: Table(sheet.schema, sheet.file) if name in edition.lacks else read_table(sheet)
        for name, sheet in sheets.items()
    }


def admit(overrides: list[Table], below: Stack, edition: Edition = CURRENT) -> dict[str, Table]:
    """The overrides that work with the rest, laid over the tables below. The others get their problems."""
    own: dict[str, Table] = {}
    for table in overrides:
        if table.ok and (first := own.setdefault(table.schema.name, table)) is not table:
            table.report(f"the table {table.schema.name} is already given by {first.file}")
    given = {table.schema.name for table in overrides}
    firsts = _shipped_tables(FIRST) if own else {}
    of_reading = {name: len(table.problems) for name, table in own.items()}
    laid = {name: laid_over(table, firsts[name], below.tables[name]) for name, table in own.items()}
    usable = _those_that_fit(laid, below, given)
    all_new = {name for name, table in own.items() if is_all_new(table, firsts[name])}
    # Sheets of nothing but new rows replace the shipped ones, as in the first edition, unless the game
    # cannot do without those or they plainly describe one more dungeon.
    if edition is not FIRST and (all_new - usable.keys() or {"dungeons", "regions"} <= all_new):
        for name, table in own.items():
            del table.problems[of_reading[name] :]
        usable = _those_that_fit(
            laid | {name: added_to(own[name], below.tables[name]) for name in all_new}, below, given
        )
    below.note_own_rows(own.values())
    return usable


def _those_that_fit(usable: dict[str, Table], below: Stack, given: set[str]) -> dict[str, Table]:
    sound = {name: table for name, table in below.tables.items() if table.ok}
    while True:
        unusable = given - usable.keys()
        for clash in check_across(without_orphans(sound | usable, usable), below.added()):
            if clash.table in usable:
                problems = usable[clash.table].problems
                problem = clash.problem
                if clash.other in unusable:
                    problem = replace(
                        problem, cause=f"{problem.cause}, while your {clash.other} cannot be used"
                    )
                problems += [] if problem in problems else [problem]
            elif clash.other in usable and clash.problem.severity == "error":
                usable[clash.other].report(f"it does not fit {clash.problem}")
        if all(table.ok for table in usable.values()):
            return usable
        # Dropping one override can break another that relied on it.
        usable = {name: table for name, table in usable.items() if table.ok}


@cache
def _shipped_tables(edition: Edition) -> dict[str, Table]:
    tables = _read_each(edition)
    if errors := errors_in(problem for table in tables.values() for problem in table.problems):
        raise TableError(*errors)
    return tables


@cache
def _shipped_content(edition: Edition) -> Content:
    return _assemble(_shipped_tables(edition))


def _assemble(tables: dict[str, Table]) -> Content:
    return assemble(Content, {name: table.value for name, table in tables.items()})
