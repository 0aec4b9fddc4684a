"""What monsters leave for the kitchen."""

import pytest

from integer_spell.rules.engine.loot import drop_food
from integer_spell.rules.kitchen import offer
from integer_spell.rules.kitchen.offer import deal_ahead, offer_at_camp
from integer_spell.storage.session import Session


def after_beating(monster, seed):
    session = Session.in_memory()
    session.start(seed, lesson=False)
    session.run.depth = 5
    drop_food(session.game, session.content.monsters[monster])
    return session.game


@pytest.mark.parametrize("seed", range(6))
def test_a_boss_alone_leaves_enough_for_a_dish_and_a_side(seed):
    game = after_beating("archivist", seed)
    assert any(game.content.kitchen.ingredients[name].side for name in offer_at_camp(game).stock)


def test_a_beast_leaves_game_and_the_key_to_one_of_its_recipes():
    game = after_beating("vellum_stag", 1)
    (key,) = game.run.party.pantry.keys() - {"game"}
    assert key in {recipe.key for recipe in game.content.kitchen.recipes.values() if "game" in recipe.meats}


def test_a_puzzle_that_was_dealt_ahead_is_the_same_and_is_not_dealt_again(monkeypatch):
    game, expected = after_beating("archivist", 1), offer_at_camp(after_beating("archivist", 1))
    deal_ahead(game)()
    assert deal_ahead(game) is None
    monkeypatch.delattr(offer, "offer")
    assert offer_at_camp(game) == expected


@pytest.mark.parametrize("finished", [False, True])
def test_it_is_dealt_anew_if_the_pantry_has_changed_or_the_work_is_unfinished(finished):
    game = after_beating("archivist", 1)
    deal = deal_ahead(game)
    if finished:
        deal()
        game.run.party.pantry["game"] = 7
    assert offer_at_camp(game).stock == game.run.party.pantry
