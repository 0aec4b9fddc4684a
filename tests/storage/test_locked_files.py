"""A file that cannot be read just now says nothing of what it holds."""

import errno
from contextlib import contextmanager
from pathlib import Path

import pytest

from integer_spell.rules.state.commands import Cast, WriteMemo
from integer_spell.storage import atomic
from integer_spell.storage.notices import StorageError
from tests.support.saves import (
    MEMO,
    corridor,
    fall,
    folder_with_a_grave,
    kinds,
    open_session,
    set_out,
    snapshot,
)


@contextmanager
def locked(*paths, times=None):
    """Opening these fails, that many times or until the block ends."""
    real_open, refusals = Path.open, []

    def open_file(path, *arguments, **options):
        if path in paths and (times is None or len(refusals) < times):
            refusals.append(path)
            raise PermissionError(errno.EACCES, "Permission denied")
        return real_open(path, *arguments, **options)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Path, "open", open_file)
        patch.setattr(atomic, "_PAUSES", (0, 0, 0))
        yield


def both(path):
    return path, atomic.backup_of(path)


@pytest.fixture
def saved(folder):
    with open_session(folder_with_a_grave(folder)) as session:
        set_out(session)
        session.save_settings()
        session.save_messages([("Hello.", (0, 0, 0, 0))])
    return session.run


def test_a_brief_lock_is_waited_out(folder, saved):
    with locked(folder / "run.json", times=3), open_session(folder) as session:
        assert (session.run, kinds(session)) == (saved, [])


def test_no_locked_file_is_set_aside_or_changed(folder, saved):
    before = snapshot(folder)
    for name in before.keys() - {Path("lock")}:
        with locked(folder / name), open_session(folder) as session:
            assert session.run == saved
            assert (len(session.graveyard.records()), len(session.chronicle.entries())) == (1, 1)
            assert set(kinds(session)) <= {"file_busy"}
        assert snapshot(folder) == before, name


@pytest.mark.parametrize("name", ["run.json", "profile.json"])
def test_with_both_copies_locked_the_game_says_so_and_waits(folder, saved, name):
    before = snapshot(folder)
    with locked(*both(folder / name)), pytest.raises(StorageError, match=f"{name} cannot be read just now"):
        open_session(folder)
    assert snapshot(folder) == before
    with open_session(folder) as session:
        assert session.run == saved


def test_a_death_over_a_locked_record_adds_to_it_once_it_can_be_read(folder):
    folder_with_a_grave(folder)
    with locked(*both(folder / "records/tower-1.json")), open_session(folder, corridor(row=5)) as session:
        set_out(session)
        assert (session.run.floor.corpses, kinds(session)) == ([], ["file_busy"])
        fall(session)
        assert not session.flush()
    with open_session(folder) as session:
        corpses = session.graveyard.record_at("tower", 1).corpses
        assert sorted((c.generation, c.book.pages[9].memo) for c in corpses) == [
            (g, MEMO) for g in (1, 1, 2, 2)
        ]
        assert not session.can_continue


def test_play_over_a_locked_run_is_not_lost(folder, saved):
    with locked(folder / "run.json"), open_session(folder) as session:
        session.send(WriteMemo(9, "written while locked"))
    with open_session(folder) as session:
        assert session.run.book.pages[9].memo == "written while locked"


def test_a_locked_codex_keeps_what_it_knew(folder):
    with open_session(folder) as session:
        session.start(1, lesson=False)
        session.send(Cast(1, entry="21"))
        session.abandon()
    (path,) = folder.glob("codex/*.json")
    with open_session(folder) as session:
        with locked(*both(path)):
            set_out(session)
            session.flush()
        session.send(Cast(1, entry="33"))
    with open_session(folder) as session:
        assert set(session.codex().integers["damage"]) == {9, 21, 33}
