import pytest

from integer_spell.content.library import load_library
from integer_spell.content.tables.naming import table_named
from integer_spell.content.tables.problems import suggestion
from integer_spell.content.tables.sheets import sheets_in, sheets_of
from tests.support.sheets import first_rows, with_cell
from tests.support.workbooks import write_ods, write_xlsx

SOME = [["id", "name_en"], ["a", "A"]]


def found_in(folder):
    sheets, strays = sheets_in(folder)

    def place(each):
        return each.file.removeprefix(str(folder))[1:]

    return [(place(sheet), sheet.schema.name) for sheet in sheets], {place(stray): stray for stray in strays}


@pytest.mark.parametrize(
    "name",
    [
        "MONSTERS",
        "My game - monsters",
        "items - Monsters (2)",
        "monsters (1)",
        "monsters(1)",
        "monsters-2",
        "monsters 2",
        "monsters-Table 1",
        "monsters - Sheet1",
        "monsters.xlsx - シート1",
        "game-monsters",
        "My game(monsters)",
        "monsters(Sheet1)",
        "monsters-Grid view",
        "Copy of monsters",
        "monsters - Copy",
        "monsters のコピー",
        "monsters.csv",
    ],
)
def test_a_download_is_known_by_its_name(name):
    assert table_named(name).name == "monsters"


@pytest.mark.parametrize(
    "name", ["monster", "monsters_old", "monsters - backup", "sea monsters", "Sheet1", ""]
)
def test_another_name_is_no_tables(name):
    assert table_named(name) is None


@pytest.mark.parametrize(("name", "write"), [("monsters.xlsx", write_xlsx), ("My game.ods", write_ods)])
def test_a_workbook_in_the_save_folder_is_in_force(tmp_path, name, write):
    (tmp_path / "tables").mkdir()
    rows = with_cell(first_rows("monsters"), "ink_slime", "hp", 99)
    write(tmp_path / "tables" / name, {"Sheet1" if "monsters" in name else "Monsters": rows})
    library = load_library(tmp_path)
    assert (library.problems, library.content.monsters["ink_slime"].hp) == ((), 99)


def test_each_sheet_of_a_workbook_is_a_table_a_remark_or_a_warning(tmp_path):
    names = ["Read me", "lists", "Sheet1", "items", "#sums", "theorms"]
    sheets = dict.fromkeys(names, SOME) | {"Sheet2": []}
    write_xlsx(tmp_path / "wards.xlsx", sheets, lambda book: book.worksheets()[1].hide())
    found, strays = found_in(tmp_path)
    assert found == [("wards.xlsx, sheet Sheet1", "wards"), ("wards.xlsx, sheet items", "items")]
    assert [(place, stray.severity) for place, stray in strays.items()] == [
        ("wards.xlsx, sheet lists", "warning"),
        ("wards.xlsx, sheet theorms", "warning"),
    ]
    assert "did you mean 'theorems'" in strays["wards.xlsx, sheet theorms"].cause


def test_whatever_is_not_read_is_named_unless_it_is_plainly_not_for_the_game(tmp_path):
    for name in (
        "game.numbers",
        "items.json",
        "monstrs.csv",
        "README.txt",
        "#old.csv",
        "~$a.xlsx",
        "Thumbs.db",
    ):
        (tmp_path / name).touch()
    (tmp_path / "mine").mkdir()
    write_xlsx(tmp_path / "Book1.xlsx", {"Sheet1": SOME})
    found, strays = found_in(tmp_path)
    advice = {
        "Book1.xlsx": "name the file or its sheets",
        "game.numbers": "save it as .xlsx",
        "items.json": "only .csv",
        "mine": "move its tables",
        "monstrs.csv": "did you mean 'monsters'",
    }
    assert (found, set(strays)) == ([], set(advice))
    assert all(advice[name] in stray.cause for name, stray in strays.items())
    assert "holds no table" in sheets_of([tmp_path / "mine"])[1][0].cause


def test_an_older_kind_of_workbook_is_a_table_that_was_passed_over(tmp_path):
    (tmp_path / "tables").mkdir()
    (tmp_path / "tables/monsters.xls").touch()
    library = load_library(tmp_path)
    assert library.passed_over
    assert "save it as .xlsx" in library.problems[0].cause


def test_the_plainly_named_file_comes_before_its_copies(tmp_path):
    for name in ("A - items.csv", "items (1).csv", "items.tsv"):
        (tmp_path / name).touch()
    assert found_in(tmp_path)[0][0] == ("items.tsv", "items")


@pytest.mark.parametrize("slip", ["cave_baest_2718", "xave_beast_2718", "cave_beast_2718x"])
def test_a_slip_is_recognised_among_thousands_of_ids(slip):
    assert "'cave_beast_2718'" in suggestion(slip, (f"cave_beast_{number}" for number in range(4000)))
