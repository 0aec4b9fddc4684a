import shutil
from copy import deepcopy
from typing import get_args

import pytest

from integer_spell.content.locale import LANGUAGES, Translator
from integer_spell.rules.engine.bestiary import has_hidden_nature
from integer_spell.rules.state.commands import Cast, Move, SayLastWords, WriteMemo
from integer_spell.rules.state.events.battle import Chained
from integer_spell.rules.state.refusal import Refused
from integer_spell.storage import atomic
from integer_spell.storage.notices import NewerFileError, Notice, NoticeKind
from integer_spell.storage.run_saver import STEPS_PER_SAVE
from integer_spell.storage.session import Session
from tests.support.faults import failing
from tests.support.saves import (
    MEMO,
    corridor,
    fall,
    folder_with_a_grave,
    kinds,
    next_command,
    open_session,
    play_until,
    set_out,
    snapshot,
)
from tests.support.sheets import shipped_rows, with_cell, write_override


def as_if_killed(session):
    """A session on a copy of what has reached the disk, with no last save."""
    session.flush()
    copy = session.folder.with_name("copy")
    shutil.rmtree(copy, ignore_errors=True)
    shutil.copytree(session.folder, copy, ignore=shutil.ignore_patterns("lock"))
    return open_session(copy)


def test_every_battle_command_is_saved_and_play_goes_on_the_same(folder):
    with open_session(folder) as session:
        set_out(session)
        play_until(session, lambda run: run.phase == "battle")
        while session.run.phase == "battle":
            with as_if_killed(session) as twin:
                assert twin.run == session.run
                command = next_command(session)
                assert twin.send(command) == session.send(command)


def test_a_start_a_memo_every_few_steps_and_a_new_floor_are_saved(folder):
    with open_session(folder) as session:
        for act in (
            lambda: session.start(1, lesson=False),
            lambda: (session.send(Cast(1, entry="9")), session.send(WriteMemo(9, MEMO))),
            # To and fro, since reaching the lectern would save early.
            lambda: [session.send(Move(("right", "left")[step % 2])) for step in range(STEPS_PER_SAVE)],
            lambda: play_until(session, lambda run: run.depth == 2),
        ):
            act()
            with as_if_killed(session) as twin:
                assert twin.run == session.run
        session.send(Move("right"))
    with open_session(folder) as reopened:
        assert reopened.can_continue
        assert reopened.run == session.run


def test_a_long_notebook_is_kept_whole_and_in_its_order(folder):
    with open_session(folder) as session:
        set_out(session)
        for integer in range(1100, 1000, -1):
            session.run.party.master.mp = 5
            session.send(Cast(1, entry=str(integer)))
        with as_if_killed(session) as twin:
            assert list(twin.run.book.pages.items()) == list(session.run.book.pages.items())
            assert twin.codex() == session.codex()


def test_a_new_chain_reaches_the_codex_on_disk_at_once(folder, monkeypatch):
    with open_session(folder) as session:
        set_out(session)
        monkeypatch.setattr(session.game, "send", lambda command: [Chained("shatter", 2)])
        session.send(Move("right"))
        with as_if_killed(session) as twin:
            assert twin.codex().chains == ["shatter"]


def test_a_wipe_leaves_a_record_a_chronicle_and_knowledge_but_no_run(folder):
    with open_session(folder) as session:
        set_out(session, seed=7)
        fall(session)
        session.send(SayLastWords("次は偶数を。"))
    with open_session(folder) as session:
        assert not session.can_continue
        (entry,) = session.chronicle.entries()
        assert (entry.number, entry.seed, entry.depth, entry.outcome) == (1, 7, 1, "fell")
        assert (entry.names[0], entry.killer, entry.last_words) == ("エイダ", "ink_slime", "次は偶数を。")
        assert session.bestiary["ink_slime"].met == 1
        session.start(8)
        assert (session.run.generation, session.run.depth) == (2, 1)
        assert 9 in session.codex().integers["damage"]
        assert [(c.book.pages[9].memo, c.last_words) for c in session.run.floor.corpses] == [
            (MEMO, "次は偶数を。"),
            (MEMO, ""),
        ]


def test_a_new_run_closes_the_living_one_in_the_chronicle(folder):
    with open_session(folder) as session:
        set_out(session)
        with pytest.raises(Refused):
            session.start(2, "attic")
        assert session.chronicle.entries() == []
        session.start(2)
        assert [entry.outcome for entry in session.chronicle.entries()] == ["abandoned"]
        assert session.graveyard.records() == []
        assert session.run.generation == 2


def test_a_lost_profile_never_causes_an_earlier_generation_to_be_overwritten(folder):
    for path in folder_with_a_grave(folder).glob("profile.json*"):
        path.write_bytes(b"junk")
    with open_session(folder) as session:
        session.start(1)
        assert (session.run.generation, kinds(session)) == (2, ["file_lost"])


def test_the_lesson_is_given_once(folder):
    for depth in (0, 1):
        with Session.open(folder) as session:
            session.start(1)
            assert session.run.depth == depth


def test_play_goes_on_with_a_full_disk_and_the_old_save_stays_whole(folder):
    with open_session(folder) as session:
        set_out(session)
        session.flush()
        before = (folder / "run.json").read_bytes()
        with failing():
            fall(session)
            session.start(2)
            assert not session.flush()
        assert (len(session.run.floor.corpses), kinds(session)) == (2, ["disk_full"])
        assert (folder / "run.json").read_bytes() == before
    with open_session(folder) as session:
        assert (session.run.generation, len(session.graveyard.records())) == (2, 1)


@pytest.mark.parametrize("name", ["run.json", "run.json.bak", "profile.json"])
def test_a_folder_from_a_newer_version_is_refused_and_left_untouched(folder, name):
    with open_session(folder) as session:
        set_out(session)
    (folder / name).write_bytes((folder / name).read_bytes().replace(b'"version":', b'"version":9', 1))
    before = snapshot(folder)
    for _ in range(2):
        with pytest.raises(NewerFileError, match=name):
            Session.open(folder)
    assert snapshot(folder) == before


def test_an_exception_keeps_the_last_good_save_and_logs_the_seed(folder, monkeypatch):
    def half_done(command):
        session.run.party.master.hp = -999
        raise KeyError("a bug")

    with open_session(folder) as session:
        set_out(session, seed=4242)
        good = deepcopy(session.run)
        monkeypatch.setattr(session.game, "send", half_done)
        with pytest.raises(KeyError) as caught:
            session.send(Move("right"))
        log = session.crashed(caught.value)
    assert log.parent == folder / "logs"
    assert all(text in log.read_text(encoding="utf-8") for text in ("seed: 4242", "KeyError: 'a bug'"))
    with open_session(folder) as session:
        assert session.run == good


def test_without_autosave_the_players_run_is_left_alone(folder):
    with open_session(folder) as session:
        set_out(session)
    before = (folder / "run.json").read_bytes()
    with open_session(folder, autosave=False) as session:
        assert not session.can_continue
        set_out(session)
        fall(session)
        assert [entry.number for entry in session.chronicle.entries()] == [2]
    assert (folder / "run.json").read_bytes() == before


def test_a_session_in_memory_has_generations_and_writes_nothing():
    with failing() as fault, Session.in_memory(plans=[corridor()]) as session:
        set_out(session)
        fall(session)
        set_out(session)
        assert len(session.run.floor.corpses) == 2
    assert fault.steps == 0


def test_settings_are_kept_and_may_be_edited_by_hand(folder):
    with open_session(folder) as session:
        session.settings.music_volume = 2
        session.save_settings()
    path = folder / "settings.json"
    path.write_bytes(path.read_bytes().replace(b'"shake": true', b'"shake": false'))
    with open_session(folder) as session:
        assert (session.settings.music_volume, session.settings.shake) == (2, False)


def test_each_of_the_players_broken_files_is_reported_once(folder):
    write_override(folder, "monsters", with_cell(shipped_rows("monsters"), "ink_slime", "hp", "?"))
    for name in ("floors/bad.tmx", "story/bad.txt"):
        (folder / name).parent.mkdir()
        (folder / name).touch()
    with Session.open(folder) as session:
        session.start(1)
        assert session.story.fitting("corpse", "en")
        assert kinds(session) == ["table_ignored", "floor_ignored", "scene_ignored"]
        assert kinds(session) == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_notice_has_words(language):
    translator = Translator(language)
    assert all(Notice(kind).text(translator) for kind in get_args(NoticeKind))
    assert translator.missing == set()


def test_a_nature_that_has_been_seen_is_known_to_the_next_generation(folder):
    with open_session(folder) as session:
        set_out(session)
        play_until(session, lambda run: run.phase == "battle")
        (slime,) = session.run.battle.monsters
        assert has_hidden_nature(session.game, slime)
        session.send(Cast(1, slime.id, entry="9"))
        fall(session)
    with open_session(folder) as session:
        session.start(8)
        assert not has_hidden_nature(session.game, slime)


def test_a_session_says_at_once_that_an_exception_has_stopped_its_saving(folder, monkeypatch):
    with open_session(folder) as session:
        set_out(session)
        monkeypatch.setattr(type(session.game), "send", lambda *_: 1 / 0)
        with pytest.raises(ZeroDivisionError):
            session.send(Move("right"))
        assert (session.is_saving, kinds(session)) == (False, ["saving_stopped"])


def test_any_exception_on_the_saving_thread_is_told(folder, monkeypatch):
    with open_session(folder) as session:
        monkeypatch.setattr(atomic, "write_whole", lambda *_: 1 / 0)
        set_out(session)
        assert not session.flush()
        assert (session.is_saving, kinds(session)) == (False, ["write_failed"])
