import json
import re
import shutil

import pytest

from integer_spell.cli.main import main
from integer_spell.rules.commands import Move, Wait
from integer_spell.rules.dungeon.travel import path_exploring, path_to_stairs
from integer_spell.storage.session import Session
from tests.support.saves import next_command, set_out
from tests.support.sheets import shipped_rows, with_cell, write_override


def wander(session, commands):
    """Explore the shipped floors, and never strike a blow."""
    for _ in range(commands):
        if not session.can_continue:
            return
        command = next_command(session, fighting=False)
        if isinstance(command, Move):
            path = path_exploring(session.game) or path_to_stairs(session.game)
            command = Move(path[0]) if path else Wait()
        session.send(command)


@pytest.fixture(scope="module")
def played(tmp_path_factory):
    """Two generations. The second inherits the first's floor, and is played over two sittings."""
    folder = tmp_path_factory.mktemp("saves")
    with Session.open(folder) as session:
        set_out(session, seed=3)
        wander(session, 3000)
        set_out(session, seed=3)
        wander(session, 12)
    with Session.open(folder) as session:
        wander(session, 3000)
    return folder, session.run


@pytest.fixture
def replay(played, tmp_path):
    (tmp_path / "replays").mkdir()
    return shutil.copy(played[0] / "replays/000002.jsonl", tmp_path / "replays/copy.jsonl")


def test_a_replay_needs_no_records_and_ends_where_its_run_did(played, replay, capsys):
    run = played[1]
    assert run.inherited_depths
    assert main(["replay", "--json", str(replay)]) == 0
    line = json.loads(capsys.readouterr().out)
    assert (line["seed"], line["outcome"], line["depth"], line["score"]) == (3, "wiped", run.depth, run.score)


@pytest.mark.parametrize(
    ("pattern", "replacement", "cause"),
    [
        (r'"rules":\d+', '"rules":0', "version 0 of the rules"),
        (r'"digest":"', '"digest":"0', "other floors"),
        (r'"version":1', '"version":2', "newer version"),
        (r'"seed":3', '"seed":4', "checksum"),
        (r'\{"type":"Move".*\n', "", "the rules give"),
        (r'\{"type":"Move".*\n', '{"type":"Flee"}\n', "the rules refuse Flee"),
        (r'"type":"Move"', '"type":', "is damaged"),
        (r".*\n\Z", "", "incomplete"),
    ],
)
def test_a_replay_that_does_not_hold_is_refused_with_its_cause(replay, capsys, pattern, replacement, cause):
    replay.write_bytes(re.sub(pattern.encode(), replacement.encode(), replay.read_bytes(), count=1))
    assert main(["replay", str(replay)]) == 1
    assert cause in capsys.readouterr().err


def test_a_replay_from_other_tables_is_refused(replay, tmp_path, capsys):
    write_override(tmp_path, "monsters", with_cell(shipped_rows("monsters"), "ink_slime", "hp", "777"))
    assert main(["replay", str(replay)]) == 1
    assert "other tables" in capsys.readouterr().err


def test_commands_that_outran_the_last_save_are_dropped_from_the_replay(tmp_path):
    with Session.open(tmp_path) as session:
        set_out(session)
    older = (tmp_path / "run.json").read_bytes()
    for commands in (20, 3):
        (tmp_path / "run.json").write_bytes(older)
        with Session.open(tmp_path) as session:
            wander(session, commands)
    assert main(["replay", str(tmp_path / "replays/000001.jsonl")]) == 0


def test_a_run_goes_on_without_its_replay(tmp_path):
    with Session.open(tmp_path) as session:
        set_out(session)
    shutil.rmtree(tmp_path / "replays")
    with Session.open(tmp_path) as session:
        wander(session, 7)
        assert session.flush()
    with Session.open(tmp_path) as reopened:
        assert reopened.run == session.run
