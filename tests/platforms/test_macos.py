"""The game under macOS's order of events, as pyglet's source has it. Cocoa itself is played by `Mac`."""

import pytest
from arcade import key

from integer_spell.content.assets import asset_path
from integer_spell.platforms.macos import MacOS
from integer_spell.storage.settings import Settings
from integer_spell.ui.app.pacing import FRAME
from integer_spell.ui.input.bindings import Bindings
from integer_spell.ui.kit import Box, Button, Screen, ScrollText, TextField
from tests.support.saves import open_session, set_out

_CODES = {key.KEY_1: 18, key.KEY_2: 19, key.KEY_7: 26}


class Mac:
    def __init__(self, ui):
        self.ui, self.composing, self.code = ui, False, 0

    def down(self, symbol, *early, modifiers=0, code=None, composing=False):
        """What the key did to the text comes first, and the key after it."""
        self.code, self.composing = code or _CODES.get(symbol, 0), composing
        for each in early:
            self.ui.send("on_text" if isinstance(each, str) else "on_text_motion", each)
        self.ui.send("on_key_press", symbol, modifiers)

    def tap(self, symbol, *early, **options):
        self.down(symbol, *early, **options)
        self.ui.send("on_key_release", symbol, 0)
        self.ui.step()

    def key_code(self):
        return self.code

    def character_at(self, code):
        return {13: "z", 0: "q", 1: "s", 2: "d"}[code]

    def is_composing(self):
        return self.composing

    def discard_composition(self):
        self.composing = False

    def before_terminating(self, callback):
        self.terminate = callback

    def set_timer_interval(self, seconds):
        self.timer_interval = seconds


class Desk(Screen):
    input_context = "explore"

    def build(self):
        self.actions = []
        self.button = self.add(Button(Box(20, 20, 400, 44), "Above", print))
        self.field = self.add(TextField(Box(20, 100, 400, 44)))
        self.memo = self.add(TextField(Box(20, 200, 400, 200), multiline=True))
        self.page = self.add(ScrollText(Box(600, 20, 400, 200), "line\n" * 50))

    def on_action(self, action):
        self.actions.append(action)
        if action == "cast":
            self.focus(self.field)
        return action != "up"


@pytest.fixture
def mac(ui, monkeypatch):
    mac = Mac(ui)
    monkeypatch.setattr(ui.window, "desktop", MacOS(ui.window, mac))
    return mac


@pytest.fixture
def desk(ui):
    return ui.show(Desk())


def enter(ui, field):
    ui.top.focus(field)
    ui.step()


def test_digits_typed_before_the_casting_key_is_let_go_all_arrive(ui, mac, desk):
    mac.down(key.C, "c")
    mac.down(key.KEY_1, "1")
    mac.down(key.KEY_7, "7")
    assert desk.field.text == "17"


def test_up_leaves_a_memo_only_from_its_first_line(ui, mac, desk):
    enter(ui, desk.memo)
    for symbol, text in [(key.A, "a"), (key.ENTER, "\r"), (key.B, "b")]:
        mac.tap(symbol, text)
    mac.tap(key.UP, key.MOTION_UP)
    assert (desk.focused, desk.memo.caret_row, desk.memo.text) == (desk.memo, 0, "a\nb")
    mac.tap(key.UP, key.MOTION_UP)
    assert desk.focused is desk.field


def test_a_key_that_repeats_types_by_the_next_frame(ui, mac, desk):
    enter(ui, desk.field)
    mac.down(key.KEY_7, "7")
    ui.send("on_text", "7")
    ui.step()
    assert desk.field.text == "77"


@pytest.mark.parametrize(
    ("ending", "committed", "action"), [(key.ENTER, "蚊", "confirm"), (key.ESCAPE, "", "back")]
)
def test_the_keys_of_a_conversion_do_not_reach_the_screen(ui, mac, desk, ending, committed, action):
    enter(ui, desk.field)
    for symbol in (key.K, key.A, key.SPACE, key.DOWN):
        mac.tap(symbol, composing=True)
    mac.tap(ending, *committed)
    assert (desk.field.text, desk.actions) == (committed, [])
    mac.tap(ending)
    assert desk.actions == [action]


def test_after_a_conversion_that_a_click_ended_the_next_key_acts(ui, mac, desk):
    enter(ui, desk.field)
    mac.tap(key.A, composing=True)
    mac.composing = False
    ui.send("on_text", "亜")
    ui.step()
    mac.tap(key.ESCAPE)
    assert (desk.field.text, desk.actions) == ("亜", ["back"])


def test_outside_a_field_letters_act_although_the_input_method_is_on(ui, mac, desk):
    mac.tap(key.X, composing=True)
    assert (desk.actions, mac.composing) == (["explore"], False)


def test_command_stands_in_for_the_function_keys(ui, mac, desk):
    mac.down(key.KEY_1, modifiers=key.MOD_COMMAND)
    mac.down(key.KEY_0, modifiers=key.MOD_COMMAND, code=29)
    mac.down(key.F, modifiers=key.MOD_COMMAND | key.MOD_CTRL)
    assert desk.actions == ["help", "pause", "full_screen"]
    enter(ui, desk.field)
    mac.down(key.KEY_2, modifiers=key.MOD_COMMAND)
    mac.tap(key.A, "a")
    assert desk.field.text == "あ"


def test_azerty_has_its_digits_without_shift_and_walks_by_zqsd(ui, mac, desk):
    ui.window.bindings = Bindings(Settings(), ui.window.desktop.movement_keys())
    mac.tap(key.AMPERSAND, "&", code=18)
    mac.tap(None, "é", code=19)
    mac.tap(key.Q, "q")
    assert desk.actions == ["slot_1", "slot_2", "left"]


def test_the_wheel_scrolls_the_way_that_it_does_elsewhere(ui, mac, desk):
    ui.scroll(desk.page, -3)  # What pyglet reports on a Mac for three notches down.
    assert desk.page.first > 0


def test_once_settled_the_timer_is_slow_and_quitting_by_the_menu_closes_the_save(
    ui, mac, tmp_path, monkeypatch
):
    class Memo(Screen):
        def on_leave(self):
            self.session.run.score = 17

    session = open_session(tmp_path)
    set_out(session)
    monkeypatch.setattr(ui.window, "session", session, raising=False)
    monkeypatch.setattr(ui.window, "set_icon", lambda *icons: None)
    ui.window.desktop.settle(asset_path("images/window_icon.png"), ui.window.keep_everything)
    assert FRAME / 8 <= mac.timer_interval <= FRAME
    ui.show(Memo())
    mac.terminate()
    with open_session(tmp_path) as reopened:
        assert reopened.run.score == 17
