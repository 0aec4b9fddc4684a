"""Theorems outside battle: the first lesson, the slots, and asking the apprentice."""

import pytest

from integer_spell.arithmetic.conditions import Condition
from integer_spell.rules.state.commands import SetSlot
from integer_spell.rules.state.spellbook import AT_FOCUS, Spell
from integer_spell.rules.state.theorems import Theorem
from integer_spell.ui.screens.explore.screen import ExploreScreen
from integer_spell.ui.shared.theorems.words import near_miss_text
from tests.support.books import EVERY_SETTING, assert_tidy
from tests.support.hands import Gamepad, Keyboard, Mouse
from tests.support.lecterns import CROSS_SUM, EUCLID, OCCAM, at_lectern, before_lectern


def holding(ui, *spells):
    run = before_lectern(ui, held=[CROSS_SUM, EUCLID])
    for slot, (name, entry) in enumerate(spells):
        ui.window.session.send(SetSlot(slot, name, entry, AT_FOCUS))
    ui.top.refresh()
    return run


def test_the_first_theorem_is_taught_by_lighting_its_card(ui):
    run = at_lectern(ui, taught=False)
    ui.press("enter", "enter")
    assert ui.sees("It asks for: digits add to 14") and ui.sees("[F4] Work it out")
    ui.type("57\n")
    assert ui.sees("digits add to 12, needs 14") and run.book.slots[0] is None
    ui.type("68")
    assert ui.sees("an even integer heals")
    ui.press("ctrl+a")
    ui.type("59\n")
    assert run.book.slots[0] == Spell("59", 59, AT_FOCUS)
    assert isinstance(ui.top, ExploreScreen) and ui.sees("Cast slot 1 in battle")


def test_the_lesson_can_be_skipped_and_is_not_offered_again(ui):
    at_lectern(ui, taught=False)
    ui.press("enter")
    ui.click("Skip the practice")
    assert isinstance(ui.top, ExploreScreen)
    at_lectern(ui, taught=ui.window.session.profile.theorems_taught)
    ui.press("enter")
    assert ui.sees("Rework slots") and not ui.sees("Try it now")


def test_the_lesson_waits_for_a_theorem_that_typing_can_light(ui):
    at_lectern(ui, [OCCAM], taught=False)
    ui.press("enter")
    assert not ui.sees("Try it now") and not ui.window.session.profile.theorems_taught


@pytest.mark.parametrize("settings", EVERY_SETTING, ids=str)
def test_the_lesson_fits(ui, settings):
    ui.configure(**settings)
    at_lectern(ui, taught=False)
    for key in ("enter", "enter", "6", "8"):
        ui.press(key)
        assert_tidy(ui)
        assert ui.cut_texts() == []


def test_the_apprentice_is_asked_while_the_integer_is_being_typed(ui):
    run = holding(ui, ("Ember", "17"))
    ui.press("b", "enter", "f4", "enter", "down", "enter", "enter")
    ui.wait(1)
    assert ui.top.entry_field.text == "59" and ui.sees("×2.4")
    ui.press("enter", "escape")
    assert run.book.slots[0] == Spell("Ember", 59, AT_FOCUS)
    assert ui.sees("Bo works it out: 59.")


@pytest.mark.parametrize("device", [Keyboard, Mouse, Gamepad])
def test_an_answer_on_the_floor_is_offered_a_slot(ui, device):
    run, hands = holding(ui, ("Ember", "17")), device(ui)
    hands.act("ask")
    for text in ("□  Digits add to 14", "□  A prime", "Work it out"):
        hands.choose(text)
    ui.wait(1)
    hands.choose("2  Empty")
    hands.choose("Write it in")
    assert run.book.slots[1].integer == 59
    assert ui.sees("Bo works it out: 59.") and ui.top.hud.slots.multipliers[1] == "×2.4"


def test_a_slot_is_reworked_in_a_few_keys_and_shows_its_multiplier(ui):
    run = holding(ui, ("", "17"))
    assert ui.top.hud.slots.multipliers[:2] == ("×1.55", "")
    ui.press("b", "enter")
    ui.type("59\n")
    assert run.book.slots[0] == Spell("59", 59, AT_FOCUS)
    assert ui.sees("59 ×2.4") and ui.sees("Theorems, in battle: ×2.4")


def test_a_tempered_slot_shows_its_effect_and_warns_before_it_is_lost(ui):
    run = holding(ui, ("Fang", "17"))
    run.book.slots[0] = Spell("Fang", 17, AT_FOCUS, "vampire")
    ui.top.refresh()
    assert "Tempered: vampire" in ui.top.hud.slots.tips()[0].text
    ui.press("b")
    assert sum("Tempered: vampire" in text for text in ui.texts()) == 2
    ui.press("enter")
    assert not ui.sees("loses the tempered")
    ui.type("59")
    assert ui.sees("loses the tempered vampire")


def test_the_held_theorems_have_tips_on_the_floor_and_a_click_reads_them_in_full(ui):
    holding(ui)
    rack = ui.top.hud.side.theorems
    assert rack.tips()[1].text == "Euclid's Primes\nA prime: the spell is ×1.55."
    ui.click(rack)
    ui.press("down")
    assert ui.sees("Theorems held: 2 of 3") and ui.sees("A prime\nThe spell is ×1.55.")


def test_help_at_a_lectern_opens_at_the_theorems(ui):
    at_lectern(ui)
    ui.press("f1")
    assert ui.sees("A condition and a reward")


def test_a_healing_slot_shows_only_the_theorems_that_would_fire_on_the_pair(ui):
    run = holding(ui, ("", "68"))
    assert ui.top.hud.slots.multipliers[0] == ""
    run.party.theorems = (Theorem("parity"),)
    ui.top.refresh()
    assert ui.top.hud.slots.multipliers[0].startswith("×")


def test_a_lone_digit_is_told_why_it_does_not_start_with_itself(ui):
    texts = [near_miss_text(ui.window.tr, Condition("starts_with", (7,)), n) for n in (7, -7, 8, 87)]
    assert texts == ["needs two digits or more"] * 2 + [""] * 2
