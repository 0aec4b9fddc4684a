import arcade
import pytest
from PIL import Image

from integer_spell.ui.app.pacing import CALM_FRAME, FRAME, UNFOCUSED_FRAME
from integer_spell.ui.base import pictures, theme
from integer_spell.ui.kit import (
    CANVAS,
    Box,
    Button,
    Confirm,
    Fill,
    Icon,
    Label,
    Screen,
    Sigil,
)
from integer_spell.ui.kit.host import Host
from integer_spell.ui.kit.widgets.host import WidgetHost


class Page(Screen):
    presses = 0

    def build(self):
        self.add(Fill(CANVAS, theme.GREEN))
        self.label = self.add(Label(Box(20, 20, 400, 40), self.tr("title.quit")))
        self.add(Button(Box(20, 100, 200, 44), "First", print))
        self.second = self.add(Button(Box(20, 160, 200, 44), "Second", self._pressed))

    def _pressed(self):
        self.presses += 1


def test_an_unchanged_frame_is_not_drawn(ui):
    page = ui.show(Page())
    ui.screenshot()
    page.label.text = "Quit"
    ui.step(30)
    assert not ui.window.compose()
    page.label.text = "Stay"
    assert ui.window.compose()


def test_an_unfocused_window_slows_down_until_a_key_comes(ui):
    ui.send("on_deactivate")
    assert ui.window._update_rate == UNFOCUSED_FRAME
    ui.press("down")
    assert ui.window._update_rate == FRAME


def test_a_still_window_slows_down_until_something_moves(ui):
    page = ui.show(Page())
    ui.screenshot()
    for _ in range(70):
        ui.window.draw(FRAME)
    assert ui.window._update_rate == CALM_FRAME
    for frame in range(3):
        page.label.text = str(frame)
        ui.window.draw(FRAME)
    assert ui.window._update_rate == FRAME


def test_screens_beneath_are_rebuilt_for_the_language_and_keep_their_focus(ui):
    page = ui.show(Page())
    ui.press("down")
    ui.open(Confirm("?", print))
    ui.configure(language="ja", larger_text=True)
    ui.press("escape")
    assert ui.top is page and page.focused is page.second
    assert [(text.text, text.size) for text in page.label.painting.texts] == [("終了", 24)]


def test_the_window_has_all_that_a_host_promises(ui, session):
    """Mypy cannot tell, since it lets a subclass of pyglet's window have any attribute."""
    names = {name for host in (Host, WidgetHost) for name in (*vars(host), *host.__annotations__)}
    assert {"push", "tr"} <= names
    assert [name for name in names if name[0] != "_" and not hasattr(ui.window, name)] == []


def test_the_top_screen_is_arcades_current_view(ui):
    page = ui.show(Page())
    assert ui.window.current_view is page
    question = ui.open(Confirm("?", print))
    assert ui.window.current_view is question
    ui.press("escape")
    assert ui.window.current_view is page
    ui.window.leave_all()
    assert ui.window.current_view is ui.top is not page


def test_a_screen_may_override_arcades_handlers(ui):
    class Listening(Page):
        def on_key_press(self, symbol, modifiers):
            heard.append(symbol)
            super().on_key_press(symbol, modifiers)

    heard = []
    page = ui.show(Listening())
    ui.press("down")
    assert heard == [arcade.key.DOWN] and page.focused is page.second
    ui.open(Confirm("?", print))
    ui.press("left")
    assert heard == [arcade.key.DOWN]


def test_an_interceptor_stays_ahead_of_each_new_screen(ui):
    class Interceptor:
        def on_key_press(self, symbol, modifiers):
            heard.append(symbol)
            return symbol == arcade.key.ESCAPE

    heard = []
    ui.window.intercept(Interceptor())
    ui.show(Page())
    question = ui.open(Confirm("?", print))
    ui.press("escape", "left")
    assert heard == [arcade.key.ESCAPE, arcade.key.LEFT] and ui.top is question


def test_escape_never_closes_the_window(ui):
    page = ui.show(Page())
    ui.press("escape")
    assert ui.top is page and not ui.window.has_exit


def test_a_tall_window_is_letterboxed_and_still_takes_clicks(ui, monkeypatch):
    monkeypatch.setattr(ui.window, "get_size", lambda: (640, 720))
    page = ui.show(Page())
    image = ui.screenshot()
    assert [image.getpixel((600, y)) for y in (178, 182)] == [theme.INK[:3], theme.GREEN[:3]]
    ui.send("on_mouse_press", 60, 720 - 180 - 91, 1, 0)
    assert page.presses == 1


def test_pictures_survive_the_atlas_filling_up(ui):
    page = ui.show(Page())
    icon = page.add(Icon(Box(500, 0, 600, 600)))
    before = ui.screenshot().crop((0, 0, 480, 720))
    for shade in range(4):
        icon.picture = pictures.texture_of(Image.new("RGBA", (600, 600), (shade, 9, 9, 255)), f"big {shade}")
        assert ui.screenshot().getpixel((800, 300)) == (shade, 9, 9)
    assert ui.screenshot().crop((0, 0, 480, 720)) == before


@pytest.mark.parametrize("wanted", [True, False])
def test_shakes_and_flashes_obey_the_settings(ui, wanted):
    ui.configure(shake=wanted, flashes=wanted)
    ui.window.effects.shake()
    ui.window.effects.flash()
    ui.step()
    assert (ui.window.effects.offset != (0, 0), ui.window.effects.cover > 0) == (wanted, wanted)


def test_instant_speed_ends_a_chain_of_animations_in_one_frame(ui):
    ui.configure(animation_speed="instant")
    page, steps = ui.show(Page()), []
    page.animations.start(5, done=lambda: page.animations.start(5, steps.append))
    ui.step()
    assert steps == [0, 1]


def test_a_sigil_forms_stroke_by_stroke(ui):
    widget = ui.show(Page()).add(Sigil(Box(500, 100, 300, 300), 210))
    ui.step(5)
    early = len(widget.painting.quads)
    ui.wait(1)
    assert 0 < early < len(widget.painting.quads)
