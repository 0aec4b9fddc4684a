import sys
import unicodedata

import pytest

from integer_spell.ui.kit import Box, Prompt, Screen, TextField


class Form(Screen):
    input_context = "explore"

    def build(self):
        self.heard, self.submitted = [], []
        self.line = self.add(TextField(Box(40, 40, 300, 46), on_submit=self.submitted.append))
        self.memo = self.add(
            TextField(Box(40, 100, 500, 220), multiline=True, limit=4000, on_submit=self.submitted.append)
        )

    def on_action(self, action):
        self.heard.append(action)
        return False


class Opener(Screen):
    input_context = "explore"

    def on_action(self, action):
        self.open(Prompt("Name", "", print))
        return True


@pytest.fixture
def form(ui):
    return ui.show(Form())


def test_typing_is_never_an_action(ui, form):
    ui.type("wasd x1/")
    ui.press("left", "backspace")
    assert (form.line.text, form.heard) == ("wasd x/", [])


@pytest.mark.parametrize("key", ["m", "enter", "space"])
def test_the_opening_key_is_not_typed_even_if_it_repeats(ui, key):
    ui.show(Opener())
    ui.hold(key)
    ui.send("on_text", "m")
    ui.release(key)
    ui.send("on_text", "漢字")
    assert ui.top.field.text == "漢字"


def test_select_cut_paste_and_undo(ui, form):
    ui.type("odd harms")
    ui.press("ctrl+shift+left", "ctrl+x", "home", "ctrl+v")
    assert form.line.text == "harmsodd "
    ui.press("ctrl+z", "ctrl+z")
    assert form.line.text == "odd harms"
    ui.press("ctrl+a")
    ui.type("7")
    assert form.line.text == "7"


def test_the_mouse_selects(ui, form):
    ui.type("1234567")
    ui.drag((50, 60), (50 + form.line.face.width("123"), 60))
    ui.press("ctrl+c")
    assert ui.window.clipboard == "123"


def test_without_the_kanji_extra_kana_needs_no_accepting(ui, form):
    ui.window.converter = None
    ui.press("f2")
    ui.type("yami no jumon\n")
    assert form.submitted == ["やみ の じゅもん"]
    ui.pad("a", "rightshoulder", "a", "righttrigger")
    assert not ui.sees("Convert")
    ui.pad("y")
    assert form.submitted[-1] == "やみ の じゅもんあ"


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere the key belongs to the system")
def test_the_hankaku_zenkaku_key_switches_kana_on_and_off(ui, form):
    for _ in range(3):
        ui.send("on_key_press", 0xFF2A, 0)
        ui.type("ka")
    assert form.line.text == "かkaか"


def test_kana_entry_makes_way_for_the_systems_input_method(ui, form):
    ui.press("f2")
    ui.type("ka漢字ka")
    assert form.line.text == "か漢字ka"


def test_decomposed_accents_draw_as_composed_ones(ui, form):
    form.focus(None)
    pictures = []
    for form_of_text in ("NFC", "NFD"):
        form.line.text = unicodedata.normalize(form_of_text, "Zoë, café, ガゼル, Việt")
        pictures.append(ui.screenshot())
    assert pictures[0] == pictures[1]


def test_enter_adds_a_line_to_a_memo_and_ctrl_enter_submits(ui, form):
    ui.press("tab")
    ui.type("one\ntwo")
    ui.press("up")
    ui.type("!")
    ui.press("ctrl+enter")
    assert form.submitted == ["one!\ntwo"]
    ui.press("up")
    assert form.focused is form.line


def test_a_full_memo_scrolls_and_says_that_it_is_full(ui, form):
    ui.press("tab")
    ui.paste("始" + "長い覚え書き、17は効く。" * 400)
    assert len(form.memo.text) == 4000
    assert ui.sees("room for 4000") and not ui.sees("始")
    ui.press("ctrl+home")
    assert ui.sees("始")
    assert ui.audit() == []


def test_a_long_line_follows_the_caret(ui, form):
    ui.type("A" + "w" * 60 + "Z")
    assert ui.sees("wZ") and not ui.sees("Aw")
    ui.press("home")
    assert ui.sees("Aw") and ui.audit() == []


def test_a_gamepad_alone_fills_a_field(ui, form):
    form.line.numeric = True
    ui.pad("a", "a", "down", "right", "a", "a", "x", "rightshoulder", "a", "y")
    assert form.submitted == ["75A"]


def test_a_mouse_alone_fills_a_field(ui, form):
    ui.click(form.line.tools[1].centre)
    for text in ("あいう", "ね", "こ"):
        ui.click(text)
    assert ui.audit() == []
    ui.click("Done")
    assert form.submitted == ["ねこ"]


def test_the_digit_pad_leaves_the_left_of_the_screen_and_closes_at_a_click_there(ui, form):
    form.line.numeric = True
    ui.click(form.line.tools[1].centre)
    ui.click("7")
    assert ui.audit() == []
    ui.click((800, 340))
    assert ui.top is form and form.line.text == "7" and form.submitted == []


def test_kana_entry_stays_on_from_field_to_field_except_for_numbers(ui, form):
    ui.press("f2", "tab")
    ui.type("neko")
    assert form.memo.text == "ねこ"
    numbers = ui.show(Form())
    ui.press("tab")
    numbers.line.numeric, numbers.line.script = True, "latin"
    ui.press("tab")
    ui.type("0xa")
    assert numbers.line.text == "0xa"


def test_the_key_bar_names_the_key_for_kana_in_japanese(ui):
    ui.configure(language="ja")
    ui.open(Prompt("名前", "", print))
    assert ui.sees("F2") and ui.sees("かな／英数")
    ui.press("f2")
    ui.type("ka")
    assert ui.top.field.text == "か" and not ui.sees("かな／英数")
