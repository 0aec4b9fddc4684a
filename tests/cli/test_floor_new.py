import json
import sys

import pytest

from integer_spell.cli.output import InputProblem
from integer_spell.content.assets import tiled_path
from integer_spell.content.tiled.project import PROJECT_FILE
from tests.support.floors import checked, run_floor


@pytest.mark.parametrize("name", ["mine.tmx", "地下 1.tmj", "mine.json"])
def test_a_new_floor_is_sound_and_needs_nothing_outside_its_folder(tmp_path, name):
    assert run_floor("new", "--region", "forge", tmp_path / "made" / name) == 0
    moved = (tmp_path / "made").rename(tmp_path / "moved")
    floor = checked(moved / name)
    assert floor.report.problems == []
    assert floor.plan.region == "forge"
    assert floor.plan.things == checked(tiled_path("starter.tmx")).plan.things
    assert moved / "tilesets" / "forge.png" in floor.files.stamps
    assert all(path.is_relative_to(moved) for path in floor.files.stamps)
    commands = json.loads((moved / PROJECT_FILE).read_bytes())["commands"]
    assert [command["command"] for command in commands] == [sys.executable] * 2


def test_nothing_is_overwritten(tmp_path):
    run_floor("new", tmp_path / "first")
    edited = tmp_path / "templates" / "boss.tx"
    edited.write_text("mine")
    with pytest.raises(InputProblem, match="already exists"):
        run_floor("new", tmp_path / "first.tmx")
    run_floor("new", tmp_path / "second.tmx")
    assert edited.read_text() == "mine"
    with pytest.raises(InputProblem, match="part of the floor"):
        run_floor("render", tmp_path / "first.tmx", tmp_path / "tilesets" / "library.png")


def test_a_floor_inside_a_project_shares_its_tilesets(tmp_path):
    run_floor("new", tmp_path / "first.tmx")
    run_floor("new", tmp_path / "more" / "second.tmx")
    assert [path.name for path in (tmp_path / "more").iterdir()] == ["second.tmx"]
    assert checked(tmp_path / "more" / "second.tmx").report.problems == []
