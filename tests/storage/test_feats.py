"""Feats are earned as they happen, open things for later runs, and are found in an older profile's past."""

from datetime import date
from typing import get_args

import pytest

from integer_spell.bots.simulator import simulate_generations
from integer_spell.cli.main import main
from integer_spell.rules.state.commands import Cast, SayLastWords, Wait
from integer_spell.rules.state.refusal import Refused
from integer_spell.rules.tables.feats import Lasting, Standing
from integer_spell.storage.chronicle import GENERATION, Chronicle, Farewell, Generation
from integer_spell.storage.daily import daily_run
from integer_spell.storage.profile import PROFILE, Profile, Win
from integer_spell.storage.session import Session
from tests.support.released import unpack
from tests.support.saves import (
    fall,
    feats_this_run,
    next_command,
    open_session,
    play_until,
    set_out,
    snapshot,
)
from tests.support.sheets import write_override

DAY = date(2027, 3, 14)


def cast_a_great_prime(session):
    play_until(session, lambda run: run.phase == "battle")
    session.send(Cast(2, session.run.battle.monsters[0].id, entry="1013"))


def win(session, **choices):
    session.start(1, lesson=False, **choices)
    session.run.won = True
    session.send(Wait())


def refusal(session, **choices):
    with pytest.raises(Refused) as caught:
        session.start(1, **choices)
    return caught.value.reason


def test_a_new_player_has_one_school_no_rigour_and_two_thirds_of_the_theorems(tmp_path):
    with open_session(tmp_path) as session:
        assert [refusal(session, school=school) for school in ("primes", "nowhere")] == [
            "school_locked", "unknown_school",
        ]  # fmt: skip
        assert [refusal(session, rigour=rigour) for rigour in (1, 9, -1)] == [
            "rigour_locked", "unknown_rigour", "unknown_rigour",
        ]  # fmt: skip
        assert (session.has_run, session.profile.generation) == (False, 0)
        session.start(1)
        assert (session.run.school, len(session.run.locked), session.profile.feats) == ("digits", 24, {})


def test_a_feat_is_on_the_disk_with_the_command_that_earned_it_and_the_replay_holds(tmp_path):
    with open_session(tmp_path) as session:
        set_out(session)
        cast_a_great_prime(session)
        assert [feat.id for feat in session.feats.tidings] == feats_this_run(session) == ["no_last_prime"]
        session.flush()
        assert PROFILE.decode((tmp_path / "profile.json").read_bytes()).feats == {"no_last_prime": 1}
    assert main(["replay", str(tmp_path / "replays/000001.jsonl")]) == 0
    with open_session(tmp_path) as session:
        assert (feats_this_run(session), session.take_past_feats()) == (["no_last_prime"], [])
        session.start(2, school="primes", lesson=False)
        cast_a_great_prime(session)
        assert session.run.school == "primes" and "no_last_prime" not in feats_this_run(session)


def test_a_theorem_is_offered_from_the_generation_after_its_feat(tmp_path):
    with open_session(tmp_path) as session:
        set_out(session)
        session.run.depth = 3
        session.send(Wait())
        assert (feats_this_run(session), "zigzag" in session.run.locked) == (["base_case"], True)
        session.start(2)
        assert "zigzag" not in session.run.locked


def test_progress_is_the_best_of_any_one_run_and_outlives_a_quit(tmp_path):
    for counters, best in ((20, 20), (10, 20)):
        with open_session(tmp_path) as session:
            set_out(session)
            session.run.annals.tallies["counters"] = counters
            session.send(next_command(session))
        with open_session(tmp_path) as session:
            feat = session.content.feats["round_numbers"]
            assert (session.feats.progress(feat), session.feats.is_earned(feat)) == (best, False)


def test_last_words_earn_their_feat_after_the_run_has_ended(tmp_path):
    with open_session(tmp_path) as session:
        set_out(session)
        fall(session)
        session.send(SayLastWords("Mind the slime."))
    with open_session(tmp_path) as session:
        assert "famous_last_words" in session.profile.feats


def test_each_win_at_the_top_opens_one_more_step_until_the_last(tmp_path):
    with open_session(tmp_path) as session:
        win(session)
        win(session)
        assert (session.feats.highest_rigour(), refusal(session, rigour=2)) == (1, "rigour_locked")
        for rigour in range(1, 9):
            win(session, rigour=rigour)
        steps = [news for news in session.feats.tidings if news.id not in session.profile.feats]
        assert steps == list(session.content.rigours.values())
    with open_session(tmp_path) as session:
        assert (session.feats.highest_rigour(), session.profile.rigour) == (8, 8)
        assert session.profile.feats == {"qed": 1, "refereed": 6, "from_the_book": 10}


def test_winning_everywhere_takes_three_dungeons(tmp_path):
    with open_session(tmp_path) as session:
        for dungeon in ("tower", "tower", "underground", "labyrinth"):
            win(session, dungeon=dungeon)
        assert session.profile.feats["general_case"] == 4
        assert {*get_args(Lasting), *get_args(Standing)} <= session.profile.marks.keys()


def test_two_copies_of_a_profile_lose_nothing_to_each_other():
    one = Profile(generation=3, feats={"a": 3, "b": 1}, marks={"x": 5}, wins=[Win("tower", "digits", 0)])
    other = Profile(generation=4, feats={"a": 2, "c": 4}, marks={"x": 2, "y": 1}, school="bits", rigour=1)
    for merged in (PROFILE.merge(one, other), PROFILE.merge(other, one)):
        assert (merged.feats, merged.marks) == ({"a": 2, "b": 1, "c": 4}, {"x": 5, "y": 1})
        assert (merged.wins, merged.school, merged.rigour) == (one.wins, "bits", 1)
    assert PROFILE.merge(one, one) == one


def test_bots_have_everything_open_and_earn_the_player_nothing(tmp_path):
    with Session.open(tmp_path, autosave=False) as session:
        session.start(1, school="sword", rigour=8)
        assert session.run.locked == ()
        (result,) = simulate_generations(session, "skilled", [1], "tower", max_depth=3)
        assert result.depth >= 3
    with Session.open(tmp_path) as session:
        assert (session.profile.feats, session.profile.marks, session.profile.school) == ({}, {}, "")


def test_a_designers_new_feat_is_earned_on_opening_by_what_was_reached_before(tmp_path):
    with open_session(tmp_path) as session:
        set_out(session)
        session.abandon()
    write_override(
        tmp_path, "feats", [["id", "measure", "of", "name_en"], ["mine", "depth", "tower", "Mine"]]
    )
    for expected in (["mine"], []):
        with open_session(tmp_path) as session:
            assert [feat.id for feat in session.take_past_feats()] == expected


def test_the_names_of_the_last_generations_are_not_drawn_again(tmp_path):
    names = []
    with open_session(tmp_path) as session:
        for _ in range(3):
            session.start(1, lesson=False)
            names += [hero.name for hero in session.run.party.pair]
    assert len(set(names)) == 6


def test_a_novice_and_a_veteran_get_the_same_run_of_the_day(tmp_path):
    with Session.open(tmp_path / "novice") as novice, Session.open(tmp_path / "veteran") as veteran:
        veteran.profile.feats = dict.fromkeys(veteran.content.feats, 1)
        win(veteran, school="bits")
        for session in (novice, veteran):
            session.start_daily(DAY)
        one, other = novice.run, veteran.run
        assert (one.party, one.floor, one.book, one.dice) == (
            other.party,
            other.floor,
            other.book,
            other.dice,
        )
        assert (one.seed, one.dungeon, one.depth, one.rigour, one.locked) == (20270314, "labyrinth", 1, 0, ())
        assert (novice.profile.school, veteran.profile.school) == ("", "bits")
        schools = {daily_run(novice.content, DAY.replace(day=day)).school for day in range(1, 29)}
        assert schools == novice.content.schools.keys()


# Read off each folder's profile, bestiary, codex, chronicle and living run.
PROVEN = {
    "aftermath": "base_case",
    "labyrinth": "base_case",
    "camp": "base_case chain_of_reasoning first_milestone",
    "boss-battle": "base_case chain_of_reasoning first_milestone stopped_clock",
    "own-content": "base_case chain_of_reasoning first_milestone stopped_clock",
    # It reached depth 23, where there was no summit to win.
    "exploring": "base_case chain_of_reasoning first_milestone stopped_clock factorised",
}


@pytest.mark.parametrize("name", PROVEN)
def test_a_released_profile_earns_what_its_past_proves_and_no_more(tmp_path, name):
    folder, _ = unpack(name, tmp_path)
    with Session.open(folder) as session:
        assert {feat.id for feat in session.take_past_feats()} == set(PROVEN[name].split())
        assert (session.feats.highest_rigour(), feats_this_run(session), session.feats.tidings) == (0, [], [])


def test_the_chronicle_proves_burials_last_words_and_successions_but_no_guest_or_win(tmp_path):
    folder, _ = unpack("camp", tmp_path)
    gone = {"name": "Io", "generation": 1, "depth": 2, "killer": "", "last_words": ""}
    entry = Generation(
        number=7, dungeon="tower", seed=1, depth=25, score=1, outcome="fell", ended=DAY, names=("Ada",),
        last_words="So.", successions=3,
        farewells=(Farewell(**gone, risen=False), Farewell(**gone, risen=True)),
    )  # fmt: skip
    (folder / "chronicle/000007.json").write_bytes(GENERATION.encode(entry))
    with Session.open(folder) as session:
        assert session.profile.feats.keys() - set(PROVEN["camp"].split()) == {
            "rest_in_peace", "famous_last_words", "and_so_on", "no_upper_bound",
        }  # fmt: skip


def test_the_past_is_read_and_told_of_once_and_the_rest_of_the_profile_is_kept(tmp_path, monkeypatch):
    folder, _ = unpack("exploring", tmp_path)
    old = PROFILE.decode((folder / "profile.json").read_bytes())
    with Session.open(folder) as session:
        earned = session.take_past_feats()
        assert earned and session.take_past_feats() == []
    monkeypatch.delattr(Chronicle, "entries")
    before = snapshot(folder)
    with Session.open(folder) as session:
        new = session.profile
        assert (session.take_past_feats(), list(new.feats)) == ([], [feat.id for feat in earned])
    assert snapshot(folder) == before
    for name in ("generation", "lesson_given", "best_score", "best_depths", "bestiary"):
        assert getattr(new, name) == getattr(old, name)


def test_bots_that_reach_an_old_profile_first_neither_hide_its_past_nor_add_to_it(tmp_path):
    folder, _ = unpack("aftermath", tmp_path)
    with Session.open(folder, autosave=False) as session:
        session.start(1, "labyrinth", lesson=False)
        session.run.depth = 30
        session.abandon()
    with Session.open(folder) as session:
        assert {feat.id for feat in session.take_past_feats()} == set(PROVEN["aftermath"].split())
