import json
import time

import pytest

from integer_spell.cli import simulate as command
from integer_spell.cli.main import main
from integer_spell.storage.disk import Disk
from tests.support.sheets import shipped_rows, with_cell, write_override

KEYS = [
    "seed",
    "policy",
    "outcome",
    "depth",
    "score",
    "battles",
    "commands",
    "successions",
    "inherited_floors",
]


def simulate(capsys, *arguments):
    assert main(["simulate", "--json", *map(str, arguments)]) == 0
    return [json.loads(line) for line in capsys.readouterr().out.splitlines()]


def test_the_same_arguments_give_the_same_lines(capsys):
    arguments = ("--policy", "struggle", "--runs", 3, "--seed", 7)
    lines = simulate(capsys, *arguments)
    assert [list(line) for line in lines] == [KEYS] * 3
    assert [line["seed"] for line in lines] == [7, 8, 9]
    assert simulate(capsys, *arguments) == lines


def test_a_run_stops_alive_at_the_greatest_depth(capsys):
    (line,) = simulate(capsys, "--policy", "skilled", "--runs", 1, "--seed", 1, "--max-depth", 3)
    assert (line["outcome"], line["depth"]) == ("alive", 3)


def test_later_generations_inherit_the_floors_of_the_dead(capsys, tmp_path):
    fallen = simulate(capsys, "--policy", "guard", "--runs", 2, "--seed", 1, "--save-dir", tmp_path)
    (heir,) = simulate(
        capsys, "--policy", "skilled", "--runs", 1, "--seed", 9, "--max-depth", 8, "--save-dir", tmp_path
    )
    assert heir["inherited_floors"] == sorted({line["depth"] for line in fallen})


@pytest.mark.parametrize(("option", "value"), [("--policy", "clever"), ("--dungeon", "attic")])
def test_an_unknown_name_is_named(capsys, option, value):
    assert main(["simulate", "--policy", "guard", "--runs", "1", "--seed", "1", option, value]) == 1
    assert value in capsys.readouterr().err


def test_a_run_is_on_a_slow_disk_before_its_line_is_printed(capsys, tmp_path, monkeypatch):
    write, saved = Disk.write, []
    monkeypatch.setattr(Disk, "write", lambda *arguments: time.sleep(0.05) or write(*arguments))
    monkeypatch.setattr(
        command, "print_json", lambda _: saved.append(len([*tmp_path.glob("chronicle/*.json")]))
    )
    simulate(capsys, "--policy", "guard", "--runs", 2, "--seed", 1, "--max-depth", 1, "--save-dir", tmp_path)
    assert saved == [1, 2]


def test_progress_reaches_a_log(capsys, monkeypatch):
    monkeypatch.setattr(command, "SECONDS_BETWEEN_LOGGED_COUNTS", 0)
    main(["simulate", "--json", "--policy", "guard", "--runs", "2", "--seed", "1", "--max-depth", "1"])
    assert capsys.readouterr().err == "1/2 runs\n2/2 runs\n"


def test_a_table_that_gives_monsters_no_will_can_be_played(capsys, tmp_path):
    write_override(tmp_path, "tuning", with_cell(shipped_rows("tuning"), "will", "value", "0"))
    (line,) = simulate(
        capsys, "--policy", "skilled", "--runs", 1, "--seed", 1, "--max-depth", 2, "--save-dir", tmp_path
    )
    assert line["battles"]


@pytest.mark.parametrize("saved", [False, True])
def test_detail_adds_one_key_with_each_floor_fight_and_cast(capsys, tmp_path, saved):
    arguments = ["--policy", "routine", "--runs", 1, "--seed", 1, "--max-depth", 3, "--detail"]
    (line,) = simulate(capsys, *arguments, *["--save-dir", tmp_path] * saved)
    detail = line["detail"]
    assert list(line) == [*KEYS, "detail"]
    assert list(detail) == [
        "won",
        "theorems",
        "floors",
        "fights",
        "casts",
        "successions",
        "guests",
        "nemeses",
    ]
    assert (len(detail["floors"]), len(detail["fights"])) == (line["depth"], line["battles"])
    assert set(detail["fights"][0]) == {
        "depth",
        "boss",
        "foes",
        "decisions",
        "answers",
        "monster_turns",
        "from_behind",
    }
    assert set(detail["casts"][0]) == {"depth", "integer"}


def test_people_get_a_line_for_each_fight(capsys):
    main(["simulate", "--policy", "routine", "--runs", "1", "--seed", "1", "--max-depth", "2", "--detail"])
    assert "  depth 1: " in capsys.readouterr().out


@pytest.mark.parametrize("saved", [False, True])
def test_without_changes_how_the_skilled_bot_plays(capsys, tmp_path, saved):
    def played(*without):
        folder = ["--save-dir", tmp_path / str(len(without))] * saved
        arguments = ["--policy", "skilled", "--runs", 1, "--seed", 1, "--max-depth", 3, "--detail"]
        return simulate(capsys, *arguments, *folder, *without)

    assert played("--without", "traits", "--without", "counters") != played()


@pytest.mark.parametrize(
    ("policy", "system", "cause"),
    [("skilled", "luck", "'luck'; choose from theorems"), ("guard", "guard", "only the policy skilled")],
)
def test_a_system_that_cannot_be_left_out_is_refused(capsys, policy, system, cause):
    assert main(["simulate", "--policy", policy, "--runs", "1", "--seed", "1", "--without", system]) == 1
    assert cause in capsys.readouterr().err
