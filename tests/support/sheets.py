"""The shipped tables as rows of text, and ways to save them again."""

import csv
import io
import shutil

from integer_spell.content.assets import asset_path
from integer_spell.content.editions import CURRENT, FIRST, Edition


def shipped_rows(name):
    with asset_path(f"tables/{name}.csv").open(encoding="utf-8-sig", newline="") as file:
        return list(csv.reader(file))


def first_rows(name):
    with (FIRST.tables / f"{name}.csv").open(encoding="utf-8-sig", newline="") as file:
        return list(csv.reader(file))


def as_text(rows, delimiter=",", quoting=csv.QUOTE_MINIMAL):
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter, quoting=quoting).writerows(rows)
    return text.getvalue()


def with_cell(rows, key, column, text):
    """The rows with one cell changed, in the first row that starts with `key`."""
    rows = [list(row) for row in rows]
    next(row for row in rows if row[0] == key)[rows[0].index(column)] = text
    return rows


def write_override(save_folder, name, rows):
    path = save_folder / "tables" / f"{name}.csv"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(as_text(rows).encode())
    return path


def changed_edition(folder):
    """The shipped content as a later release might leave it: other numbers, a new row, and a floor fewer."""
    edition = Edition(shutil.copytree(CURRENT.tables, folder / "tables"), folder / "floors")
    shutil.copytree(CURRENT.floors, edition.floors, ignore=shutil.ignore_patterns("library_stacks.*"))
    shutil.copytree(CURRENT.floors.with_name("tilesets"), folder / "tilesets")
    monsters = with_cell(shipped_rows("monsters"), "ink_slime", "hp", "77")
    newcomer = with_cell(with_cell(monsters, "ink_slime", "hp", "5"), "ink_slime", "id", "newcomer")
    write_override(folder, "monsters", [*monsters, *(row for row in newcomer if row[0] == "newcomer")])
    moves = shipped_rows("moves")
    its_moves = [[f"new_{row[0]}", "newcomer", *row[2:]] for row in moves if row[1] == "ink_slime"]
    write_override(folder, "moves", [*moves, *its_moves])
    write_override(folder, "tuning", with_cell(shipped_rows("tuning"), "depth_score", "value", "123"))
    return edition
