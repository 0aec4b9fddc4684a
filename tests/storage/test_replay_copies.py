"""A living run's replay has two copies, and whatever befalls one, nothing that was played is lost."""

import errno
from itertools import count

import pytest

from integer_spell.cli.main import main
from integer_spell.storage import atomic
from integer_spell.storage.in_force import InForce
from integer_spell.storage.replays.checking import check_replay
from integer_spell.storage.replays.reading import read_replay
from integer_spell.storage.session import Session
from integer_spell.storage.store import Store
from tests.support.locks import both, locked
from tests.support.saves import kinds, play_as


def play(session, commands):
    played = count()
    play_as(session, "skilled", lambda run: next(played) == commands)


def begun(folder, seed=1):
    with Session.open(folder) as session:
        session.start(seed, lesson=False)
        play(session, 30)
    return folder / "replays/000001.jsonl"


@pytest.fixture
def replay(tmp_path):
    return begun(tmp_path)


def holds_all_of(session, replay):
    return check_replay(read_replay(replay), Store(), InForce(None)) == (session.run, [])


@pytest.mark.parametrize("copy", [0, 1])
def test_one_copy_is_locked_for_a_whole_sitting(tmp_path, replay, copy):
    with locked(both(replay)[copy]), Session.open(tmp_path) as session:
        play(session, 10)
        assert (session.flush(), kinds(session)) == (True, [])
    assert holds_all_of(session, replay)


def test_both_are_locked_for_a_while(tmp_path, replay):
    with locked(*both(replay)):
        session = Session.open(tmp_path)
        play(session, 10)
    play(session, 10)
    session.close()
    assert kinds(session) == ["file_busy"]
    assert holds_all_of(session, replay)


def test_both_are_locked_for_a_whole_sitting_and_the_next_tells_of_the_gap(tmp_path, replay):
    with locked(*both(replay)), Session.open(tmp_path) as session:
        play(session, 10)
    with Session.open(tmp_path) as session:
        assert kinds(session) == ["replay_gap"]


@pytest.mark.parametrize("trouble", ["zeroed", "another run's"])
def test_a_file_that_is_not_this_runs_sound_replay_gives_way_to_its_backup(tmp_path, replay, trouble):
    sound = replay.read_bytes()
    wrong = sound[:-600] + bytes(512) + sound[-88:]
    wrong = wrong if trouble == "zeroed" else begun(tmp_path / "theirs", seed=2).read_bytes()
    replay.write_bytes(wrong)
    with Session.open(tmp_path) as session:
        assert kinds(session) == ["backup_used"]
        play(session, 10)
    assert holds_all_of(session, replay)
    assert [path.read_bytes() for path in (tmp_path / "superseded").iterdir()] == [wrong]


def test_a_copy_that_was_cut_short_plays_as_far_as_it_goes(tmp_path, replay, capsys):
    cut = tmp_path / "cut.jsonl"
    cut.write_bytes(replay.read_bytes()[:-20])
    assert main(["replay", str(cut)]) == 0
    assert "Part of a replay is missing" in capsys.readouterr().err
    assert 25 <= read_replay(cut).length < 30


def test_the_player_is_told_when_only_the_replay_cannot_be_written(tmp_path, replay, monkeypatch):
    write_from = atomic.write_from

    def no_room_for_replays(path, offset, content):
        if path.parent.name == "replays":
            raise OSError(errno.ENOSPC, "No space left on device")
        write_from(path, offset, content)

    with Session.open(tmp_path) as session:
        monkeypatch.setattr(atomic, "write_from", no_room_for_replays)
        play(session, 10)
        assert (session.flush(), kinds(session)) == (False, ["replay_unwritten"])
        monkeypatch.undo()
        assert (session.flush(), kinds(session)) == (True, ["saving_again"])
    assert holds_all_of(session, replay)


def test_a_run_that_goes_back_by_one_sitting_is_told_of(tmp_path, replay):
    earlier = (tmp_path / "run.json").read_bytes()
    with Session.open(tmp_path) as session:
        play(session, 30)
    for path in both(tmp_path / "run.json"):
        path.write_bytes(earlier)
    with Session.open(tmp_path) as session:
        assert kinds(session) == ["older_run"]
