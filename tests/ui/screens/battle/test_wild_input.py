"""Whatever is pressed or clicked, and whenever, the battle view goes on."""

from random import Random

import pytest

from tests.support.battles import meet, set_out

KEYS = [
    "enter",
    "enter",
    "enter",
    "enter",
    "escape",
    "up",
    "down",
    "left",
    "right",
    "f",
    "g",
    "c",
    "i",
    "r",
    "o",
    "l",
    "h",
    "v",
    "n",
    "1",
    "2",
    "7",
    "9",
    "z",
    "tab",
    "f3",
]
BUTTONS = ["a", "a", "b", "x", "y", "up", "down", "righttrigger", "leftstick"]


@pytest.mark.parametrize("seed", range(3))
def test_random_input_plays_battles_to_their_end(ui, seed):
    luck, ended = Random(seed), 0
    ui.configure(animation_speed=("normal", "fast", "instant")[seed])
    screen = None
    for _ in range(350):
        if ui.window.stack[0] is not screen:
            session = set_out(ui, luck.randrange(1000))
            luck.choice(session.run.party.heroes).hp = 3
            screen = meet(ui, *luck.sample(sorted(session.content.monsters), luck.randint(1, 4)), hp=4)
            ended += 1
        if type(ui.top).__name__ == "PauseScreen" or (ui.top is not screen and luck.random() < 0.2):
            ui.press("escape")
        elif (dice := luck.random()) < 0.7:
            ui.press(luck.choice(KEYS))
        elif dice < 0.8:
            ui.pad(luck.choice(BUTTONS))
        else:
            ui.click((luck.randrange(1280), luck.randrange(684)))
    assert ended > 1 and ui.window.tr.missing == set()
