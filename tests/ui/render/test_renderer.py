from random import Random

import arcade

from integer_spell.ui.kit import Box, Label, Screen, Widget, theme
from integer_spell.ui.kit.widgets.bar import Bar


def test_a_frame_drawn_from_what_changed_is_the_frame_drawn_afresh(ui):
    dice, screen = Random(1), Screen()
    ui.window.show_view(screen)
    ui.wait(1)
    group = screen.add(Widget())
    labels = [(group if n % 2 else screen).add(Label(Box(20, 30 * n, 1200, 30), "")) for n in range(8)]
    bar = screen.add(Bar(Box(20, 300, 200, 24), 5, 9, theme.RED, label="HP"))
    for _ in range(12):
        for label in dice.sample(labels, 2):
            label.text = dice.choice("abc") * dice.choice((3, 90))
        dice.choice([group, bar, *labels]).visible = dice.random() < 0.7
        group.add(dice.choice(labels))
        ui.send("on_draw")
        patched = arcade.get_image().tobytes()
        shown = ui.window.visible_widgets()
        assert {each for each in labels if each.shown} == set(labels) & set(shown)
        ui.window.surface.compose([], 1, (0, 0))
        ui.send("on_draw")
        assert arcade.get_image().tobytes() == patched
