import pytest

from integer_spell.ui.kit import Bar, Box, Button, Label, Menu, Panel, Row, Screen, Stepper, Tabs, theme


class Controls(Screen):
    def build(self):
        self.chosen = []
        rows = [Row(f"Row {n}", n, icon=n, enabled=n != 2, tooltip="Not now" * (n == 2)) for n in range(5000)]
        self.menu = self.add(Menu(Box(20, 80, 300, 400), rows, self.chosen.append))
        self.button = self.add(Button(Box(400, 80, 200, 44), "Go", lambda: self.chosen.append("go")))
        self.stepper = self.add(Stepper(Box(400, 140, 200, 44), 10, 1, 120, on_submit=self.chosen.append))
        self.tabs = self.add(Tabs(Box(20, 20, 600, 40), ["One", "Two"], self.chosen.append))
        self.bar = self.add(Bar(Box(700, 80, 204, 24), 10, 10, tooltip="Health"))


@pytest.fixture
def screen(ui):
    return ui.show(Controls())


def test_a_menu_paints_only_the_rows_in_sight_and_wraps_round(ui, screen):
    ui.press("up", "enter")
    assert screen.chosen == [4999]
    assert [text for text in ui.texts() if "Row" in text] == [f"Row {n}" for n in range(4990, 5000)]


def test_a_disabled_row_says_why(ui, screen):
    ui.click("Row 2")
    assert screen.chosen == [] and ui.sees("Not now")


def test_the_scroll_bar_drags(ui, screen):
    ui.drag((315, 85), (315, 280))
    assert ui.sees("Row 2500") and screen.chosen == []


def test_arrows_move_the_focus_by_position(ui, screen):
    ui.press("right")
    assert screen.focused is screen.stepper
    ui.press("up", "enter", "left")
    assert screen.chosen == ["go"] and screen.focused is screen.menu


def test_a_stepper_takes_digits_and_stays_in_range(ui, screen):
    screen.focus(screen.stepper)
    ui.press("4", "2", "enter", "9", "9", "9", "enter", "left", "pagedown", "enter")
    assert screen.chosen == [42, 120, 109]


def test_tabs_turn_wherever_the_focus_is(ui, screen):
    ui.press("e")
    ui.click("One")
    assert screen.chosen == [1, 0]


def test_a_tooltip_shows_by_mouse_and_by_key(ui, screen):
    ui.hover(screen.bar)
    ui.wait(1)
    assert ui.sees("Health")
    ui.hover((1200, 600))
    assert not ui.sees("Health")
    ui.press("v", "v")
    assert ui.sees("Health")


def test_a_panel_hides_the_button_behind_it(ui, screen):
    screen.add(Panel(screen.button.box.inset(-10)))
    ui.click(screen.button)
    assert screen.chosen == []


def test_a_bar_slides_and_shows_a_debt(ui, screen):
    def colour_at(x):
        return ui.screenshot().getpixel((x, screen.bar.box.bottom - 2))

    screen.bar.value = -5
    ui.step()
    assert ui.sees("−5 / 10") and colour_at(710) != theme.SLATE[:3]
    ui.wait(2)
    assert colour_at(710) == theme.SLATE[:3]
    assert colour_at(815) in (theme.WINE[:3], theme.ORANGE[:3])


def test_the_audit_finds_what_it_looks_for(ui, screen):
    screen.add(Label(Box(700, 200, 200, 8), "Squeezed"))
    screen.add(Label(Box(700, 300, 200, 30), "😀"))
    screen.add(Label(Box(700, 300, 200, 30), screen.tr("no.such.key")))
    assert [problem.split()[0] for problem in ui.audit()] == ["no", "outside", "no"]
    assert ui.overlaps() == [("😀", "no.such.key")]
