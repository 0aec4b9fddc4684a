import pytest

from integer_spell.rules.state.commands import WriteMemo
from integer_spell.rules.state.spellbook import LONGEST_MEMO
from integer_spell.storage.session import Session
from integer_spell.ui.screens.spellbook.memo import MemoScreen
from integer_spell.ui.screens.spellbook.memo_field import SAVE_DELAY
from integer_spell.ui.screens.spellbook.screen import SpellbookScreen
from tests.support.books import HUGE_NEGATIVE, LARGER_TEXT, assert_tidy, fill_to_the_limits, learn, set_out


@pytest.fixture
def pages(ui, session):
    run = set_out(ui)
    learn(session, 9, 21)
    for integer in (9, 21):
        session.send(WriteMemo(integer, ""))
    return run.book.pages


def test_a_memo_is_saved_while_it_is_being_written(ui, pages):
    ui.open(MemoScreen(9))
    ui.type("one\n二行目 {x}")
    ui.wait(SAVE_DELAY + 0.2)
    assert pages[9].memo == "one\n二行目 {x}"


WAYS_OUT = {
    "escape": lambda ui: ui.press("escape"),
    "ctrl+enter": lambda ui: ui.press("ctrl+enter"),
    "another tab": lambda ui: ui.click("Bestiary"),
    "another page": lambda ui: ui.click("9"),
    "another language": lambda ui: ui.configure(language="ja"),
    "the gamepad's shortcut": lambda ui: ui.pad("righttrigger"),
    "quitting": lambda ui: ui.window.leave_all(),
}


@pytest.mark.parametrize("way", WAYS_OUT)
def test_no_way_of_leaving_loses_the_last_letters(ui, pages, way):
    ui.open(SpellbookScreen(integer=21))
    ui.press("m")
    ui.type("kept")
    WAYS_OUT[way](ui)
    assert (pages[21].memo, pages[9].memo) == ("kept", "")


def test_a_memo_reaches_the_disk_when_the_game_quits_under_the_pad(ui, tmp_path):
    with Session.open(tmp_path) as session:
        ui.window.session = session
        set_out(ui)
        learn(session, 9)
        written = session.run.book.pages[9].memo
        ui.open(MemoScreen())
        ui.pad("a", "a")
        ui.window.leave_all()
    with Session.open(tmp_path) as session:
        assert session.run.book.pages[9].memo == written + "\nA"


def test_typing_starts_on_a_new_line_after_a_discovery_but_goes_on_from_ones_own_words(ui, pages):
    learn(ui.window.session, 15)
    discovery = pages[15].memo
    for words in ("", "strong", "!"):
        ui.open(MemoScreen(15))
        ui.type(words)
        ui.press("escape")
        assert words or pages[15].memo == discovery
    assert pages[15].memo == f"{discovery}\nstrong!"


def test_in_japanese_a_memo_starts_in_kana_and_keeps_even_an_unaccepted_conversion(ui, pages):
    ui.configure(language="ja")
    ui.open(MemoScreen(9))
    ui.type("sosuu ")
    ui.window.leave_all()
    assert pages[9].memo == "素数"


def test_undo_cannot_carry_words_from_one_page_to_another(ui, pages):
    ui.open(SpellbookScreen(integer=21))
    ui.press("m")
    ui.type("x")
    ui.press("backspace", "escape", "down", "m", "ctrl+z", "escape")
    assert pages[9].memo == ""


def test_a_full_memo_says_so_and_keeps_what_it_has(ui, pages):
    ui.open(MemoScreen(9))
    ui.paste("a" * LONGEST_MEMO)
    ui.type("b")
    assert ui.sees("4000")
    ui.press("escape")
    assert pages[9].memo == "a" * LONGEST_MEMO


def test_the_quick_editor_starts_at_the_newest_page_and_can_turn_to_another(ui, pages):
    ui.open(MemoScreen())
    ui.type("new")
    ui.press("tab", "down", "enter")
    ui.type("old")
    ui.press("escape")
    assert (pages[21].memo, pages[9].memo) == ("new", "old")


@pytest.mark.parametrize("settings", LARGER_TEXT, ids=str)
def test_the_quick_editor_fits_when_blank_and_when_full(ui, session, settings):
    ui.configure(**settings)
    set_out(ui)
    ui.open(MemoScreen())
    assert_tidy(ui)
    ui.press("escape")
    fill_to_the_limits(session)
    ui.open(MemoScreen(HUGE_NEGATIVE))
    assert_tidy(ui)
