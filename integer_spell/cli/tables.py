"""`tables`: check content tables, showing their rows as the game understood them, and export them."""

import os
from argparse import Namespace
from fractions import Fraction
from pathlib import Path
from typing import TYPE_CHECKING, Any

from integer_spell.cli.options import Commands, add_json, add_save_dir
from integer_spell.cli.output import InputProblem, print_json, printable
from integer_spell.cli.own_tables import content_in

if TYPE_CHECKING:
    from integer_spell.content.tables.problems import Problem
    from integer_spell.content.tables.reader import Table
    from integer_spell.content.tables.sheets import Sheet


def add_to(commands: Commands) -> None:
    actions = commands.add_parser("tables", help="content tables").add_subparsers(
        required=True, metavar="ACTION"
    )
    check = actions.add_parser("check", help="validate tables; a file's name says which table it is")
    check.add_argument(
        "files", nargs="*", type=Path, metavar="FILE", help="a table or a folder; by default, those in force"
    )
    add_json(check)
    add_save_dir(check, "with no FILE, check this save folder's own tables in place of the shipped ones")
    check.set_defaults(run=run)
    export = actions.add_parser("export", help="write the tables in force, to start from")
    export.add_argument("folder", type=Path, metavar="DIR", help="made if need be; no file in it is replaced")
    export.add_argument("--workbook", action="store_true", help="write tables.xlsx, with a sheet for each")
    add_save_dir(export)
    export.set_defaults(run=run_export)


def run_export(arguments: Namespace) -> int:
    from integer_spell.content.tables.export import as_sheets, write_csv, write_workbook
    from integer_spell.storage.folder_store import default_folder

    sheets = as_sheets(content_in(arguments.save_dir or default_folder()))
    names = ["tables.xlsx"] if arguments.workbook else [f"{name}.csv" for name in sheets]
    paths = [arguments.folder / name for name in names]
    if taken := next(filter(os.path.lexists, paths), None):
        raise InputProblem(f"{taken} is there already, so nothing was written; name another folder")
    arguments.folder.mkdir(parents=True, exist_ok=True)
    if arguments.workbook:
        write_workbook(paths[0], sheets)
    else:
        for path, rows in zip(paths, sheets.values(), strict=True):
            write_csv(path, rows)
    print(f"Wrote {len(sheets)} tables to {paths[0] if arguments.workbook else arguments.folder}")
    return 0


def run(arguments: Namespace) -> int:
    from integer_spell.content.library import admit, own_sheets_in, read_shipped
    from integer_spell.content.packs.installed import installed_in, packs_on
    from integer_spell.content.packs.manifest import pack_around
    from integer_spell.content.packs.stack import Stack
    from integer_spell.content.tables.reader import read_table
    from integer_spell.content.tables.sheets import sheets_of

    shipped = read_shipped()
    sheets, strays = sheets_of(arguments.files) if arguments.files else own_sheets_in(arguments.save_dir)
    if pack_folder := next(filter(None, map(pack_around, arguments.files)), None):
        tables, strays = _in_their_pack(sheets, pack_folder, arguments.save_dir)
    else:
        tables, below = [read_table(sheet) for sheet in sheets], Stack(shipped)
        if arguments.save_dir and all(table.ok for table in shipped.values()):
            below.take(packs_on(installed_in(arguments.save_dir)))
            strays += below.take_own(arguments.save_dir)
        admit(tables, below)
        if not arguments.files:
            replaced = {table.schema.name for table in tables}
            tables += [table for name, table in below.tables.items() if name not in replaced]
    reports = [_report(table.schema.name, table.file, _rows(table), table.problems) for table in tables]
    reports += [_report(_name_of(stray), stray.file, [], [stray]) for stray in strays]
    for report in reports:
        if arguments.json:
            print_json(report)
        else:
            print(_for_people(report))
    return 0 if all(report["ok"] for report in reports) else 1


def _in_their_pack(
    sheets: "list[Sheet]", pack_folder: Path, save_folder: Path | None
) -> "tuple[list[Table], list[Problem]]":
    """Each as the rows that it adds or changes. The problems are the rest of the pack's."""
    from integer_spell.content.tables.reader import Table
    from integer_spell.storage.workbench import Workbench

    bench, tables = Workbench(pack_folder, save_folder), []
    problems = bench.table_problems
    for sheet in sheets:
        file, merged = str(Path(sheet.file).absolute()), bench.tables[sheet.schema.name]
        rows = {number: row for number, row in merged.rows.items() if number > 0 and merged.file == file}
        tables.append(Table(sheet.schema, sheet.file, rows, [each for each in problems if each.file == file]))
    return tables, [each for each in problems if not any(each in table.problems for table in tables)]


def _name_of(stray: "Problem") -> str:
    """A file such as items.json keeps its ending, or it would pass for the table."""
    return Path(stray.file).stem if stray.severity == "error" else Path(stray.file).name


def _report(name: str, file: str, rows: list[Any], problems: "list[Problem]") -> dict[str, Any]:
    return {
        "table": name,
        "path": file,
        "ok": all(problem.severity != "error" for problem in problems),
        "rows": rows,
        "problems": [problem.as_json() for problem in problems],
    }


def _rows(table: "Table") -> list[dict[str, Any]]:
    from msgspec.structs import asdict

    rows = [{name: _plain(value) for name, value in asdict(row).items()} for row in table.rows.values()]
    if table.schema.shape == "values":
        return [{"name": name, "value": value} for row in rows for name, value in row.items()]
    return rows


def _plain(value: object) -> object:
    from integer_spell.arithmetic.conditions import Condition, format_requirement

    if isinstance(value, Fraction):
        return int(value) if value.denominator == 1 else float(value)
    if isinstance(value, tuple):
        return (
            format_requirement(value)
            if value and isinstance(value[0], Condition)
            else list(map(_plain, value))
        )
    return value


def _for_people(report: dict[str, Any]) -> str:
    verdict = f"ok, {len(report['rows'])} rows" if report["ok"] else "cannot be used"
    if report["ok"] and not report["rows"]:
        verdict = "not read"
    lines = [f"  {problem['severity']}: {problem['message']}" for problem in report["problems"]]
    return "\n".join(map(printable, [f"{report['table']}: {verdict}", *lines]))
