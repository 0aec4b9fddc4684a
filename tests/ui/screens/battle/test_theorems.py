"""Theorems in battle: the cards as one types, their firing, and the request to the apprentice."""

import pytest

from integer_spell.content.locale import LANGUAGES
from integer_spell.rules.engine.notebook import discover
from integer_spell.rules.state.commands import SetSlot
from integer_spell.rules.state.spellbook import AT_FOCUS
from integer_spell.rules.state.theorems import Theorem
from integer_spell.ui.shared.theorems.request import RequestScreen
from integer_spell.ui.shared.theorems.words import times_text
from integer_spell.ui.sound.names import THEOREM_NOTES
from tests.support.battles import face, set_out_strong, watch

HELD = (Theorem("cross_sum", 14), Theorem("staircase"), Theorem("euclid"))


@pytest.fixture(params=LANGUAGES)
def run(ui, request):
    run = set_out_strong(ui, request.param)
    run.party.theorems = HELD
    return run


def scene(ui):
    return ui.window.stack[0].scene


def states(ui):
    return [card.state for card in scene(ui).theorems.reading.cards]


def product(ui, *ids):
    total = 1
    for name in ids:
        total *= ui.window.session.content.theorems[name].amount
    return total


def test_cards_light_as_the_digits_are_typed_and_say_how_near_a_miss_is(ui, run):
    face(ui, "straw_dummy")
    assert states(ui) == ["idle"] * 3
    ui.press("c")
    ui.type("147")
    assert states(ui) == ["unmet", "met", "unmet"]
    assert ui.sees(ui.window.tr("theorem.near.digit_sum", actual=12, a=14))
    ui.press("backspace")
    ui.type("9")
    assert states(ui) == ["met"] * 3
    assert ui.sees(times_text(product(ui, "cross_sum", "staircase", "euclid")))
    ui.press("escape")
    assert states(ui) == ["idle"] * 3


def test_a_card_does_not_give_away_an_undiscovered_effect(ui, run):
    run.party.theorems = (Theorem("absolute_zero"),)
    face(ui, "straw_dummy")
    ui.press("c")
    ui.type("7")
    assert states(ui) == ["unknown"]
    discover(ui.window.session.game, 79)
    ui.type("9")
    assert states(ui) == ["met"]


def test_they_fire_one_by_one_on_rising_notes_and_the_log_keeps_the_working(ui, run):
    (dummy,) = face(ui, "straw_dummy")
    ui.press("c")
    ui.type("149\n10\n")
    totals = []
    while ui.top.playback.busy:
        ui.step(seconds=0.05)
        if scene(ui).tally.visible and scene(ui).tally.total not in totals:
            totals.append(scene(ui).tally.total)
    names = [held.id for held in HELD]
    assert totals == [product(ui, *names[:count]) for count in (1, 2, 3)]
    assert [call[-1] for call in ui.window.sound.heard if call[-1] in THEOREM_NOTES] == list(
        THEOREM_NOTES[:3]
    )
    assert dummy.max_hp - dummy.hp == round(10 * totals[-1])
    rows, workings = ui.window.session.content.theorems, [line.working for line in scene(ui).log.lines]
    assert any(all(ui.window.tr.name(rows[name]) in working for name in names) for working in workings)


def test_a_key_skips_the_firing(ui, run):
    face(ui, "straw_dummy")
    ui.press("c")
    ui.type("149\n10\n")
    ui.wait(0.9)
    assert scene(ui).tally.visible
    ui.press("down")
    assert not (ui.top.playback.busy or scene(ui).tally.visible)


def test_a_slot_shows_its_present_multiplier(ui, run):
    ui.window.session.send(SetSlot(0, "Climb", "147", AT_FOCUS))
    face(ui, "straw_dummy")
    ui.press("c")
    assert ui.sees(times_text(product(ui, "staircase")))


def test_a_raised_focus_is_the_strength_that_a_spell_starts_at(ui, run):
    run.party.theorems = (Theorem("sand_reckoner", 4),)
    (dummy,) = face(ui, "straw_dummy")
    ui.press("c")
    ui.type("1005\n")
    assert ui.top.orders.menu.dial.value == 20 * product(ui, "sand_reckoner")
    ui.press("enter")
    assert run.party.master.chant is None and dummy.hp < dummy.max_hp


@pytest.mark.parametrize("device", ["keyboard", "gamepad", "mouse"])
def test_the_apprentices_answer_goes_to_its_aim_and_uses_up_a_request(ui, run, device):
    face(ui, "straw_dummy")
    ui.window.act("ask")
    ui.step()
    menu = ui.top.menu
    if device == "mouse":
        for row in (0, 1, len(menu.rows) - 1):
            ui.click(menu.row_box(row).centre)
    elif device == "gamepad":
        ui.pad("a", "down", "a", "a")
    else:
        ui.press("enter", "down", "enter", "enter")
    ui.step(3)
    assert states(ui) == ["met"] * 3 and ui.sees("149")
    ui.press("enter")
    watch(ui)
    assert len(run.floor.asked) == 1
    run.floor.asked *= ui.window.session.game.tuning.requests
    ui.press("u")
    assert ui.sees(ui.window.tr("refusal.asked_on_this_floor"))


def test_an_impossible_request_is_said_plainly_and_not_used_up(ui, run):
    run.party.theorems = (Theorem("perfect_square"), Theorem("euclid"))
    face(ui, "straw_dummy")
    ui.press("u", "enter", "down", "enter", "enter")
    voice = f"chatter.{run.party.apprentice.temperament}.request"
    assert ui.sees(ui.window.tr(f"{voice}.thinking"))
    ui.step(30)
    assert isinstance(ui.top, RequestScreen) and ui.sees(ui.window.tr(f"{voice}.none"))
    assert run.floor.asked == []


def test_every_theorem_fits_its_card(ui, run):
    face(ui, "straw_dummy")
    rows = list(ui.window.session.content.theorems.values())
    run.party.master.last_heard = run.party.apprentice.last_cast = 12345
    for first in range(0, len(rows), 6):
        run.party.theorems = tuple(
            Theorem(row.id, max(row.rolls, default=0)) for row in rows[first : first + 6]
        )
        scene(ui).roster.catch_up()
        scene(ui).show()
        assert (ui.audit(draw=False), ui.cut_texts()) == ([], [])
        ui.press("c")
        ui.type("14728")
        assert (ui.audit(draw=False), ui.cut_texts()) == ([], [])
        ui.press("escape")


def test_with_many_theorems_those_of_armaments_shrink_to_icons_that_still_light(ui, run):
    run.party.theorems = (*HELD, Theorem("semiprime"), Theorem("zigzag"), Theorem("gauss"))
    run.party.master.gear |= {"head": "scholar_cap", "body": "chain_mail", "left_hand": "abacus"}
    face(ui, "straw_dummy")
    ui.press("c")
    ui.type("149")
    assert states(ui)[6:] == ["met", "unmet", "unmet"]
    assert len(scene(ui).theorems.tips()) == 9 and ui.cut_texts() == []


def test_an_even_spell_that_goldbach_turns_starts_on_a_foe_and_can_be_fitted(ui, run):
    run.party.theorems = (Theorem("goldbach"),)
    for integer in (14, 3, 11):
        discover(ui.window.session.game, integer)
    (dummy,) = face(ui, "straw_dummy", hp=27)
    ui.press("c")
    ui.type("14\n")
    assert ui.top.orders.menu.value == dummy.id
    ui.press("j")
    assert ui.top.orders.menu.dial.value < 20
    ui.press("enter")
    assert dummy.down


def test_a_theorems_price_is_told_before_the_cast_and_named_in_the_log(ui, run):
    run.party.theorems, master, tr = (Theorem("debt"),), run.party.master, ui.window.tr
    face(ui, "straw_dummy")
    ui.press("c")
    ui.type("-9\n20")
    assert ui.sees(tr("battle.look.price", amount=7, stat="HP"))
    ui.press("enter")
    watch(ui)
    assert tr("battle.log.pays", name=master.name, amount=7) in [line.text for line in scene(ui).log.lines]
