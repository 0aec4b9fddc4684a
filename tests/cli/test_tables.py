import json

import pytest

from integer_spell.cli.main import main
from integer_spell.content.tables.schema import schemas
from tests.support.sheets import shipped_rows, with_cell, write_override


def check(capsys, *paths):
    status = main(["tables", "check", "--json", *map(str, paths)])
    return status, {line["table"]: line for line in map(json.loads, capsys.readouterr().out.splitlines())}


def test_with_no_file_every_shipped_table_is_checked(capsys):
    status, lines = check(capsys)
    assert (status, list(lines)) == (0, list(schemas()))
    assert {"law": "standard", "effect": "stun", "condition": "prime"} in lines["laws"]["rows"]


def test_rows_are_shown_as_understood_and_one_bad_file_costs_no_other(capsys, tmp_path):
    good = write_override(
        tmp_path, "tuning", with_cell(shipped_rows("tuning"), "will", "value", "１２．５％")
    )
    bad = write_override(
        tmp_path, "armaments", with_cell(shipped_rows("armaments"), "felt_hat", "inscription", "1.2E+17")
    )
    status, lines = check(capsys, bad, good, tmp_path / "items.csv", tmp_path / "other.csv")
    assert status == 1
    assert [name for name, line in lines.items() if line["ok"]] == ["tuning"]
    assert {"name": "will", "value": 0.125} in lines["tuning"]["rows"]
    assert f"{bad}, row 2, column inscription" in lines["armaments"]["problems"][0]["message"]


def test_people_get_a_verdict_and_each_problem(capsys, tmp_path):
    path = write_override(
        tmp_path, "dungeons", with_cell(shipped_rows("dungeons"), "tower", "regions", "attic")
    )
    assert main(["tables", "check", str(path)]) == 1
    assert capsys.readouterr().out.splitlines() == [
        "dungeons: cannot be used",
        f"  error: {path}, row 2, column regions: regions has no region called 'attic'",
    ]


def test_a_folder_stands_for_its_tables_and_a_save_folder_for_those_in_force(capsys, tmp_path):
    path = write_override(tmp_path, "tuning", with_cell(shipped_rows("tuning"), "will", "value", "lots"))
    status, lines = check(capsys, path.parent)
    assert (status, list(lines)) == (1, ["tuning"])
    status, lines = check(capsys, "--save-dir", tmp_path)
    assert (status, set(lines)) == (1, set(schemas()))
    assert [line["path"] for line in lines.values() if not line["ok"]] == [str(path)]


@pytest.mark.parametrize(("depth", "status"), [("1", 1), ("2", 0)])
def test_an_encounter_is_held_to_the_budget_for_thought(capsys, tmp_path, depth, status):
    rows = with_cell(shipped_rows("encounters"), "two_blots", "members", "ink_slime bookworm")
    path = write_override(tmp_path, "encounters", with_cell(rows, "two_blots", "min_depth", depth))
    assert main(["tables", "check", str(path)]) == status
    assert ("a fight at depth 1 may have 1; see two_puzzles_depth" in capsys.readouterr().out) == bool(status)
