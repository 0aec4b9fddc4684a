import pytest

from integer_spell.content.locale import LANGUAGES
from integer_spell.rules.state.events.dungeon import Found, StairsOpened
from integer_spell.ui.screens.battle.spoils import SpoilsScreen
from tests.support.battles import face, set_out_strong
from tests.support.feats import flaws


@pytest.mark.parametrize("language", LANGUAGES)
def test_it_names_and_counts_all_that_a_boss_leaves(ui, language):
    set_out_strong(ui, language)
    ui.configure(larger_text=True)
    face(ui, "straw_dummy")
    scene, content = ui.top.scene, ui.window.session.content
    finds = [Found("ingredient", name, 2) for name in list(content.kitchen.ingredients)[:6]]
    finds += [Found("armament", name) for name in list(content.armaments)[-2:]]
    ui.open(SpoilsScreen(scene, [*finds, StairsOpened()], lambda: None))
    assert all(ui.sees(scene.narrator.find(each) + "×2" * (each.count == 2)) for each in finds)
    assert flaws(ui) == []
