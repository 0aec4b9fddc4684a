import datetime
import random
from fractions import Fraction

import pytest

from integer_spell.content.tables.reader import read_table
from integer_spell.content.tables.sheets import sheets_of
from integer_spell.content.tables.unpacking import MOST_ELEMENTS, MOST_UNPACKED
from tests.support.workbooks import ods_text, with_part, write_ods, write_xlsx

HEADER = ["id", "name_en", "hp", "ability", "heat", "spells"]
RAT = ["rat", "Rat", 5, 3, 0, ""]
FIRST_SHEET = "xl/worksheets/sheet1.xml"


def read(path):
    (sheet,), strays = sheets_of([path])
    assert strays == []
    return read_table(sheet)


def only_problem(path):
    (problem,) = read(path).problems
    return problem


@pytest.fixture(params=[("xlsx", write_xlsx), ("ods", write_ods)], ids=["xlsx", "ods"])
def write(request, tmp_path):
    ending, write = request.param
    return lambda rows: write(tmp_path / f"monsters.{ending}", {"Sheet1": rows})


@pytest.fixture
def xlsx(tmp_path):
    return write_xlsx(tmp_path / "monsters.xlsx", {"Sheet1": [HEADER, RAT]})


def test_numbers_are_read_as_the_spreadsheet_shows_them(write):
    rows = [["imp", "小鬼", 12.0, "1,200", 0.1 + 0.2, -9], ["rat", 1729, 5, 3, -0.125, 2**53 - 1]]
    table = read(write([["My monsters"], [], ["", *HEADER], *(["", *row] for row in rows)]))
    imp, rat = table.rows[4], table.rows[5]
    assert table.problems == []
    assert (imp.name_en, imp.hp, imp.ability, imp.heat, imp.spells) == (
        "小鬼",
        12,
        1200,
        Fraction(3, 10),
        (-9,),
    )
    assert (rat.name_en, rat.heat, rat.spells) == ("1729", Fraction(-1, 8), (2**53 - 1,))


def test_three_decimals_are_not_taken_for_thousands(write):
    assert "not a whole number" in only_problem(write([HEADER, ["rat", "Rat", 1.125, 3]])).cause


def test_an_integer_too_long_for_a_spreadsheet_is_refused_with_its_place(write):
    path = write([HEADER, ["rat", "Rat", 5, 3, 0, float(10**17 + 16)]])
    assert str(only_problem(path)).startswith(
        f"{path}, sheet Sheet1, row 2, column spells: '1e+17' has been rounded"
    )


def test_a_jotting_beside_the_table_is_a_warning(write):
    table = read(write([HEADER, [*RAT, "", "too weak?"]]))
    assert (table.ok, len(table.rows), len(table.problems)) == (True, 1, 1)


def test_truth_values_are_read(tmp_path):
    rows = [
        ["id", "name_en", "spice", "side", "time"],
        ["salt", "Salt", True, False],
        ["rice", "Rice", False, True, 2],
    ]
    table = read(write_xlsx(tmp_path / "game.xlsx", {"ingredients": rows}))
    assert [(row.spice, row.side) for row in table.rows.values()] == [(True, False), (False, True)]


@pytest.mark.parametrize("column", ["name_en", "heat", "spells"])
def test_a_cell_that_became_a_date_is_refused(tmp_path, column):
    row = dict(zip(HEADER, RAT, strict=True)) | {column: datetime.date(2024, 1, 2)}
    problem = only_problem(write_xlsx(tmp_path / "monsters.xlsx", {"Sheet1": [HEADER, row.values()]}))
    assert (problem.column, "date or time '2024-01-02'" in problem.cause) == (column, True)


def with_formula(tmp_path, result):
    def finish(book):
        book.worksheets()[0].write_formula("E2", "=1/A9", None, result)

    return write_xlsx(tmp_path / "monsters.xlsx", {"Sheet1": [HEADER, RAT]}, finish)


def test_a_formula_gives_its_result_and_one_with_none_is_refused(tmp_path):
    assert read(with_formula(tmp_path, 0.5)).rows[2].heat == Fraction(1, 2)
    assert "formula in row 2 has not been worked out" in only_problem(with_formula(tmp_path, "")).cause


def test_an_error_value_is_not_taken_for_an_empty_cell(tmp_path):
    cell = ods_text("#DIV/0!", 'office:string-value=""')
    ods = write_ods(tmp_path / "monsters.ods", {"Sheet1": [HEADER, [*RAT[:4], cell]]})
    for path in (with_formula(tmp_path, "#DIV/0!"), ods):
        assert "row 2, column heat: '#DIV/0!' is a spreadsheet's error value" in str(only_problem(path))


def test_a_cell_merged_over_rows_belongs_to_each(tmp_path):
    top = '<table:table-cell office:value-type="float" office:value="1" table:number-rows-spanned="2"/>'
    rows = [
        HEADER,
        [*RAT[:4], top],
        ["bat", "Bat", 1, 1, "<table:covered-table-cell/>"],
        ["cat", "Cat", 1, 1],
    ]
    ods = write_ods(tmp_path / "monsters.ods", {"Sheet1": rows})
    xlsx = write_xlsx(
        tmp_path / "monsters.xlsx",
        {"Sheet1": [HEADER, *(row[:4] for row in rows[1:])]},
        lambda book: book.worksheets()[0].merge_range("E2:E3", 1),
    )
    for path in (ods, xlsx):
        assert [row.heat for row in read(path).rows.values()] == [1, 1, 0]


@pytest.mark.parametrize(
    ("part", "old", "new", "cause"),
    [
        (FIRST_SHEET, b'r="E2"', b'r="CRX40000"', "a sheet reaches row 40,000"),
        (FIRST_SHEET, b"</sheetData>", lambda: b" " * MOST_UNPACKED, "bytes when unpacked"),
        (FIRST_SHEET, b"</sheetData>", lambda: b"<a/>" * MOST_ELEMENTS, "XML elements"),
        (FIRST_SHEET, b"<worksheet", b'<!DOCTYPE a [<!ENTITY b "c">]><worksheet', "damaged"),
        (FIRST_SHEET, b't="s"><v>0<', b't="s"><v>99<', "damaged"),
        ("xl/workbook.xml", b"</sheets>", b'<sheet name="a" r:id="rId1"/>' * 100 + b"</sheets>", "sheets"),
    ],
    ids=["sparse", "bomb", "elements", "entities", "no such text", "sheets"],
)
def test_a_workbook_past_a_limit_is_refused(xlsx, part, old, new, cause):
    with_part(xlsx, part, lambda xml: xml.replace(old, new() if callable(new) else new))
    assert cause in only_problem(xlsx).cause


def test_formatted_empty_cells_count_for_nothing(xlsx):
    empties = b'<row r="3">' + b'<c r="A3" s="0"/>' * MOST_ELEMENTS + b"</row></sheetData>"
    assert (
        read(with_part(xlsx, FIRST_SHEET, lambda xml: xml.replace(b"</sheetData>", empties))).problems == []
    )


def test_one_long_text_counts_for_each_cell_that_shows_it(tmp_path):
    path = write_xlsx(tmp_path / "monsters.xlsx", {"Sheet1": [HEADER, ["a" * 30_000] * 200]})
    assert "characters" in only_problem(path).cause


@pytest.mark.parametrize(
    ("attributes", "text", "cause"),
    [
        ('table:number-columns-repeated="999999999"', "a", "cells"),
        ('table:number-columns-repeated="1000"', " " * 5000, "characters"),
        ("", '<text:s text:c="999999999"/>', "characters"),
    ],
    ids=["cells", "text", "spaces"],
)
def test_the_repeats_of_an_ods_file_are_counted(tmp_path, attributes, text, cause):
    cell = ods_text(text, attributes)
    assert cause in only_problem(write_ods(tmp_path / "monsters.ods", {"Sheet1": [HEADER, [cell]]})).cause


def test_a_damaged_workbook_gives_rows_or_problems_and_never_an_exception(xlsx):
    dice, sound = random.Random(3), xlsx.read_bytes()
    refused = 0
    for _ in range(60):
        at = dice.randrange(len(sound))
        xlsx.write_bytes(sound[:at] + dice.randbytes(2) + sound[at + 2 :])
        table = read(xlsx)
        assert table.rows or not table.ok
        refused += not table.ok
    assert refused > 30
