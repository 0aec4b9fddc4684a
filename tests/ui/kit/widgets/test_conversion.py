import sys

import pytest

from integer_spell.ui.base.text.spans import plain
from integer_spell.ui.kit import Box, Screen, TextField
from integer_spell.ui.kit.overlays.help import HelpScreen


class Form(Screen):
    def build(self):
        self.submitted = []
        self.field = self.add(TextField(Box(40, 40, 400, 46), limit=20, on_submit=self.submitted.append))


@pytest.fixture
def form(ui, session):
    ui.show(Screen())
    form = ui.open(Form())
    ui.press("f2")
    return form


def test_space_converts_and_only_a_second_enter_submits(ui, form):
    ui.type("gohoutaisuutosisogouseisuu \n")
    assert (form.field.text, form.submitted) == ("五胞体数と四素合成数", [])
    ui.type(" \n")
    assert form.submitted == ["五胞体数と四素合成数 "]


def test_escape_goes_back_a_step_at_a_time(ui, form):
    ui.type("jumon ")
    steps = []
    for _ in range(3):
        steps.append((form.field.text, ui.top is form))
        ui.press("escape")
    assert steps == [("呪文", True), ("じゅもん", True), ("", True)] and ui.top is not form


def test_a_reading_can_be_mended_in_the_middle(ui, form):
    ui.type("kekai ")
    ui.press("backspace", "left", "left")
    ui.type("xtu ")
    assert form.field.text == "結界"


def test_a_digit_types_after_one_space_and_picks_after_two(ui, form):
    ui.type("tuyosa 2\nkouka  ")
    third = form.field.editor.composition.candidates[2]
    ui.type("3")
    assert form.field.text == f"強さ2{third}" and form.field.editor.composition is None


def test_segments_are_chosen_and_resized_one_by_one(ui, form):
    ui.type("yaminojumon ")
    ui.press("right", "f7")
    assert form.field.text == "闇のジュモン"
    ui.press("left", "shift+left")
    assert form.field.editor.composition.segments[0].reading == "やみ"
    ui.press(*["shift+right"] * 9, "f6")
    assert form.field.text == "やみのじゅもん"


def test_a_chosen_spelling_comes_first_next_time_and_is_undone_whole(ui, form):
    ui.type("kouka ")
    ui.press("down", "down", "down", "up", "enter")
    chosen = form.field.text
    ui.type("kouka ")
    assert chosen != "効果" and form.field.text == chosen * 2
    ui.press("ctrl+z")
    assert form.field.text == chosen


def test_the_mouse_converts_turns_the_page_and_picks(ui, form):
    ui.type("kouka")
    ui.click("Convert")
    wanted = form.field.editor.composition.candidates[8]
    ui.click("▼")
    assert ui.audit() == []
    ui.click(wanted)
    assert form.field.text == wanted and not ui.sees("▼")


def test_a_gamepad_alone_converts(ui, form):
    ui.pad("a", "rightshoulder", "right", "a", "down", "left", "a", "righttrigger")
    second = form.field.editor.composition.candidates[1]
    ui.pad("b")
    assert form.field.text == "かい"
    ui.pad("righttrigger", "down", "a", "y")
    assert form.submitted == [second]


def test_a_mouse_alone_converts_on_the_pad(ui, form):
    ui.click(form.field.tools[1].centre)
    for text in ("あいう", "ね", "こ", "Convert", "ネコ", "Done"):
        ui.click(text)
    assert form.submitted == ["ネコ"]


def test_a_reading_stops_at_the_fields_limit(ui, form):
    ui.paste("x" * 17)
    ui.type("sosuuda \n")
    assert form.field.text == "x" * 17 + "素数"


@pytest.mark.parametrize(
    ("platform", "extra", "bundled", "expected"),
    [
        ("linux", True, False, {"Space converts", "do not reach"}),
        ("linux", False, False, {"--extra kanji", "do not reach"}),
        ("win32", False, True, {"cannot be added", "works in any text field"}),
        ("darwin", False, False, {"--extra kanji", "works in any text field"}),
    ],
)
def test_the_help_says_what_works_here(ui, session, monkeypatch, platform, extra, bundled, expected):
    if not extra:
        ui.window.converter = None
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", platform)
        if bundled:
            patch.setattr(sys, "frozen", True, raising=False)
        ui.window.push(HelpScreen("typing"))
    text = plain(ui.top.focused.text)
    claims = "Space converts", "--extra kanji", "cannot be added", "do not reach", "works in any text field"
    assert {claim for claim in claims if claim in text} == expected
