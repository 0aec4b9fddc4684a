"""A file that cannot be read just now says nothing of what it holds."""

import pytest

from integer_spell.rules.state.commands import Cast, TakeArmament, WriteMemo
from integer_spell.storage.notices import StorageError
from integer_spell.storage.session import Session
from tests.support.locks import both, held, locked
from tests.support.released import unpack
from tests.support.saves import (
    MEMO,
    corridor,
    fall,
    folder_with_a_grave,
    kinds,
    open_session,
    set_out,
    snapshot,
    walk_to_the_dead,
)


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
    for name in before:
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
        assert set(session.codex().integers["damage"]) == {3, 9, 21, 33}


def test_a_codex_of_the_first_release_that_was_locked_at_the_first_launch_is_taken_in_later(tmp_path):
    folder, _ = unpack("exploring", tmp_path)
    with Session.open(folder) as session:
        known = {effect: set(integers) for effect, integers in session.codex().integers.items()}
    with locked(*both(folder / "codex/law-standard.json")), Session.open(folder) as session:
        session.send(Cast(1, entry="9"))
        assert session.codex().chains == []
    with Session.open(folder) as session:
        assert all(integers <= set(session.codex().integers[effect]) for effect, integers in known.items())
        assert session.codex().chains


@pytest.mark.parametrize("changed_while_locked", [True, False])
def test_locked_settings_keep_all_that_the_player_does_not_change(folder, changed_while_locked):
    def turn_down(session):
        for session.settings.music_volume in (5, 4, 3):
            session.save_settings()

    with open_session(folder) as session:
        session.settings.keys, session.settings.language = {"up": ["I"]}, "ja"
        session.save_settings()
    with locked(*both(folder / "settings.json")):
        session = open_session(folder)
        if changed_while_locked:
            turn_down(session)
    if not changed_while_locked:
        turn_down(session)
    session.close()
    with open_session(folder) as session:
        settings = session.settings
        assert (settings.keys, settings.language, settings.music_volume) == ({"up": ["I"]}, "ja", 3)


def test_a_lesser_file_that_stays_locked_keeps_no_launch_from_starting(folder, saved):
    with locked(*both(folder / "messages.json")):
        for memo in ("first", "second"):
            with open_session(folder) as session:
                session.save_messages([(memo, (0, 0, 0, 0))])
                session.send(WriteMemo(9, memo))
    with open_session(folder) as session:
        assert session.run.book.pages[9].memo == "second"


def test_a_corpse_that_is_looted_while_its_record_is_locked_stays_looted(folder, saved):
    with open_session(folder) as session:
        corpse = walk_to_the_dead(session)
    with locked(*both(folder / "records/tower-1.json")), open_session(folder) as session:
        session.send(TakeArmament(corpse.id, next(iter(corpse.gear))))
    with open_session(folder) as session:
        corpses = session.graveyard.record_at("tower", 1).corpses
        assert {each.id: each.taken for each in corpses if each.taken} == {corpse.id: 1}
        assert [each.book.pages[9].memo for each in corpses] == [MEMO, MEMO]


def test_a_save_that_cannot_be_replaced_at_first_is_tried_again(folder, saved):
    with open_session(folder) as session, held(folder / "run.json", times=2):
        session.send(WriteMemo(9, "written while held"))
        session.flush()
        assert (session.is_saving, kinds(session)) == (True, [])
