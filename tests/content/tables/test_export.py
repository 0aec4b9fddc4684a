import codecs
import csv
from fractions import Fraction

import pytest
from msgspec.structs import replace

from integer_spell.cli.main import main
from integer_spell.content.editions import CURRENT
from integer_spell.content.library import load_content, load_library
from integer_spell.content.tables.cell_text import as_cells, from_cells
from integer_spell.content.tables.export import as_sheets, write_csv, write_workbook
from integer_spell.content.tables.reader import read_table
from integer_spell.content.tables.schema import schemas
from integer_spell.content.tables.sheets import sheets_in
from integer_spell.content.tables.shielding import is_mistakable
from integer_spell.storage.in_force import InForce
from tests.support.sheets import first_rows, shipped_rows, with_cell, write_override

MISTAKABLE = ["-11 -69", "-4 heat", "=1+1", "+1", "@x", "＝A1", "1/2", "3-4", "3 14", "1:30", "Mar 3", "jan1"]
MISTAKABLE += ["1月2日", "007", "1E5", "50%", "(5)", "123456789012", "TRUE", '="x"', "<r>x</r>"]
SAFE = ["-9", "0.25", "[-11 -69]", "heat -4", "Jun", "15% more MP", "1_000_000_000_000", "'Tis", 'a, "b"\nc']


def test_what_a_spreadsheet_would_change_is_known():
    assert [text for text in MISTAKABLE + SAFE if is_mistakable(text)] == MISTAKABLE


def test_every_shipped_table_survives_a_spreadsheet():
    for name in schemas():
        assert (CURRENT.tables / f"{name}.csv").read_bytes().startswith(codecs.BOM_UTF8), name
        assert [cell for row in shipped_rows(name) for cell in row if is_mistakable(cell)] == [], name


@pytest.fixture(scope="module")
def awkward():
    """Content with a monster for each awkward text."""
    content = load_content()
    model = replace(
        content.monsters["ink_slime"], heat=Fraction(1, 3), spells=(-11, -69, -(10**17)), dot=10**6
    )
    texts = [quote + text for text in MISTAKABLE + SAFE for quote in ("", "'", "''")] + ["=" * 1000]
    rows = [replace(model, id=f"jan{number}", name_en=text) for number, text in enumerate(texts)]
    return replace(content, monsters={row.id: row for row in rows})


@pytest.mark.parametrize("kind", ["csv", "xlsx"])
def test_a_users_text_reads_back_the_same(tmp_path, awkward, kind):
    rows = as_sheets(awkward)["monsters"]
    if kind == "csv":
        write_csv(tmp_path / "monsters.csv", rows)
        with (tmp_path / "monsters.csv").open(encoding="utf-8-sig", newline="") as file:
            cells = [cell for row in csv.reader(file) for cell in row]
        assert not any(map(is_mistakable, cells))
    else:
        write_workbook(tmp_path / "game.xlsx", {"monsters": rows})
    (sheet,), _ = sheets_in(tmp_path)
    table = read_table(sheet)
    assert (table.problems, table.value) == ([], awkward.monsters)


def test_a_saved_runs_text_keeps_its_apostrophes(awkward):
    assert from_cells(as_cells(awkward)).monsters == awkward.monsters


@pytest.mark.parametrize("options", [[], ["--workbook"]])
def test_an_export_in_a_save_folder_gives_the_content_that_was_in_force(tmp_path, options):
    mine, copy = tmp_path / "mine", tmp_path / "copy"
    write_override(mine, "monsters", with_cell(first_rows("monsters"), "ink_slime", "name_en", "=Blot"))
    assert main(["tables", "export", str(copy / "tables"), "--save-dir", str(mine), *options]) == 0
    library = load_library(copy)
    assert (library.problems, set(library.overridden)) == ((), set(schemas()))
    assert library.content.monsters["ink_slime"].name_en == "=Blot"
    assert as_cells(library.content) == as_cells(load_content(mine))


def test_an_export_in_a_pack_carries_the_content_to_another_save_folder(tmp_path):
    mine, pack, friend = tmp_path / "mine", tmp_path / "pack", tmp_path / "friend"
    write_override(mine, "monsters", with_cell(first_rows("monsters"), "ink_slime", "name_en", "-1 Blot"))
    assert main(["tables", "export", str(pack / "tables"), "--save-dir", str(mine)]) == 0
    (pack / "pack.toml").write_text('id = "mine"\nname = "Mine"\nversion = "1"\n')
    assert main(["pack", "install", str(pack), "--save-dir", str(friend)]) == 0
    in_force = InForce(friend)
    assert (in_force.pack_problems, in_force.content) == ({"mine": []}, load_content(mine))


def test_an_export_replaces_no_file(tmp_path, capsys):
    (tmp_path / "wards.csv").write_text("mine")
    assert main(["tables", "export", str(tmp_path), "--save-dir", str(tmp_path / "save")]) == 1
    assert "wards.csv is there already" in capsys.readouterr().err
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [("wards.csv", "mine")]
