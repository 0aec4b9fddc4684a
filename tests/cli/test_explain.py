import io
import json

import pytest

from integer_spell import generate_magic
from integer_spell.cli.main import main


def explain(capsys, *arguments):
    status = main(["explain", "--json", *arguments])
    return status, [json.loads(line) for line in capsys.readouterr().out.splitlines()]


def test_each_entry_gets_a_line_and_strength_defaults_to_10(capsys):
    answer = {"integer": 17, "elements": ["heat", "cold", "light"], "traits": ["damage", "stun"]}
    assert explain(capsys, "17") == (0, [{"input": "17", **answer, "cost": 10, "adlib_cost": 11}])
    _, lines = explain(capsys, "--strength", "50", "--", "-0x11", "火の玉")
    assert [(line["integer"], line["adlib_cost"]) for line in lines] == [(-17, 55), (-1773, 55)]


def test_a_refused_entry_costs_no_other_and_makes_the_status_1(capsys):
    status, (refused, answered) = explain(capsys, "9223372036854775808", "5")
    assert (status, set(refused), answered["integer"]) == (1, {"input", "error"}, 5)
    assert "9223372036854775807" in refused["error"]


def test_a_lone_dash_reads_standard_input_whatever_its_bytes(capsys, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(b"\xef\xbb\xbf7\r\n\n\xff\nfire")))
    status, lines = explain(capsys, "-")
    assert (status, [line.get("integer") for line in lines]) == (1, [7, None, None, 634])


@pytest.mark.parametrize("before", [True, False])
def test_dungeon_and_seed_choose_the_law_on_either_side_of_the_command(capsys, before):
    law, command = ["--dungeon", "labyrinth", "--seed", "3"], ["explain", "--json"]
    assert main([*(law + command if before else command + law), "11"]) == 0
    assert json.loads(capsys.readouterr().out)["traits"] == list(generate_magic(11, "labyrinth", 3).traits)


def test_without_json_it_writes_for_people_and_complains_apart(capsys):
    assert main(["explain", "fire", ""]) == 1
    out, err = capsys.readouterr()
    assert out == "'fire' is 634: light / heal (10 MP from a slot, 11 ad lib)\n"
    assert "empty" in err


def test_an_unknown_dungeon_is_bad_input_and_a_bad_strength_wrong_usage(capsys):
    assert main(["explain", "--dungeon", "moon", "1"]) == 1
    assert "tower" in capsys.readouterr().err
    with pytest.raises(SystemExit, match="2"):
        main(["explain", "--strength", "0", "1"])
