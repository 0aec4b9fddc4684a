"""What the battle says before an order is given is true of that order, and is said once."""

import pytest

from integer_spell.content.locale import LANGUAGES
from integer_spell.rules.engine.notebook import discover
from integer_spell.rules.state.commands import Cast, UseItem
from integer_spell.rules.state.graves import Blow
from integer_spell.rules.state.party import Proposal
from integer_spell.rules.state.theorems import Theorem
from integer_spell.rules.state.units import APPRENTICE, MASTER, Intent
from integer_spell.ui.shared.introduction import IntroductionScreen
from tests.support.battles import cast, face, meet, resume, set_out_strong, watch
from tests.support.feats import flaws


def blow(size):
    return Intent("blow", "crane_paper_cut", MASTER, size)


def proposing(ui, action, reason, tactic="attack"):
    battle = ui.window.session.run.battle
    ui.press("g")
    watch(ui)
    battle.proposal = Proposal(action=action, situation="hurt", tactic=tactic, reason=reason)
    resume(ui)


@pytest.mark.parametrize(("hp", "is_lethal"), [(20, True), (21, False)])
def test_the_board_adds_up_the_moves_that_would_fell_a_hero(ui, hp, is_lethal):
    run = set_out_strong(ui)
    face(ui, "straw_dummy", "straw_dummy", intents=[blow(10), blow(10)])
    run.party.master.hp = hp
    resume(ui)
    assert ui.sees("would fell Ada (20 damage") == is_lethal


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_warning_has_room_in_a_crowd(ui, language):
    ui.configure(larger_text=True)
    run = set_out_strong(ui, language)
    face(ui, *["paper_crane"] * 9, intents=[blow(90)] * 9)
    run.party.master.hp = 5
    board = resume(ui).scene.board
    assert board.warning and ui.sees(board.warning) and flaws(ui) == []


def test_a_newcomers_first_chant_is_explained(ui):
    set_out_strong(ui)
    face(ui, "straw_dummy")
    ui.window.session.note_guidance()
    cast(ui, 3, 21)
    assert ui.sees("A spell stronger than 20, Ada's focus, is a chant.")
    ui.window.session.note_guidance("focus")
    resume(ui)
    cast(ui, 3, 21)
    assert not ui.sees("is a chant.")


def test_the_last_theorem_has_one_card_though_it_comes_past_the_first_region(ui):
    run = set_out_strong(ui, seen=True)
    ui.window.session.note_guidance()
    run.depth = 9
    meet(ui, "straw_dummy", hp=900, max_hp=900)
    watch(ui)
    ui.step(2)
    assert isinstance(ui.top, IntroductionScreen) and ui.top.idea == "last_theorem"
    assert flaws(ui) == []
    ui.wait(0.6)
    ui.press("enter")
    for _ in range(2):
        ui.press("g")
        watch(ui)
    assert not isinstance(ui.top, IntroductionScreen) and ui.sees("or the last theorem")


def test_a_game_gives_its_least_strength_and_judges_only_what_is_aimed_at_it(ui):
    set_out_strong(ui)
    face(ui, "horologist")
    assert ui.sees("need strength 10+")
    cast(ui, -13, 9)
    assert ui.sees("Too weak to count: needs strength 10")
    ui.press("right")
    assert ui.sees("+1, to") and ui.sees("(sign ignored)")
    ui.press("down")
    assert not ui.sees("+1, to")


@pytest.mark.parametrize(("strength", "is_warned"), [(20, False), (21, True)])
def test_a_chant_is_warned_of_the_guard_that_comes_first(ui, strength, is_warned):
    set_out_strong(ui)
    discover(ui.window.session.game, 9)
    (foe,) = face(ui, "straw_dummy", hp=60)
    foe.intent = Intent("guard", "", foe.id, 0)
    resume(ui)
    cast(ui, 9, strength)
    assert ui.sees("will guard first") == is_warned
    assert ui.sees("would fell it, as a chant.")


def test_a_proposed_potion_is_told_once_and_in_words_for_oneself(ui):
    run = set_out_strong(ui)
    run.party.items["potion"], run.party.apprentice.hp = 1, 100
    face(ui, "straw_dummy")
    proposing(ui, UseItem("potion", APPRENTICE), "remedy", "item")
    assert " ".join(ui.texts()).count("Heals 30 HP") == 1
    assert ui.sees(ui.window.tr(f"battle.voice.{run.party.apprentice.temperament}.remedy_self"))


def test_a_wrong_answer_is_not_praised(ui):
    run = set_out_strong(ui)
    (boss,) = face(ui, "archivist")
    proposing(ui, Cast(20, boss.id, entry="1234567890"), "weakness")
    assert ui.sees(ui.window.tr(f"battle.voice.{run.party.apprentice.temperament}.no_solution"))


def test_no_mood_is_tacked_on_after_a_question(ui):
    run = set_out_strong(ui)
    run.party.apprentice.temperament = "curious"
    (foe,) = face(ui, "straw_dummy")
    run.party.mood = 30
    proposing(ui, Cast(1, foe.id, entry="5"), "curious")
    for run.battles in range(12):
        resume(ui)
        assert not ui.sees("? ...Or not")


def with_raised_focus(ui):
    run = set_out_strong(ui, alone=True)
    run.party.theorems = (Theorem("axiom"),)
    discover(ui.window.session.game, 9)
    return run, face(ui, "straw_dummy", "straw_dummy")


def test_a_raised_focus_spends_no_more_than_each_target_needs_until_the_player_says(ui):
    _, (near, far) = with_raised_focus(ui)
    near.hp, far.hp = 30, 900
    resume(ui)
    ui.press("c")
    ui.type("9\n")
    dial = ui.top.orders.menu.dial
    assert dial.value == 30
    ui.press("down")
    assert dial.value == 60
    ui.press("left", "up")
    assert dial.value == 59


def test_again_asks_for_no_more_than_can_be_paid(ui):
    run, _ = with_raised_focus(ui)
    ui.press("c")
    ui.type("9\n\n")
    watch(ui)
    run.party.master.mp = 11
    resume(ui)
    assert ui.top.orders.menu.rows[0].enabled and ui.sees("11 MP")


def test_a_theorem_about_guarding_is_not_missed_by_a_heal(ui):
    run = set_out_strong(ui)
    run.party.theorems = (Theorem("conservation"),)
    face(ui, "straw_dummy")
    cast(ui, 4, 5)
    ui.press("down")
    assert ui.sees("on raising a guard") and not ui.sees("only when cast at a foe")


def test_a_resumed_log_leaves_out_a_blow_that_took_nothing(ui):
    run = set_out_strong(ui)
    face(ui, "straw_dummy")
    run.recap = [Blow(1, "master", "straw_dummy", 0), Blow(1, "master", "straw_dummy", 7)]
    resume(ui)
    assert ui.sees("for 7.") and not ui.sees("for 0.")


def test_a_banner_covers_neither_the_stage_nor_the_log(ui):
    ui.configure(larger_text=True)
    set_out_strong(ui).party.apprentice = None
    face(ui, "straw_dummy")
    cast(ui, 9, 1)
    ui.press("enter", "z")
    ui.wait(0.3)
    scene = ui.top.scene
    assert scene.banner.visible and scene.banner.box.y > scene.log_panel.box.y
    assert not scene.banner.box.overlaps(scene.log_panel.log.box)


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_nature_that_takes_a_remainder_says_that_the_sign_is_ignored(ui, language):
    ui.configure(larger_text=True)
    set_out_strong(ui, language)
    face(ui, "cog_beetle")
    cast(ui, -13, 9)
    tr = ui.window.tr
    assert ui.sees(tr("battle.verdict.unsigned", finding=tr("battle.verdict.wakes_good", n="−13")))
    assert flaws(ui) == []
