"""What monsters leave for the kitchen."""

import pytest

from integer_spell.rules.engine.loot import drop_food
from integer_spell.rules.kitchen.offer import offer_at_camp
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
