"""Each boss's game, as it is drawn on the boss."""

from itertools import product

import pytest
from PIL import Image, ImageChops

from integer_spell.rules.mechanics.diagonal import Listing
from integer_spell.ui.base import pictures
from integer_spell.ui.kit import Box, Screen, Widget, has_picture, picture
from integer_spell.ui.screens.battle.boss_games import GameLook, body_picture, paint_game

BODY, CROWDED_BODY = Box(300, 150, 240, 240), Box(300, 150, 160, 160)
LONG = -1234567890123456789
STATES = {
    "archive": [(), *((digit,) for digit in range(10)), (1, 2), (2, 1), (0, 0, 0), (0, 0, 8)],
    "clock": list(product(range(12), repeat=2)),
    "halos": [(), *((prime,) for prime in (3, 5, 7, 11, 13, 17, 19, 23)), (3, 5, 7), (23, 19, 17, 13)],
    "shell": [(0, 0), (1, 2), (2, 1), (-1, 2), (144, 233), (56789, 1), (456789, 1), (-88888, LONG)],
    "reflection": [(), (0,), (21,), (-21,), (88888,), (888888,), (-88888888,), (LONG,)],
    "heads": [(bits,) for bits in range(32)],
}


class Easel:
    """A painter that draws on an image, with the body's corner at a margin from its own."""

    MARGIN = 40

    def __init__(self, body):
        self.body = body
        self.image = Image.new("RGBA", (body.width + 2 * self.MARGIN,) * 2)

    def picture(self, key, box, tint, scale):
        assert has_picture(key)
        art = ImageChops.multiply(picture(key).image, Image.new("RGBA", picture(key).size, tint))
        art = art.resize((art.width * scale, art.height * scale), Image.Resampling.NEAREST)
        corner = box.x - self.body.x + self.MARGIN, box.y - self.body.y + self.MARGIN
        self.image.alpha_composite(art, corner)


def drawn(mechanic, numbers, is_open=False, body=BODY, frame=0):
    easel = Easel(body)
    paint_game(easel, GameLook(mechanic, numbers, is_open), body, frame)
    return easel.image


@pytest.mark.parametrize("mechanic", STATES)
def test_every_state_has_a_picture_of_its_own(mechanic):
    assert len({drawn(mechanic, numbers).tobytes() for numbers in STATES[mechanic]}) == len(STATES[mechanic])


@pytest.mark.parametrize("mechanic", STATES)
def test_an_open_boss_differs_in_shape_and_not_only_in_colour(mechanic):
    shut, opened = (
        drawn(mechanic, STATES[mechanic][0], is_open).getchannel("A") for is_open in (False, True)
    )
    assert sum(a != b for a, b in zip(shut.tobytes(), opened.tobytes(), strict=True)) > 3000


@pytest.mark.parametrize("body", [BODY, CROWDED_BODY])
@pytest.mark.parametrize("mechanic", STATES)
def test_a_game_keeps_close_to_the_body(mechanic, body):
    for numbers, is_open, frame in product(STATES[mechanic][-12:], (False, True), (0, 1, 7)):
        if edges := drawn(mechanic, numbers, is_open, body, frame).getbbox():
            assert min(edges) >= Easel.MARGIN - 14, (numbers, is_open)
            assert max(edges) <= Easel.MARGIN + body.width + 14, (numbers, is_open)


def test_a_long_number_in_the_shell_shows_its_last_five_digits():
    assert drawn("shell", (1, 9912345)) == drawn("shell", (1, 712345)) != drawn("shell", (1, 712346))


def test_a_cracked_mirror_shows_no_number():
    assert drawn("reflection", (321,), is_open=True) == drawn("reflection", (), is_open=True)


def test_the_heads_are_worth_less_from_left_to_right():
    def raised_head(bits):
        return drawn("heads", (bits,)).crop((0, 0, 320, Easel.MARGIN + 75)).getbbox()

    assert raised_head(0) is None
    lefts = [raised_head(worth)[0] for worth in (16, 8, 4, 2, 1)]
    assert lefts == sorted(set(lefts))


def diagonal(listing, phase=1, icons=(), body=BODY):
    easel = Easel(Box(0, 0, 600, 600))
    paint_game(easel, GameLook("diagonal", listing.numbers, False, phase, icons), body, 0)
    return easel.image


def test_each_ending_has_its_own_cell_with_the_tens_down_and_the_units_across():
    blank = diagonal(Listing(frozenset())).convert("RGB")

    def cell(ending):
        return ImageChops.difference(diagonal(Listing(frozenset({ending}))).convert("RGB"), blank).getbbox()

    left, top, *_ = cell(0)
    for ending in (1, 9, 10, 37, 90, 99):
        assert cell(ending)[:2] == (left + 18 * (ending % 10), top + 18 * (ending // 10))


def test_the_diagonal_shows_its_phase_its_theorems_and_its_next_row():
    euclid, gauss = ("theorem/euclid",), ("theorem/gauss",)
    looks = [(Listing(), 1), (Listing(), 1, euclid), (Listing(), 1, gauss), (Listing(), 2, euclid)]
    looks += [(Listing(next_row=row), 3) for row in range(10)]
    assert len({diagonal(*look).tobytes() for look in looks}) == len(looks)


def test_an_unknown_mechanic_draws_nothing():
    assert drawn("chess", (1, 2), is_open=True).getbbox() is None


def test_only_the_game_of_heads_needs_another_body():
    assert body_picture("clock", "battle/horologist") == "battle/horologist"
    assert body_picture("heads", "doubling_drake") == "headless_drake"
    assert body_picture("heads", "battle/doubling_drake") == "battle/headless_drake"
    assert has_picture(body_picture("heads", "battle/doubling_drake/1"))


@pytest.mark.parametrize("mechanic", STATES)
def test_a_game_reaches_the_screen(ui, mechanic):
    class Game(Widget):
        look = GameLook(mechanic, STATES[mechanic][0], False)

        def paint(self, painter):
            paint_game(painter, self.look, BODY, 0)

    class Table(Screen):
        def build(self):
            self.game = self.add(Game())

    game = ui.show(Table()).game
    before = ui.screenshot()
    game.look = GameLook(mechanic, STATES[mechanic][-1], False)
    ui.step()
    assert ui.screenshot() != before
    assert not any(key.startswith("game/") for key in pictures.missing)
