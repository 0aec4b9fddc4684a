"""An integer that the band has learnt is marked wherever it could be cast."""

from fractions import Fraction

import pytest
from msgspec.structs import replace

from integer_spell.content.locale import LANGUAGES
from integer_spell.rules.engine.notebook import discover
from integer_spell.rules.state.spellbook import Spell
from integer_spell.rules.state.theorems import Theorem
from integer_spell.ui.kit.overlays.help import HelpScreen
from tests.support.battles import cast, face, resume, set_out_strong, watch


@pytest.fixture(params=LANGUAGES)
def game(ui, request):
    run = set_out_strong(ui, request.param, alone=True)
    game = ui.window.session.game
    game.tuning = replace(game.tuning, familiar_factor=Fraction(3, 5))
    run.party.theorems = (Theorem("euclid"),)
    for slot, integer in enumerate((7, 4, 9, 11)):
        run.book.slots[slot] = Spell(str(integer), integer, 5)
        discover(game, integer)
    return game


def words(ui, key, **values):
    return ui.window.tr(f"battle.familiar.{key}", share="0.6", **values)


def hit(ui, integer):
    cast(ui, integer, 5)
    ui.press("enter")
    watch(ui)
    ui.step()


def test_it_is_listed_and_warned_of_and_no_cursor_starts_on_it(ui, game):
    ui.configure(larger_text=True)
    face(ui, "straw_dummy")
    hit(ui, 7)
    assert ui.sees(words(ui, "list", integers=7)) and not ui.sees(words(ui, "caution"))
    assert ui.top.orders.menu.value == "cast"
    ui.press("up", "up")
    assert ui.top.orders.menu.value == "recast" and ui.sees(words(ui, "caution"))
    ui.press("c", "up")
    assert ui.top.focused.spell.integer == 11 and not ui.sees(words(ui, "caution"))
    seven, *_, eleven = ui.top.chooser.slots
    assert seven.multiplier == eleven.multiplier * Fraction(3, 5) and words(ui, "mark") in ui.texts()
    ui.press("c")
    ui.type("-7")
    assert ui.sees(words(ui, "caution")) and ui.audit() == ui.cut_texts() == []


def test_the_warning_goes_by_the_integer_that_lands(ui, game):
    face(ui, "bookworm")
    hit(ui, 171)
    cast(ui, 173, 5)
    assert ui.sees(words(ui, "caution"))


def test_a_long_list_keeps_the_latest(ui, game):
    face(ui, "straw_dummy")
    game.battle.familiar, game.battle.ground = (*range(10001, 10041, 2), 777), "heat"
    resume(ui)
    assert ui.sees("777") and ui.audit() == ui.cut_texts() == ui.overlaps() == []


def test_a_newcomer_gets_a_card_after_the_first_hit_and_the_help_tells_it(ui, game):
    face(ui, "straw_dummy")
    ui.window.session.note_guidance()
    hit(ui, 7)
    assert ui.top.idea == "familiar"
    ui.open(HelpScreen("tactics"))
    assert ui.sees(ui.window.tr("help.familiar.title"))
