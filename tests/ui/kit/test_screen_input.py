import arcade
import pytest
from pyglet.math import Vec2

from integer_spell.ui.input.bindings import actions_in
from integer_spell.ui.kit import Screen


class Listener(Screen):
    input_context = "explore"

    def build(self):
        self.heard = []
        self.show_keys("rest", "history", *actions_in("explore"))

    def on_action(self, action):
        self.heard.append(action)
        return action != "commands"


@pytest.fixture
def screen(ui):
    return ui.show(Listener())


def test_key_button_and_click_are_the_same_action(ui, screen):
    ui.press("r")
    ui.click("Rest")
    ui.pad("leftshoulder")
    assert screen.heard == ["rest"] * 3


def test_a_right_click_goes_back(ui, screen):
    ui.click((10, 10), arcade.MOUSE_BUTTON_RIGHT)
    assert screen.heard == ["back"]


def test_a_held_direction_repeats_until_let_go(ui, screen):
    ui.hold("left")
    ui.step(10)
    assert screen.heard == ["left"]
    ui.step(50)
    count = len(screen.heard)
    assert count > 5
    ui.release("left")
    ui.step(30)
    assert screen.heard == ["left"] * count


def test_confirm_does_not_repeat(ui, screen):
    ui.hold("enter")
    ui.step(60)
    assert screen.heard == ["confirm"]


def test_a_held_key_does_not_follow_into_the_next_screen(ui, screen):
    ui.hold("left")
    second = ui.open(Listener())
    ui.step(60)
    assert second.heard == []


def test_losing_the_focus_lets_go_of_keys(ui, screen):
    ui.hold("left")
    ui.send("on_deactivate")
    ui.step(60)
    assert screen.heard == ["left"]


def test_a_wavering_stick_is_one_push(ui, screen):
    for x in (0.3, 0.65, 0.55, 0.62, 0.1):
        ui.window.gamepads.on_stick_motion(None, "leftstick", Vec2(x, 0.05))
    assert screen.heard == ["right"]


def test_a_gamepad_reaches_an_action_that_has_no_button(ui, screen):
    ui.pad("back", "down", "a")
    assert screen.heard == ["commands", "history"]


def test_a_mouse_reaches_an_action_that_the_key_bar_has_no_room_for(ui, screen):
    assert not ui.sees("Full screen")
    ui.click("More")
    ui.scroll(ui.top.menu, 50)
    ui.click("Full screen")
    assert screen.heard[-1] == "full_screen"


def test_the_key_bar_names_the_device_in_use(ui, screen):
    assert "R" in ui.texts()
    ui.pad("a")
    assert "LB" in ui.texts() and "R" not in ui.texts()


def test_any_key_ends_an_animation_and_still_acts(ui, screen):
    screen.animations.start(
        9, done=lambda: screen.animations.start(9, done=lambda: screen.heard.append("end"))
    )
    ui.press("r")
    assert screen.heard == ["end", "rest"]


def test_no_input_devices_is_no_error(ui, monkeypatch):
    def no_devices():
        attempts.append(1)
        raise FileNotFoundError("/dev/input")

    attempts = []
    monkeypatch.setattr(arcade, "ControllerManager", no_devices, raising=False)
    ui.window.gamepads.connect()
    assert attempts == [1]
