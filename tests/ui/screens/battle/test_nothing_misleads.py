"""What the battle offers and says agrees with what then happens."""

from fractions import Fraction

import pytest
from msgspec.structs import replace

from integer_spell.content.locale import LANGUAGES
from integer_spell.rules.formula import THEOREM, Formula
from integer_spell.rules.state.events.magic import HpChanged
from integer_spell.rules.state.events.theorems import InkChanged
from integer_spell.rules.state.units import MASTER, Held, Intent
from integer_spell.ui.screens.battle.spoils import SpoilsScreen
from integer_spell.ui.screens.battle.voice import ApprenticeVoice
from integer_spell.ui.shared.floor.narration import narrate
from tests.support.battles import cast, face, resume, set_out_strong, watch

in_each_language = pytest.mark.parametrize("language", LANGUAGES)


def face_the_clock(ui, hand, mark):
    boss, *_ = face(ui, "horologist", intents=[Intent("guard", "", MASTER, 1)], hp=9000)
    boss.hold(Held("the_hour", rolled=(1, hand, mark)))
    resume(ui)


def cast_and_watch(ui, integer, strength=12):
    cast(ui, integer, strength)
    ui.press("enter")
    watch(ui)
    ui.step()


@pytest.mark.parametrize(("integer", "row"), [(9, "recast"), (4, "cast")])
def test_the_cursor_keeps_off_again_if_that_would_heal_a_foe(ui, integer, row):
    set_out_strong(ui, alone=True)
    game = ui.window.session.game
    game.tuning = replace(game.tuning, familiar_factor=Fraction(1))
    (dummy,) = face(ui, "straw_dummy")
    ui.press("c")
    ui.type(f"{integer}\n5")
    ui.click(ui.top.scene.stage.centre(dummy.id))
    watch(ui)
    assert ui.top.orders.menu.value == row


@pytest.mark.parametrize("answer", [26, 27])
def test_the_cursor_keeps_off_an_answer_that_is_used_up(ui, answer):
    set_out_strong(ui, alone=True)
    face_the_clock(ui, 1, 1 + answer % 12)
    cast_and_watch(ui, answer)
    assert ui.sees(f"Again: {answer}") and ui.top.orders.menu.value == "cast"


@in_each_language
def test_the_clock_strikes_as_hard_as_the_board_warned(ui, language):
    master = set_out_strong(ui, language).party.master
    master.ability += 1
    face_the_clock(ui, 9, 3)
    cast(ui, 18, 12)
    (finding,) = (line.finding for line in ui.top.scene.board.lines if line.finding)
    ui.press("enter")
    assert not finding.is_good and master.hp < master.max_hp
    assert finding.text.endswith(
        ui.window.tr("battle.verdict.struck", finding="", name="Ada", harm=master.max_hp - master.hp)
    )


@in_each_language
@pytest.mark.parametrize("larger_text", [False, True])
def test_the_boards_lines_share_one_size_that_is_not_below_the_usual(ui, language, larger_text):
    set_out_strong(ui, language)
    ui.configure(larger_text=larger_text)
    face_the_clock(ui, 9, 3)
    cast(ui, -55506, 12)
    assert ui.audit() == ui.overlaps() == []
    (size,) = {drawn.size for drawn in ui.top.scene.board.painting.texts}
    assert size > 16 if larger_text else size == 16


@in_each_language
@pytest.mark.parametrize("seen", [False, True])
def test_a_counter_is_not_promised_while_any_nature_is_unseen(ui, language, seen):
    set_out_strong(ui, language, seen=seen)
    face(ui, "bookworm", intents=[Intent("spell", "", MASTER, 1, 37)])
    cast(ui, 63, 12)
    doubt = ui.window.tr("battle.verdict.should_counter", total=100)
    assert ui.sees(doubt) != seen


@in_each_language
def test_the_log_names_the_integer_that_was_typed_and_then_what_landed(ui, language):
    set_out_strong(ui, language, alone=True)
    face(ui, "bookworm")
    cast_and_watch(ui, 5557)
    tr, scene = ui.window.tr, ui.top.scene
    typed = tr(
        "battle.log.cast",
        name="Ada",
        n=5557,
        target=scene.roster.name(tr, scene.roster.monsters[0].id),
        strength=12,
    )
    assert tr("battle.log.lands_as", cast=typed, into=555) in [line.text for line in scene.log.lines]


def test_the_log_keeps_theorems_apart_from_resistance_and_says_why_a_heal_did_nothing(ui):
    set_out_strong(ui)
    (dummy,) = face(ui, "straw_dummy")
    size = Formula(8).times(f"{THEOREM}euclid", Fraction(2)).times(f"{THEOREM}gauss", Fraction(3))
    hit = HpChanged(dummy.id, -36, 1, False, "spell", size.times("resistance", Fraction(3, 4), "light"))
    narrator = ui.top.scene.narrator
    assert narrator.line(hit).brief == "8 ×6 theorems ×(1 − 0.25 light)"
    line = narrator.line(HpChanged(MASTER, 0, 500, True, "spell", Formula(10)))
    assert (line.text, line.working) == ("Ada is already at full HP.", "")


@in_each_language
def test_the_spoils_count_the_ink_that_a_boss_leaves(ui, language):
    set_out_strong(ui, language)
    face(ui, "straw_dummy")
    ui.open(SpoilsScreen(ui.top.scene, [InkChanged(8, 21, "boss")], lambda: None))
    assert ui.sees(ui.window.tr("explore.log.ink_gained", amount=8, ink=21))


def test_joy_is_not_joined_to_a_fear(ui):
    run = set_out_strong(ui)
    run.party.master.ability += 1
    face(ui, "straw_dummy")
    ui.press("g")
    watch(ui)
    roster, tr = ui.top.scene.roster, ui.window.tr
    roster.mood = 100
    fears = [tr(f"battle.voice.{roster.apprentice.temperament}.heavy_blow{each}") for each in ("", "_2")]
    for _ in range(30):
        run.battles += 1
        assert (
            ApprenticeVoice(roster).proposal(tr, replace(run.battle.proposal, reason="heavy_blow")) in fears
        )


def test_the_journal_tells_no_recovery_of_one_whom_it_cannot_name(ui):
    set_out_strong(ui)
    healed, tr, content = (
        HpChanged(7, 51, 90, True, "recovery", Formula(51)),
        ui.window.tr,
        ui.window.session.content,
    )
    assert narrate(tr, content, {}, healed) is None and "Bo" in narrate(tr, content, {7: "Bo"}, healed).text


def test_an_item_that_a_game_cuts_says_so(ui):
    run = set_out_strong(ui)
    items = ui.window.session.content.items
    run.party.items = {next(key for key, row in items.items() if "damage" in row.traits and row.power): 1}
    face_the_clock(ui, 1, 3)
    ui.press("i", "enter")
    assert ui.sees("The hour: only ×0.25 gets through.")
