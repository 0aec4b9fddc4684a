import json
import re
import shutil
from contextlib import suppress

import pytest

from integer_spell.cli.main import main
from integer_spell.rules.battle.targets import struggle_targets
from integer_spell.rules.dungeon.travel import path_exploring
from integer_spell.rules.engine import price
from integer_spell.rules.state.commands import Guard, Move, MoveOn, ReadCorpse, Struggle, Wait
from integer_spell.rules.state.events.magic import SpellCast
from integer_spell.rules.state.refusal import Refused
from integer_spell.rules.state.run import RULES_VERSION
from integer_spell.storage.in_force import InForce
from integer_spell.storage.replays import checking
from integer_spell.storage.replays.lines import checkpoint_of
from integer_spell.storage.replays.playback import Playback
from integer_spell.storage.replays.reading import read_replay
from integer_spell.storage.saved_run import without_corpse_pages
from integer_spell.storage.session import Session
from integer_spell.storage.store import Store
from tests.support.arena import of
from tests.support.released import unpack
from tests.support.saves import folder_with_a_grave, open_session, set_out, walk_to_the_dead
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


@pytest.fixture(scope="module", params=[3, 4])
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


def refusal(replay, capsys, pattern, replacement):
    content, count = re.subn(pattern.encode(), replacement.encode(), replay.read_bytes(), count=1)
    replay.write_bytes(content)
    assert (count, main(["replay", str(replay)])) == (1, 1)
    return capsys.readouterr().err


@pytest.mark.parametrize(
    ("pattern", "replacement", "cause"),
    [
        (
            r'"rules":\d+',
            '"rules":0',
            f"version 0 of the rules, not {RULES_VERSION}. It cannot be checked here, but --watch",
        ),
        (r'"version":\d+', '"version":99', "newer version"),
        (r'"why":"resume","version":\d+', '"why":"resume","version":99', "goes on in a newer version"),
        (r'"seed":', '"seed":1', "checksum"),
        (r"\n\[\d+", "\n[", "is damaged"),
        (r"\n\[1,", "\n[2,", "holds 1 commands, not 2"),
        (r'\n\[0,"....', '\n[0,"AAAA', "is damaged"),
        (r'\n\[0,".', '\n[0,"é', "is damaged"),
        (r'"data":"....', '"data":"AAAA', "cannot be unpacked"),
        (r'\{"type":"Sitting".*\n', "", "out of place"),
        (r"\n(.*\n)*", "\n", "incomplete"),
    ],
)
def test_a_replay_that_is_not_sound_is_refused_with_its_cause(replay, capsys, pattern, replacement, cause):
    assert cause in refusal(replay, capsys, pattern, replacement)


@pytest.mark.parametrize(
    ("pattern", "replacement", "cause"),
    [
        (r'"rules":1', '"rules":0', "version 0 of the rules"),
        (r'"digest":"', '"digest":"0', "other floors"),
        (r'"tables":"', '"tables":"0', "other tables"),
        (r'\{"type":"Move".*\n', "", "the rules give"),
        (r'"dice":\d+', '"dice":1', "the rules give"),
        (r'\{"type":"Move".*\n', '{"type":"Flee"}\n', "the rules refuse Flee"),
        (r'"type":"Move"', '"type":', "is damaged"),
        (r".*\n\Z", '{"type":"Wait"}\n', "incomplete"),
    ],
)
def test_so_is_one_of_the_first_release(tmp_path, capsys, pattern, replacement, cause):
    folder, _ = unpack("aftermath", tmp_path)
    assert cause in refusal(folder / "replays/000002.jsonl", capsys, pattern, replacement)


def test_a_rule_that_changes_without_its_version_is_caught(replay, capsys, monkeypatch):
    monkeypatch.setattr(price, "plain_price", lambda strength, ad_lib: strength + 2)
    assert main(["replay", str(replay)]) == 1
    assert "but the rules give" in capsys.readouterr().err


def test_a_replay_outlives_an_edit_of_the_tables(replay, tmp_path):
    write_override(tmp_path, "tuning", with_cell(shipped_rows("tuning"), "master_hp", "value", "777"))
    assert main(["replay", str(replay)]) == 0


def test_under_later_rules_it_cannot_be_checked_and_shows_just_what_happened(
    played, replay, capsys, monkeypatch
):
    monkeypatch.setattr(checking, "RULES_VERSION", RULES_VERSION + 1)
    monkeypatch.setattr(price, "plain_price", lambda strength, ad_lib: strength + 2)
    assert main(["replay", str(replay)]) == 1
    assert "cannot be checked here" in capsys.readouterr().err
    playback, events = Playback(read_replay(replay), Store(), InForce(None)), []
    while not playback.finished:
        assert not playback.next_sitting()
        events += playback.step()
    assert of(SpellCast, events)[0].cost == 2
    assert playback.game.run == without_corpse_pages(played[1])


def test_one_that_read_a_corpse_is_checked_with_its_folder(tmp_path, capsys):
    with open_session(folder_with_a_grave(tmp_path / "saves")) as session:
        session.start(1, lesson=False)
        session.send(ReadCorpse(walk_to_the_dead(session).id))
    copy = shutil.copy(tmp_path / "saves/replays/000002.jsonl", tmp_path)
    assert main(["replay", copy]) == 1
    assert "Give --save-dir" in capsys.readouterr().err
    assert main(["replay", copy, "--save-dir", str(tmp_path / "saves")]) == 0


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
