import pytest

from integer_spell.arithmetic.conditions import parse_requirement
from integer_spell.arithmetic.entry import read_entry
from integer_spell.rules.state.commands import Cast, ClearSlot, SetSlot
from integer_spell.ui.shared.casting.screen import CastScreen
from tests.support import battles
from tests.support.books import EVERY_SETTING, HUGE_NEGATIVE, assert_tidy, fill_to_the_limits, learn, set_out


@pytest.fixture
def run(ui, session):
    run = set_out(ui)
    run.party.master.mp = run.party.master.max_mp = 100
    session.send(ClearSlot(1))
    session.send(SetSlot(0, "Ember", "17", 12))
    session.send(SetSlot(2, "Mend", "4", 8))
    return run


@pytest.fixture
def casts():
    return []


@pytest.fixture
def dialog(ui, run, casts):
    return lambda **options: ui.open(CastScreen(run.party.master, casts.append, **options))


def test_an_integer_and_two_enters_cast_it(ui, run, casts, dialog):
    dialog()
    ui.type("17\n\n")
    assert casts == [Cast(10, entry="17")]
    assert len(ui.window.stack) == 1
    assert run.party.master.mp == 100


@pytest.mark.parametrize(("strength", "cost"), [(1, 2), (10, 11), (11, 13), (50, 55)])
def test_the_exact_cost_shows_before_the_cast(ui, casts, dialog, strength, cost):
    dialog()
    ui.type(f"9\n{strength}")
    assert ui.sees(f"Costs {cost} of 100 MP") and ui.sees(f"{100 - cost} / 100")
    ui.press("enter")
    assert casts == [Cast(strength, entry="9")]


def test_strength_stops_at_what_the_caster_can_pay(ui, casts, dialog):
    dialog()
    ui.type("9\n999\n")
    assert casts == [Cast(90, entry="9")]


def test_a_caster_with_no_mp_is_told_the_price(ui, run, casts, dialog):
    run.party.master.mp = 1
    dialog()
    ui.type("9\n\n")
    assert not casts and ui.sees("That costs 2 MP")


@pytest.mark.parametrize(
    ("typed", "understood"),
    [
        ("0x2A", "Integer 42"),
        ("－１,００１", "Integer −1001"),
        ("ほのお", f"This name gives {read_entry('ほのお').integer}"),
    ],
)
def test_the_field_shows_what_it_understood(ui, dialog, typed, understood):
    screen = dialog()
    ui.type(typed)
    assert ui.sees(understood.replace("-", "−"))
    assert screen.preview.sigil.integer == read_entry(typed).integer


@pytest.mark.parametrize(
    ("typed", "reason"),
    [("", "Enter an integer or a name"), ("9" * 20, "9223372036854775807"), ("x" * 65, "at most 64")],
)
def test_a_refused_entry_says_why_and_stays_to_be_mended(ui, casts, dialog, typed, reason):
    screen = dialog()
    ui.type(typed + "\n\n")
    assert ui.sees(reason) and not casts
    assert screen.field.focused and screen.field.text == typed


def test_a_slot_key_fills_in_the_default_strength(ui, casts, dialog):
    dialog(slot=0)
    assert ui.sees("Costs 12 of 100 MP")
    ui.press("enter")
    dialog()
    ui.press("up", "3", "enter")
    assert casts == [Cast(12, slot=0), Cast(8, slot=2)]


def test_an_empty_slot_is_refused(ui, casts, dialog):
    dialog(slot=1)
    ui.press("up", "2")
    assert ui.sees("That slot is empty") and not casts


def test_escape_goes_back_one_step_and_keeps_the_entry(ui, casts, dialog):
    screen = dialog(resume=Cast(7, entry="21"))
    assert ui.sees("Costs 8 of")
    ui.press("escape")
    assert screen.field.text == "21"
    ui.press("escape")
    assert screen not in ui.window.stack and not casts


def test_slots_that_meet_a_ward_are_marked_while_it_stays_readable(ui, dialog):
    screen = dialog(riddles=[("Bookworm", parse_requirement("remainder 3 7"))])
    ui.type("123")
    assert ui.sees("leaves 3 when divided by 7")
    assert {card.spell.name: card.answers for card in screen.chooser.slots} == {"Ember": True, "Mend": False}


def test_in_battle_the_ward_stays_readable_and_the_dialog_keeps_to_the_foot(ui):
    session = battles.set_out(ui)
    session.send(SetSlot(0, "Ember", "17"))
    battles.meet(ui, "ink_slime", wards=[parse_requirement("remainder 3 7")])
    battles.watch(ui)
    ui.press("c")
    ui.type("45")
    assert ui.sees("leaves 3 when divided by 7") and ui.top.chooser.slots[0].answers
    assert min(widget.box.y for widget in ui.top.root.walk() if widget.painting.quads) >= 480


def test_the_last_ad_lib_cast_is_first_in_reach_with_its_strength(ui, session, casts, dialog):
    learn(session, 21, 33)
    dialog()
    ui.type("21\n7\n")
    dialog()
    ui.press("down", "enter", "enter")
    assert casts == [Cast(7, entry="21")] * 2


def test_a_fixed_strength_skips_the_second_step_but_shows_the_cost(ui, run, casts, dialog):
    run.party.master.mp = 2
    dialog(strength=5, either=True)
    assert ui.sees("Cast for 6 of 2 MP")
    ui.type("8\n")
    assert casts == [Cast(5, entry="8", caster="apprentice")]


def test_either_of_the_pair_may_cast_outside_battle(ui, casts, dialog):
    dialog(slot=2, either=True)
    ui.press("tab", "enter")
    assert casts == [Cast(8, slot=2, caster="apprentice")]


def test_the_mouse_alone(ui, casts, dialog):
    dialog()
    ui.click("Ember")
    ui.click("+10")
    ui.click("Cast")
    ui.click(dialog().field.tools[1].centre)
    for text in ("9", "Done", "Cast"):
        ui.click(text)
    assert casts == [Cast(22, slot=0), Cast(10, entry="9")]


def test_the_gamepad_alone(ui, casts, dialog):
    ui.pad("b")
    dialog()
    ui.pad("down", "a", "right", "a")
    dialog()
    ui.pad("y", "a", "a", "y", "a")
    assert casts == [Cast(9, slot=2), Cast(10, entry="7")]


@pytest.mark.parametrize("settings", EVERY_SETTING, ids=str)
def test_the_longest_of_everything_fits_below_the_combatants(ui, session, run, dialog, settings):
    ui.configure(**settings)
    fill_to_the_limits(session)
    run.party.master.name = "W" * 16
    riddles = [("龍" * 12, parse_requirement(f"factor_of {n} and digit_sum 12")) for n in (91, 900, 999)]
    dialog(riddles=riddles, either=True)
    for typed in (str(HUGE_NEGATIVE + 1), "9" * 30, "龍" * 64):
        ui.press("ctrl+a")
        ui.type(typed)
        assert_tidy(ui)
    ui.press("enter")
    assert_tidy(ui)
    assert min(widget.box.y for widget in ui.top.root.walk()[1:] if widget.painting.quads) > 400
