"""Proposals, the apprentice's voice, and what happens when one of the pair is down."""

from typing import get_args

import pytest
from msgspec.structs import replace

from integer_spell.content.locale import LANGUAGES, load_texts
from integer_spell.rules.state.events.battle import BattleWon
from integer_spell.rules.state.events.party import ProposalAdopted, ProposalDeclined
from integer_spell.rules.state.party import Reason
from integer_spell.rules.state.units import MASTER
from integer_spell.rules.vocabulary import TEMPERAMENTS
from integer_spell.ui.screens.battle.voice import ApprenticeVoice
from integer_spell.ui.shared import flow
from tests.support.battles import cast, meet, set_out, sturdy, watch
from tests.support.powers import statuses_on


def until_a_proposal(ui):
    run = set_out(ui).run
    sturdy(ui)
    ui.press("g")
    watch(ui)
    return run, run.battle.proposal


def test_one_key_adopts_a_proposal_that_was_shown_with_its_reason(ui):
    run, proposal = until_a_proposal(ui)
    speech = ui.top.scene.speech
    reasons = load_texts("en")
    stem = f"battle.voice.{run.party.apprentice.temperament}.{proposal.reason}"
    assert any(text in speech.words for key, text in reasons.items() if key.startswith(stem))
    assert ui.sees(speech.words) and speech.action and ui.sees(speech.action)
    ui.press("enter")
    assert run.party.habits == {proposal.situation: {proposal.tactic: 1}}


def test_the_key_that_skips_to_a_proposal_does_not_adopt_it(ui):
    run = set_out(ui).run
    sturdy(ui)
    ui.press("g", "space")
    assert run.battle.proposal and not run.party.habits and ui.sees("Adopt the proposal")


def test_an_order_declines_it(ui):
    run, _ = until_a_proposal(ui)
    ui.press("o", "down", "down", "down", "enter")
    assert "guard" in statuses_on(run.party.apprentice) and not run.party.habits


def test_mood_changes_the_face_and_the_words(ui):
    run, _ = until_a_proposal(ui)
    scene, said = ui.top.scene, set()
    for mood in (60, 30, 0):
        scene.roster.mood = mood
        scene.propose(run.battle.proposal)
        said |= {scene.speech.portrait, scene.speech.words}
    assert len(said) == 6


def test_bond_changes_what_is_said_after_a_victory(ui):
    run, _ = until_a_proposal(ui)
    roster, tr = ui.top.scene.roster, ui.window.tr
    stem, roster.mood = f"battle.voice.{run.party.apprentice.temperament}.victory", 60
    said = []
    for bond, step in ((0, "distant"), (50, "close"), (100, "devoted")):
        roster.bond = bond
        said += filter(None, (ApprenticeVoice(roster).remark(tr, BattleWon(0)) for _ in range(6)))
        assert said[-1] == tr(f"{stem}_{step}")
    assert said[:3] == [tr(stem), tr(f"{stem}_2"), tr(f"{stem}_3")] and len(said) == 6


def test_no_line_comes_again_before_its_fellows_and_small_talk_waits_longer(ui):
    run, proposal = until_a_proposal(ui)
    roster, tr, reasons, thanks = ui.top.scene.roster, ui.window.tr, [], []
    roster.mood, proposal = 60, replace(proposal, reason="finish")
    for _ in range(28):
        run.battles += 4  # As many as there are lines, so that counting battles would always pick the same.
        voice = ApprenticeVoice(roster)
        reasons.append(voice.proposal(tr, proposal))
        thanks.append(voice.remark(tr, ProposalAdopted(proposal)))
    assert all(len(set(reasons[first : first + 4])) == 4 for first in range(24))
    assert len(set(thanks[:12]) - {""}) == len(list(filter(None, thanks[:12]))) > 2
    assert any(thanks[12:])


def test_nobody_is_joyful_while_the_master_is_down(ui):
    run = set_out(ui).run
    run.party.mood = 100
    sturdy(ui)
    assert ui.sees("Joyful")
    ui.top.scene.roster.units[MASTER].hp = 0
    ui.top.scene.show()
    assert ui.sees("Shaken") and not ui.sees("Joyful")


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_temperament_has_every_line_and_none_borrows_one(language):
    lines = {key: text for key, text in load_texts(language).items() if key.startswith("battle.voice.")}
    topics = [
        {key.split(".")[3].rstrip("_234") for key in lines if f".{each}." in key} for each in TEMPERAMENTS
    ]
    assert all(each == topics[0] for each in topics) and topics[0] > set(get_args(Reason))
    assert len(set(lines.values())) == len(lines)


def win_with_one_down(ui, role):
    run = set_out(ui).run
    run.party.hero(role).hp = -7
    meet(ui, "straw_dummy", hp=1)
    watch(ui)
    ui.press("f", "enter")
    watch(ui)
    assert ui.sees("Victory")
    ui.press("enter")
    return run


@pytest.mark.parametrize("role", ["master", "apprentice"])
def test_the_one_who_stands_can_raise_the_other(ui, role):
    run = win_with_one_down(ui, role)
    assert ui.sees("lies at −7 HP. Heal at least 8 HP")
    cast(ui, 4, 3)
    ui.press("enter")
    watch(ui)
    assert ui.sees("lies at −4 HP. Heal at least 5 HP")
    cast(ui, 4, 9)
    ui.press("enter")
    watch(ui)
    assert run.party.hero(role).hp == 5 and type(ui.top).__name__ == "ExploreScreen"


def test_letting_the_master_die_takes_a_deliberate_answer(ui):
    run = win_with_one_down(ui, "master")
    ui.press("up", "enter")
    assert ui.sees("Ada will die") and ui.sees("Kurt will carry on")
    ui.press("enter")
    assert run.phase == "aftermath"
    ui.press("enter", "left", "enter")
    watch(ui)
    assert run.party.master.name == "Kurt"
    assert "SuccessionScreen" in [type(screen).__name__ for screen in ui.window.stack]


def test_fleeing_warns_of_one_left_behind(ui):
    run = set_out(ui).run
    run.party.apprentice.hp = 0
    sturdy(ui)
    run.battle.round = 2
    ui.press("n")
    assert ui.sees("left behind. Kurt will die") and run.phase == "battle"
    ui.click("Leave them")
    watch(ui)
    assert run.party.apprentice is None and type(ui.top).__name__ == "ExploreScreen"


def test_a_proposal_and_an_aftermath_can_be_resumed(ui):
    until_a_proposal(ui)
    before = ui.top.scene.speech.words
    flow.enter(ui.window, ())
    assert ui.sees(before) and ui.sees("Adopt the proposal") and ui.sees("— Round 1 —")
    win_with_one_down(ui, "apprentice")
    flow.enter(ui.window, ())
    assert ui.sees("Kurt lies at −7 HP") and ui.sees("— Round 1 —")


@pytest.mark.parametrize("temperament", TEMPERAMENTS)
def test_an_apprentice_who_is_slighted_again_and_again_does_not_repeat_a_line(ui, temperament):
    until_a_proposal(ui)
    roster, slight = ui.top.scene.roster, ProposalDeclined(taken_badly=True)
    roster.apprentice.temperament = temperament
    said = [ApprenticeVoice(roster).remark(ui.window.tr, slight) for _ in range(8)]
    lines = list(filter(None, said))
    assert len(lines) == len(set(lines)) >= 4
