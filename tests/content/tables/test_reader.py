import csv
import random
import re
from fractions import Fraction

import pytest

from integer_spell.content.tables.grid import MOST_BYTES, MOST_ROWS
from integer_spell.content.tables.reader import MOST_PROBLEMS, read_table
from integer_spell.content.tables.schema import schemas
from integer_spell.content.tables.sheets import text_sheet
from tests.support.sheets import as_text, shipped_rows, with_cell

HEADER = "id,name_en,hp,ability,heat,spells\n"
WIDE = {code: code + 0xFEE0 for code in b"0123456789.-"}


@pytest.fixture
def read(tmp_path):
    def read(content, name="monsters"):
        path = tmp_path / f"{name}.csv"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return read_table(text_sheet(path, schemas()[name]))

    return read


def respelt(rows, spell, pattern=r"-?\d+\.\d+"):
    return [[spell(cell) if re.fullmatch(pattern, cell) else cell for cell in row] for row in rows]


SAVES = {
    "bom": lambda rows: as_text(rows).encode("utf-8-sig"),
    "utf-16 with tabs": lambda rows: as_text(rows, "\t").encode("utf-16"),
    "utf-16 with no mark": lambda rows: as_text(rows).encode("utf-16-be"),
    "old mac line ends": lambda rows: as_text(rows).replace("\r\n", "\r"),
    "all quoted": lambda rows: as_text(rows, quoting=csv.QUOTE_ALL),
    "semicolons": lambda rows: "sep=;\n" + as_text(respelt(rows, lambda cell: cell.replace(".", ",")), ";"),
    "quoted decimal commas": lambda rows: as_text(respelt(rows, lambda cell: cell.replace(".", ","))),
    "percentages": lambda rows: as_text(respelt(rows, lambda cell: f"{float(cell) * 100:.4f}%")),
    "full width": lambda rows: as_text(respelt(rows, lambda cell: cell.translate(WIDE), r"[-\d. ]+")),
    "header case": lambda rows: as_text(
        [[f" {cell.upper().replace('_', ' ')} " for cell in rows[0]], *rows[1:]]
    ),
    "column order": lambda rows: as_text([row[::-1] for row in rows]),
    "empty rows": lambda rows: as_text([line for row in rows for line in ([], [""] * len(row), row)]),
    "title": lambda rows: '"Draft 3, by hand; do not sort\n\n' + as_text(rows),
    "margins": lambda rows: as_text([["", *row, "", ""] for row in rows]),
    "kept as text": lambda rows: as_text(respelt(rows, lambda cell: f'="{cell}"')),
    "remarks": lambda rows: as_text([rows[0], ["# later"], *rows[1:], rows[0]]),
}


@pytest.mark.parametrize("save", SAVES)
def test_every_table_reads_the_same_however_it_was_saved(read, save):
    for name in schemas():
        rows = shipped_rows(name)
        table = read(SAVES[save](rows), name)
        assert table.problems == []
        assert table.value == read(as_text(rows), name).value


def test_cells_become_the_types_of_their_columns(read):
    text = 'ID,Name en,name_ja,hp,ability,heat,spells\nImp,"A, ""b""",小鬼の表,１２,3,-50%,"-9, Stun"\n'
    imp = read(text.encode("cp932")).value["imp"]
    assert (imp.name_en, imp.name_ja, imp.hp, imp.heat) == ('A, "b"', "小鬼の表", 12, Fraction(-1, 2))
    assert (imp.spells, imp.rank) == ((-9, "stun"), 1)


@pytest.mark.parametrize(
    ("row", "column", "cause"),
    [
        ("imp,Imp,many,3,0,", "hp", "not a number"),
        ("imp,Imp,,3,0,", "hp", "must be filled in"),
        ("imp,Imp,0,3,0,", "hp", "at least 1"),
        ("imp,Imp,5,3,50,", "heat", "write 50%"),
        ("imp,Imp,5,3,0,1.2E+17", "spells", "rounded"),
        ("imp,Imp,5,3,0,9223372036854775808", "spells", "out of range"),
        ('imp,Imp,5,3,0,"1,260"', "spells", "ambiguous"),
        ("imp,Imp,5,3,0,stun!", "spells", "not an id"),
        ("imp,Imp,5,3,0,5,7", "G", "no header"),
        ("imp,Imp,5,3,0,5,", "G", "quotation marks"),
        ("rat,Rat,5,3,0,", "id", "already in row 3"),
        ("../imp,Imp,5,3,0,", "id", "not an id"),
        ("imp,#REF!,5,3,0,", "name_en", "error value"),
        ("imp,????,5,3,0,", "name_en", "garbled"),
        ("imp,CafÃ©,5,3,0,", "name_en", "garbled"),
        ("imp,CafŽ,5,3,0,", "name_en", "garbled"),
        ("imp,It痴 mine,5,3,0,", "name_en", "garbled"),
        ("imp,Imp,5,3,0,#NAME?", "spells", "error value"),
        (f"imp,{'a' * 1001},5,3,0,", "name_en", "at most 1,000"),
        ('imp,"Imp,5,3,0,', None, "not closed"),
    ],
)
def test_a_wrong_cell_is_named_by_file_row_and_column(read, row, column, cause):
    table = read(f"Title\n{HEADER}rat,Rat,5,3,0,\n\n{row}\n")
    (problem,) = table.problems
    assert not table.ok
    assert (problem.row, problem.column) == (5, column)
    assert "monsters.csv, row 5" in str(problem)
    assert cause in problem.cause


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "empty"),
        ("just words\n", "no header"),
        (HEADER, "no rows"),
        ("id,name_en,hp\nrat,Rat,5\n", "column ability: this column is missing"),
        ("id,name_en,hp,ability,HP\nrat,Rat,5,3,6\n", "both column C and column E"),
        ("id,name_en,hp,ability,haet\nrat,Rat,5,3,1\n", "did you mean 'heat'"),
        (f"bat,Bat,5,3,0,\n{HEADER}rat,Rat,5,3,0,\n", "row 1: this row of data lies above the header"),
        (HEADER + "a,A,1,1,0,\n" * (MOST_ROWS + 1), "at most 5,000 rows"),
        (" " * (MOST_BYTES + 1), "larger than the limit"),
    ],
    ids=lambda value: value[:20],
)
def test_a_wrong_sheet_is_refused(read, text, cause):
    table = read(text)
    assert not table.ok
    assert cause in str(table.problems[0])


def test_an_unknown_column_and_a_short_row_are_read_with_a_warning(read):
    table = read("id,name_en,artist,note,hp,ability,heat\nrat,Rat,me,todo,5,3\n")
    assert table.ok
    assert [(problem.row, problem.column) for problem in table.problems] == [(1, "'artist'"), (2, "G")]


def test_reading_stops_after_too_many_errors(read):
    assert len(read(HEADER + "a,A,x,1,0,\n" * 1000).problems) == MOST_PROBLEMS + 1


def test_tuning_names_are_checked(read):
    table = read(as_text(with_cell(shipped_rows("tuning"), "slots", "name", "slotz")), "tuning")
    assert [problem.cause for problem in table.problems] == [
        "unknown name 'slotz'; did you mean 'slots'?",
        "there is no row for slots",
    ]


def test_a_row_types_own_check_is_reported_with_its_row(read):
    (problem,) = read("id,name_en,meats,states\nstew,Stew,beef pork,cooked\n", "recipes").problems
    assert problem.row == 2
    assert "states" in problem.cause


def test_a_mutated_file_gives_rows_or_problems_and_never_an_exception(read):
    dice, sound = random.Random(6), as_text(shipped_rows("monsters")[:4]).encode()
    refused = 0
    for _ in range(300):
        at = dice.randrange(len(sound))
        table = read(
            sound[:at] + bytes(dice.choices(b'",;\n\x00\x82-%9e', k=2)) + sound[at + dice.randrange(9) :]
        )
        assert table.rows or not table.ok
        refused += not table.ok
    assert refused > 150
