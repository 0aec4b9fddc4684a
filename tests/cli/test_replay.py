import json
import re
import shutil
from contextlib import suppress

import pytest

from integer_spell.cli.main import main
from integer_spell.rules.battle.targets import struggle_targets
from integer_spell.rules.dungeon.travel import path_exploring
from integer_spell.rules.state.commands import Guard, Move, MoveOn, Struggle, Wait
from integer_spell.rules.state.refusal import Refused
from integer_spell.storage.recording import checkpoint_of
from integer_spell.storage.session import Session
from tests.support.saves import set_out
from tests.support.sheets import shipped_rows, with_cell, write_override


def wander(session, commands):
    for _ in range(commands):
        session.send(Wait())


def fall_where_they_stand(session):
    """By commands alone, whatever the seed: the pair go looking for a fight, and strike each other."""
    for _ in range(20_000):
        if not session.can_continue:
            return
        game = session.game
        if session.run.phase == "battle":
            own_side = [unit for unit in struggle_targets(game, game.actor) if unit.side == "party"]
            session.send(Struggle(own_side[0].id) if own_side else Guard())
        elif session.run.phase == "explore":
            # They never take the stairs, so if no monster is found, wanderers end it.
            path = path_exploring(game)
            with suppress(Refused):
                session.send(Move(path[0]) if path else Wait())
        else:
            session.send(MoveOn())
    pytest.fail("the pair never fell")


@pytest.fixture(scope="module", params=[3, 4, 5])
def played(tmp_path_factory, request):
    """Two generations. The second inherits the first's floor, and is played over two sittings."""
    folder = tmp_path_factory.mktemp("saves")
    with Session.open(folder) as session:
        set_out(session, seed=request.param)
        fall_where_they_stand(session)
        set_out(session, seed=request.param)
        wander(session, 12)
    with Session.open(folder) as session:
        fall_where_they_stand(session)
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
    assert (line["seed"], line["outcome"], line["depth"], line["score"]) == (
        run.seed,
        "wiped",
        run.depth,
        run.score,
    )


@pytest.mark.parametrize(
    ("pattern", "replacement", "cause"),
    [
        (r'"rules":\d+', '"rules":0', "version 0 of the rules"),
        (r'"digest":"', '"digest":"0', "other floors"),
        (r'"version":1', '"version":2', "newer version"),
        (r'"seed":', '"seed":1', "checksum"),
        (r'\{"type":"Cast".*\n', '{"type":"Cast","strength":2,"entry":"9"}\n', "the rules give"),
        (r'"dice":\d+', '"dice":1', "the rules give"),
        (r'\{"type":"Cast".*\n', '{"type":"Flee"}\n', "the rules refuse Flee"),
        (r'"type":"Cast"', '"type":', "is damaged"),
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


def test_a_checkpoint_tells_apart_two_runs_that_differ_only_in_their_dice():
    session = Session.in_memory()
    set_out(session)
    before = checkpoint_of(session.run)
    session.run.dice.roll(1)
    assert checkpoint_of(session.run) != before
