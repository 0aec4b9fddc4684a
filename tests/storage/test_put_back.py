"""A sync or a restored backup puts an older copy of one file back, or brings back one that was deleted."""

import shutil
from copy import deepcopy
from pathlib import Path

import pytest

from integer_spell.cli.main import main
from integer_spell.rules.engine.law import law_of
from integer_spell.rules.state.commands import Cast, SayLastWords, Wait, WriteMemo
from integer_spell.storage import atomic
from integer_spell.storage.disk import JOURNAL
from integer_spell.storage.in_force import InForce
from integer_spell.storage.inspection import inspect_folder
from integer_spell.storage.logs import read_log
from integer_spell.storage.replays.checking import check_replay
from integer_spell.storage.replays.reading import is_sound_replay, read_replay
from integer_spell.storage.session import Session
from integer_spell.storage.store import Store
from tests.support.released import unpack_case
from tests.support.saves import (
    fall,
    folder_with_a_grave,
    has_fallen,
    kinds,
    open_session,
    play_as,
    set_out,
    snapshot,
)


def everything(folder):
    """What the game opens, and the kinds of notice that it gives on the way."""
    with Session.open(folder) as session:
        graves = [
            session.graveyard.record_at(each.dungeon, each.depth) for each in session.graveyard.records()
        ]
        living = session.can_continue and (session.run, session.saved_messages())
        codex = session.codex(law_of(session.content, "tower"))
        known = {effect: set(integers) for effect, integers in codex.integers.items()}
        state = deepcopy(
            (living, session.profile, session.settings, known, session.chronicle.entries(), graves)
        )
        return state, kinds(session)


def replays(folder):
    return {
        path.name: read_log(path, is_sound_replay).content for path in (folder / "replays").glob("*.jsonl")
    }


@pytest.fixture(scope="module")
def new_history(tmp_path_factory):
    """The folder after each of several sittings, the latest last, with the commits that passed through it."""
    folder, moments, remove = tmp_path_factory.mktemp("history"), [], atomic.remove

    def catch_commit(path):
        if path.name == "commit.json":
            moments.append({Path(path.name): path.read_bytes()})
        remove(path)

    def change_settings(session):
        session.settings.music_volume = session.profile.generation
        session.save_settings()
        session.save_messages([(f"Message {len(moments)}", (0, 0, 0, 0))])

    def fall_and_speak(session):
        play_as(session, "guard", has_fallen)
        session.flush()
        moments.append(snapshot(folder))
        session.send(SayLastWords("first death"))

    def loot(session):
        play_as(
            session,
            "skilled",
            lambda run: any(c.looted for c in run.floor.corpses) and run.phase == "explore",
        )

    def write(session):
        session.send(Cast(1, entry="17"))
        session.send(WriteMemo(17, "precious"))

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(atomic, "remove", catch_commit)
        for sitting in (set_out, fall_and_speak, set_out, loot, write):
            with Session.open(folder) as session:
                sitting(session)
                change_settings(session)
            moments.append(snapshot(folder))
    return moments


@pytest.fixture(scope="module")
def old_history(tmp_path_factory):
    """The same, as the first release wrote it."""
    return [
        snapshot(moment)
        for moment in sorted(unpack_case("released-history", tmp_path_factory.mktemp("old")).iterdir())
    ]


def laid_out(files, folder):
    shutil.rmtree(folder, ignore_errors=True)
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    return folder


def put_each_back(earlier, now, folder):
    """Checks every older copy of every file, and gives the names that were tried."""
    (expected, told), logs = everything(laid_out(now, folder)), replays(folder)
    assert told == []
    older = {
        (name, content) for moment in earlier for name, content in moment.items() if now.get(name) != content
    }
    for name, content in sorted(older):
        state, told = everything(laid_out(now | {name: content}, folder))
        # The first release kept no second copy of a replay. The player is told what is missing from it.
        if Path(f"{name}.bak") in now or name.suffix == ".bak":
            assert replays(folder) == logs, name
        if name.parts[0] in ("replays", "codex"):
            # Play never opens an old replay, nor a codex that a newer one has taken over from.
            told += [notice.kind for notice in inspect_folder(folder).notices]
        assert state == expected, name
        # A backup that is behind harms nothing. Nor does a commit that says only what the files do.
        harmless = (name.suffix == ".bak" and name in now) or (
            name.name == "commit.json" and is_in_step(content, now)
        )
        assert told or harmless, name
        assert everything(folder)[0] == expected, name
    return {str(name) for name, _ in older}


def is_in_step(journal, files):
    return all(
        files.get(Path(name)) == (text and text.encode()) for name, text in JOURNAL.decode(journal).items()
    )


def test_in_a_new_folder_every_file(new_history, tmp_path):
    tried = put_each_back(new_history[:-1], new_history[-1], tmp_path / "saves")
    changing = {str(name) for name in new_history[-1] if name.parts[0] != "kept"}
    assert tried == changing | {"commit.json"}


def test_after_a_death_the_run_stays_dead(new_history, tmp_path):
    last = max(
        at
        for at, moment in enumerate(new_history)
        if Path("profile.json") in moment and Path("run.json") not in moment
    )
    assert {"run.json", "run.json.bak"} <= put_each_back(
        new_history[:last], new_history[last], tmp_path / "saves"
    )


def test_in_a_folder_of_the_first_release_every_file(old_history, tmp_path):
    tried = put_each_back(old_history[:-1], old_history[-1], tmp_path / "saves")
    assert tried == {str(name) for name in old_history[-1]} | {"commit.json"}


def test_the_first_releases_files_come_back_after_the_folder_has_moved_on(old_history, tmp_path):
    folder = laid_out(old_history[-1], tmp_path / "saves")
    with Session.open(folder) as session:
        session.send(WriteMemo(17, "newer still"))
    assert not (folder / "notebook.json").exists()
    assert {"run.json", "notebook.json"} <= put_each_back(old_history[:-1], snapshot(folder), folder)


def test_both_copies_of_a_dead_run_come_back_and_no_history_is_overwritten(new_history, tmp_path):
    first = next(moment for moment in new_history if Path("run.json") in moment)
    pair = {name: first[name] for name in map(Path, ("run.json", "run.json.bak"))}
    folder = laid_out(new_history[-1] | pair, tmp_path / "saves")
    with Session.open(folder) as session:
        assert (session.can_continue, kinds(session)) == (False, ["ended_run"])
        set_out(session)
        assert (session.run.generation, session.chronicle.entry(1).last_words) == (3, "first death")


def test_both_copies_of_the_living_run_go_back_and_its_replay_keeps_all_that_was_played(
    new_history, tmp_path, capsys
):
    earlier = [moment for moment in new_history if Path("profile.json") in moment][-3]
    pair = {name: earlier[name] for name in map(Path, ("run.json", "run.json.bak"))}
    folder = laid_out(new_history[-1] | pair, tmp_path / "saves")
    before = (folder / "replays/000002.jsonl").read_bytes()
    with Session.open(folder) as session:
        assert kinds(session) == ["older_run"]
        session.send(Cast(1, entry="3"))
    assert (folder / "replays/000002.jsonl").read_bytes().startswith(before)
    assert main(["replay", str(folder / "replays/000002.jsonl")]) == 0
    assert "goes on from another point" in capsys.readouterr().err


@pytest.mark.parametrize("older", [True, False])
def test_a_replay_that_is_put_back_or_deleted_whole_is_told_of_and_goes_on(new_history, tmp_path, older):
    folder = laid_out(new_history[-1], tmp_path / "saves")
    earlier = [moment for moment in new_history if Path("profile.json") in moment][-3]
    for name in map(Path, ("replays/000002.jsonl", "replays/000002.jsonl.bak")):
        (folder / name).write_bytes(earlier[name]) if older else (folder / name).unlink()
    with Session.open(folder) as session:
        assert kinds(session) == ["replay_gap"]
        session.send(Wait())
    assert 0 not in (folder / "replays/000002.jsonl").read_bytes()
    assert main(["replay", str(folder / "replays/000002.jsonl")]) == 0


def test_files_that_are_put_back_during_play_are_made_whole_by_the_next_save(tmp_path):
    with Session.open(tmp_path) as session:
        set_out(session)
        session.flush()
        older = snapshot(tmp_path)
        session.send(Cast(1, entry="3"))
        session.flush()
        for name in map(Path, ("run.json", "replays/000001.jsonl", "replays/000001.jsonl.bak")):
            (tmp_path / name).write_bytes(older[name])
        session.send(Cast(1, entry="5"))
    assert everything(tmp_path)[0][0][0] == session.run
    assert check_replay(read_replay(tmp_path / "replays/000001.jsonl"), Store(), InForce(None)) == (
        session.run,
        [],
    )


def test_another_machines_generation_of_the_same_number_is_not_overwritten(tmp_path):
    with open_session(tmp_path / "ours") as session:
        set_out(session, seed=5)
    shutil.copytree(folder_with_a_grave(tmp_path / "theirs") / "chronicle", tmp_path / "ours/chronicle")
    with open_session(tmp_path / "ours") as session:
        fall(session)
        assert [(entry.number, entry.seed) for entry in session.chronicle.entries()] == [(2, 5), (1, 1)]


STRANGERS = (
    "run (conflicted copy).json", "run.json.sync-conflict", "desktop.ini", "records/tower-1 (1).json",
    "records/notes.json", "records/._tower-1.json", "chronicle/000001 2.json", "chronicle/index.json",
    "codex/law-standard (copy).json", "kept/readme.json", "replays/000001 - Copy.jsonl",
)  # fmt: skip


def test_files_that_the_game_did_not_name_are_left_alone_and_raise_no_alarm(new_history, tmp_path):
    expected = everything(laid_out(new_history[-1], tmp_path / "saves"))
    strangers = dict.fromkeys(map(Path, STRANGERS), b"not ours")
    folder = laid_out(new_history[-1] | strangers, tmp_path / "saves")
    assert (everything(folder), inspect_folder(folder).notices) == (expected, [])
    with Session.open(folder) as session:
        set_out(session)
    assert strangers.items() <= snapshot(folder).items()
