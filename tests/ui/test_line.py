"""The candle, the bond and a legacy, on the screens that show them."""

import pytest

from integer_spell.rules.dungeon.descent import enter_depth
from integer_spell.rules.state.meal import Meal
from integer_spell.rules.state.theorems import Offer, Theorem
from integer_spell.rules.theorems.offers import offer_here
from integer_spell.ui.base import routes
from integer_spell.ui.screens.explore.screen import ExploreScreen
from integer_spell.ui.shared import flow
from integer_spell.ui.shared.theorems.reading import idle_reading
from tests.support.battles import cast, face, resume, set_out, set_out_strong, watch
from tests.support.endings import succeed
from tests.support.heirs import MILOS_LEMMA, hold_everything, pass_scenes


def test_the_candle_counts_floors_and_age_is_told(ui):
    game = set_out(ui).game
    candle = resume(ui).hud.party.candle
    assert (candle.key, candle.floors) == ("candle/10", 10) and "Each takes 10% of HP" in candle.tooltip
    game.events = []
    enter_depth(game, 6)
    flow.enter(ui.window, game.events)
    pass_scenes(ui)
    candle = ui.top.hud.party.candle
    ui.hover(candle)
    ui.wait(0.5)
    assert candle.key == "candle/5" and ui.sees("5 floors left") and ui.sees("Age has taken 10% of HP")
    assert ui.sees("Ada's hair has turned grey")


def test_the_bond_has_a_step_on_the_floor_and_its_ledger_on_the_apprentices_tab(ui):
    party = set_out(ui).run.party
    party.bond, party.apprentice.gift = 35, "keen"
    resume(ui)
    assert ui.sees("Bond: Trusting 35 / 100")
    ui.window.go(routes.Party("apprentice"))
    seen = "Teach at a camp +15", "Help in a pinch 21%", "in a request", "in bed ×1.51", "Keen"
    assert all(map(ui.sees, seen))


@pytest.mark.parametrize(("language", "name"), [("en", "Milo's Lemma"), ("ja", "Miloの補題")])
def test_a_legacy_is_named_for_its_author_on_the_floor_in_the_book_and_in_the_working(ui, language, name):
    set_out_strong(ui, language).party.legacy = MILOS_LEMMA
    ui.hover(resume(ui).hud.side.theorems.tips()[-1].about.centre)
    ui.wait(0.5)
    assert ui.sees(name) and ui.sees("×1.55")
    ui.window.go(routes.Spellbook("theorems"))
    assert name in ui.texts()
    face(ui, "straw_dummy")
    cast(ui, 163, 20)
    ui.press("enter")
    watch(ui)
    assert any(name in line.working and "1.55" in line.working for line in ui.top.scene.log.lines)


def test_study_and_a_meal_show_in_a_cards_multiplier_and_mark(ui):
    game = set_out(ui).game
    party, row = game.run.party, next(row for row in game.content.theorems.values() if row.reward == "echo")

    def card():
        return idle_reading(ui.window.tr, game, party.master).cards[0]

    party.theorems = (Theorem(row.id, 3),)
    assert "×" not in card().tag + card().tip and not card().mark
    party.meal = Meal(family=row.family, family_boost=10)
    assert (card().tag, card().mark) == ("×1.1, echo 58%", "icon/meal")
    party.theorems = (Theorem(row.id, 3, boost=20),)
    assert (card().tag, card().mark) == ("×1.3, echo 58%", "mark/studied") and "also ×1.3" in card().tip


@pytest.mark.parametrize("language", ["en", "ja"])
def test_every_theorem_fits_its_card_when_studied_beside_all_that_takes_no_place(ui, language):
    set_out_strong(ui, language)
    game = ui.window.session.game
    hold_everything(game)
    face(ui, "straw_dummy")
    offered = [row for row in game.content.theorems.values() if row.weight]
    for start in range(0, len(offered), 5):
        rows = offered[start : start + 5]
        game.run.party.theorems = tuple(Theorem(row.id, max(row.rolls, default=0), boost=20) for row in rows)
        ui.top.scene.show()
        assert ui.cut_texts() == ui.audit(draw=False) == []


def test_a_death_in_battle_says_why_there_is_no_legacy_and_that_the_older_one_stays(ui):
    session = set_out(ui)
    session.run.party.legacy, session.run.killer = MILOS_LEMMA, "ink_slime"
    flow.enter(ui.window, succeed(session))
    pass_scenes(ui)
    seen = (
        "Fell to Ink Slime",
        "No legacy",
        "Milo's Lemma stays",
        "Nothing can raise Ada",
        "on the next floor",
    )
    assert all(map(ui.sees, seen))


@pytest.mark.parametrize("keys", [("enter", "enter"), ("down", "enter")], ids=["taken", "passed"])
def test_a_theorem_won_back_has_no_redraw_and_a_second_offer_follows_it(ui, keys):
    game = set_out(ui).game
    game.events = []
    offer_here(game)
    offer_here(game, Offer((Theorem("euclid"),), won_back_from="Milo"))
    flow.enter(ui.window, game.events)
    assert ui.sees("took this from Milo") and not ui.sees("Redraw")
    ui.wait(0.6)
    ui.press(*keys)
    assert ui.sees("A rare lectern") and ui.sees("Redraw")
    ui.press("escape")
    assert isinstance(ui.top, ExploreScreen)


def test_the_apprentice_says_how_often_they_can_be_asked(ui):
    game = set_out(ui, schooled=True).game
    assert game.tuning.requests == 4
    resume(ui)
    ui.press("u")
    assert ui.sees("4 times a floor")
