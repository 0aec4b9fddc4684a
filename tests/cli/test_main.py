"""What holds for every command."""

import errno
import sys
from pathlib import Path

import pytest

from integer_spell.cli.main import main
from tests.support.floors import write_map
from tests.support.sheets import shipped_rows, with_cell, write_override

IMPOSSIBLE = "x|" * 150  # Too long for Linux and macOS, and Windows allows no "|".


@pytest.mark.parametrize(
    "command",
    [
        "--save-dir {}",
        "records list --save-dir {}",
        "simulate --policy guard --runs 1 --seed 1 --save-dir {}",
        "floor render floor.tmj {}",
    ],
)
def test_a_path_that_cannot_be_looked_at_is_named(command, capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write_map(Path("floor.tmj"))
    assert main(command.format(IMPOSSIBLE).split()) == 1
    assert IMPOSSIBLE in capsys.readouterr().err


def test_output_that_cannot_be_written_is_one_line(capsys, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(sys.stdout, "write", full)
    assert main(["explain", "3"]) == 1
    assert capsys.readouterr().err == "integer-spell: No space left on device\n"


def test_closed_input_is_one_line(capsys, monkeypatch):
    monkeypatch.setattr(sys, "stdin", None)
    assert main(["explain", "-"]) == 1
    assert "standard input" in capsys.readouterr().err


@pytest.mark.parametrize("command", ["explain 3", "kitchen check --puzzles 1 --seed 1", "floor play no.tmx"])
def test_a_table_that_is_passed_over_is_named(command, capsys, tmp_path):
    path = write_override(tmp_path, "tuning", with_cell(shipped_rows("tuning"), "will", "value", "lots"))
    main([*command.split(), "--save-dir", str(tmp_path)])
    told = capsys.readouterr().err
    assert "passed over" in told and str(path) in told and "row 3, column value" in told
