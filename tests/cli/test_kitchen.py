import json

import pytest

from integer_spell.cli.main import main


def check(capsys, *options):
    assert main(["kitchen", "check", *options]) == 0
    return capsys.readouterr().out.splitlines()


def test_hints_solve_every_puzzle_and_random_moves_hardly_any(capsys):
    lines = [json.loads(line) for line in check(capsys, "--json", "--puzzles", "40", "--seed", "1")]
    assert len(lines) == 40
    assert all(line["solved_by_hints"] is True for line in lines)
    assert sum(line["solved_at_random"] for line in lines) < 3
    assert {name for line in lines for name in line["used_by_hints"]} == {"resting", "sharing", "side", "key"}


def test_a_seed_gives_the_same_report_each_time(capsys):
    first, again, other = (check(capsys, "--puzzles", "3", "--seed", seed) for seed in ("7", "7", "8"))
    assert first == again != other
    assert first[-1].startswith("Of 3 puzzles, hints solved 3")


def test_a_count_of_zero_is_wrong_usage(capsys):
    with pytest.raises(SystemExit) as stop:
        main(["kitchen", "check", "--puzzles", "0", "--seed", "1"])
    assert stop.value.code == 2
    assert "--puzzles" in capsys.readouterr().err
