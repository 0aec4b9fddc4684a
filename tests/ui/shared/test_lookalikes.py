import pytest

from integer_spell.arithmetic.entry import read_entry
from integer_spell.content.wording import signed
from integer_spell.ui.screens.spellbook.slot_editor import SlotEditor
from integer_spell.ui.shared.casting.screen import CastScreen
from integer_spell.ui.shared.lookalikes import meant_integer
from tests.support.books import set_out


@pytest.mark.parametrize(
    ("name", "meant"),
    [
        ("–5", -5), ("— 5", -5), ("ｰ５", -5), ("7\u200e", 7), ("\ufeff7", 7), ("7\ufe0f\u20e3", 7),
        ("1\u202f001", 1001), ("٤٢", 42), ("2²", None), ("a–5", None), ("\u200b", None),
        ("–" + "9" * 30, None),
    ],
)  # fmt: skip
def test_what_a_name_was_probably_meant_to_be(name, meant):
    assert read_entry(name).is_name and meant_integer(name) == meant


@pytest.mark.parametrize(("keys", "entry"), [(["enter"], "–5"), (["tab", "enter"], signed(-5))])
def test_a_lookalike_is_cast_as_a_name_unless_the_offer_is_taken(ui, session, keys, entry):
    casts = []
    ui.open(CastScreen(set_out(ui).party.master, casts.append, strength=1))
    ui.paste("–5")
    assert ui.sees(f"The name “–5” gives {signed(read_entry('–5').integer)}") and ui.audit() == []
    ui.press(*keys)
    assert [cast.entry for cast in casts] == [entry]


def test_an_invisible_mark_is_spelt_out_and_a_click_drops_it(ui, session):
    set_out(ui)
    editor = ui.open(SlotEditor(0, at_integer=True))
    ui.paste("7\u200e")
    assert ui.sees("“7<U+200E>”")
    ui.click("Use 7")
    assert editor.preview.integer == 7 and not ui.sees("Use 7")


def test_a_gamepad_takes_the_offer(ui, session):
    set_out(ui)
    editor = ui.open(SlotEditor(0, at_integer=True))
    editor.entry_field.text = "1 "
    ui.pad("a", "a", "b")
    assert ui.sees("Use 17 (L3)")
    ui.pad("leftstick")
    assert editor.preview.integer == 17
