import pytest
from PIL import Image

from assets.art.palette import PALETTE
from integer_spell.ui.app.pacing import CALM_FRAME, FRAME, UNFOCUSED_FRAME
from integer_spell.ui.base import pictures, theme
from integer_spell.ui.base.sigil import strokes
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
    picture,
    sigil,
)
from integer_spell.ui.render.letterbox import Letterbox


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


def test_a_dense_screen_gets_all_its_pixels():
    letterbox = Letterbox.within(1440, 900, density=2)
    assert letterbox[:4] == (0, 90, 2880, 1620)
    assert letterbox.to_canvas(720, 450) == (640, 360)
    assert [int(value * 2) for value in letterbox.viewport] == [0, 90, 2880, 1620]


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


def test_an_unknown_picture_has_a_stand_in_of_its_kind(monkeypatch):
    monkeypatch.setattr(pictures, "missing", set())
    assert picture("battle/no_such_monster/0").size == picture("battle/ink_slime/0").size
    assert pictures.missing == {"battle/no_such_monster/0"}


def test_the_theme_keeps_to_the_palette():
    colours = {value for name, value in vars(theme).items() if type(value) is tuple and name != "UNTINTED"}
    assert len(colours) > 20 and colours <= set(PALETTE.values())


def test_each_integer_has_its_own_sigil():
    integers = [*range(-150, 151), 2**63 - 1, -(2**63)]
    assert len({strokes(integer) for integer in integers}) == len(integers)
    assert sigil(17).image != sigil(19).image


def test_a_sigil_forms_stroke_by_stroke(ui):
    widget = ui.show(Page()).add(Sigil(Box(500, 100, 300, 300), 210))
    ui.step(5)
    early = len(widget.painting.quads)
    ui.wait(1)
    assert 0 < early < len(widget.painting.quads)
