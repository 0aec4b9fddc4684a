import pytest

from integer_spell.arithmetic.entry import read_entry
from integer_spell.rules.state.commands import SetSlot
from integer_spell.rules.state.spellbook import AT_FOCUS, Spell
from integer_spell.ui.screens.spellbook.screen import SpellbookScreen
from tests.support import battles
from tests.support.books import EVERY_SETTING, assert_tidy, fill_to_the_limits, learn, set_out


@pytest.fixture
def slots(ui, session):
    run = set_out(ui)
    ui.open(SpellbookScreen())
    return run.book.slots


def test_a_name_alone_makes_a_spell(ui, slots):
    ui.press("n")
    ui.type("fireball\n\n\n")
    assert slots[0] == Spell("fireball", read_entry("fireball").integer, AT_FOCUS)
    assert ui.sees("fireball (slot 1, strength at focus)") and ui.sees("Undiscovered")


def test_a_name_an_integer_and_a_strength_and_then_a_new_name(ui, slots):
    ui.press("3", "enter")
    ui.type("Ember\n17\n25\n")
    assert slots[2] == Spell("Ember", 17, 25)
    ui.press("enter", "up")
    ui.type("灯火\n\n")
    assert slots[2] == Spell("灯火", 17, 25)


def test_a_click_fills_an_empty_slot_and_only_shows_a_full_one(ui, slots):
    book = ui.top
    ui.click("[3]")
    ui.type("Ember\n17\n25\n")
    assert slots[2] == Spell("Ember", 17, 25)
    ui.click("[3]")
    assert ui.top is book


def test_a_bad_integer_keeps_the_form_open(ui, slots):
    ui.press("enter")
    ui.type(f"Too big\n{'9' * 20}\n\n")
    assert slots[0] is None and ui.sees("must lie between")
    ui.press("ctrl+a")
    ui.type("9\n\n")
    assert slots[0] == Spell("Too big", 9, AT_FOCUS)


def test_clearing_a_slot_keeps_its_page(ui, session, slots):
    session.send(SetSlot(0, "Ember", "17"))
    ui.press("delete", "escape")
    assert slots[0]
    ui.press("delete", "enter")
    assert slots[0] is None and 17 in session.run.book.pages


def test_a_page_goes_into_the_first_free_slot(ui, session, slots):
    session.send(SetSlot(0, "Ember", "17"))
    learn(session, -21)
    ui.press("e", "enter", "enter")
    ui.type("Dusk\n\n\n")
    assert slots[:2] == [Spell("Ember", 17, 10), Spell("Dusk", -21, AT_FOCUS)]


def test_the_mouse_alone(ui, slots):
    ui.click("[2]  Empty")
    ui.click(ui.top.name_field.tools[1].centre)
    for text in ("Z", "Done", "Write it in"):
        ui.click(text)
    assert slots[1].name == "Z"
    ui.click("Clear")
    ui.click("Clear")
    assert slots[1] is None


def test_the_gamepad_alone(ui, slots):
    ui.pad("down", "a", "a", "a", "y", "down", "right", "a")
    assert slots[1] == Spell("A", read_entry("A").integer, 1)


def test_battle_locks_slots_and_synthesis_but_not_memos(ui):
    session = battles.set_out(ui)
    session.send(SetSlot(0, "Ember", "17"))
    battles.meet(ui, "ink_slime")
    book, battle = session.run.book, session.run.battle
    before = list(book.slots), battle.round, session.game.actor
    screen = ui.open(SpellbookScreen())
    for key in ("enter", "delete", "n", "1", "e", "enter", "q"):
        ui.press(key)
        assert ui.top is screen
    assert ui.sees("cannot be changed in battle")
    ui.press("m")
    ui.type("try it")
    ui.press("escape", "y")
    ui.click("Write in the notebook")
    assert list(book.pages) == [17] and book.pages[17].memo == "try it"
    assert (book.slots, battle.round, session.game.actor) == before


@pytest.mark.parametrize("settings", EVERY_SETTING, ids=str)
def test_every_page_holds_the_longest_of_everything(ui, session, slots, settings):
    ui.configure(**settings)
    for key in ("e", "e", "q", "q"):
        ui.press(key)
        assert_tidy(ui)
    fill_to_the_limits(session)
    ui.top.refresh()
    steps = "1 2 enter escape delete escape e down down enter escape y enter escape"
    for key in steps.split():
        ui.press(key)
        assert_tidy(ui)
