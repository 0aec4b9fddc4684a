import pytest

from integer_spell.content.locale import LANGUAGES
from integer_spell.rules.state.events.battle import BattleWon
from integer_spell.rules.state.events.dungeon import Found, NemesisBeaten, StairsOpened
from integer_spell.rules.state.events.magic import Discovered
from integer_spell.rules.state.events.party import BondChanged, LevelGained
from integer_spell.rules.state.units import MASTER
from integer_spell.ui.kit import Panel
from integer_spell.ui.screens.battle.layout import LOG, SPEECH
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


@pytest.mark.parametrize("larger_text", [False, True])
@pytest.mark.parametrize("language", LANGUAGES)
def test_the_richest_victory_keeps_off_the_log_and_the_apprentices_words(ui, language, larger_text):
    set_out_strong(ui, language)
    ui.configure(larger_text=larger_text)
    face(ui, "straw_dummy")
    scene, content = ui.top.scene, ui.window.session.content
    events = [Discovered(integer, ("heat", "damage")) for integer in (57, 111, 1001)]
    events += [Found("ingredient", name, 2) for name in list(content.kitchen.ingredients)[:6]]
    events += [BondChanged(2, 10), BondChanged(1, 11), NemesisBeaten("ink_slime", "Hypatia"), StairsOpened()]
    events += [BattleWon(120), LevelGained(MASTER, 2)]
    spoils = ui.open(SpoilsScreen(scene, events, lambda: None))
    assert not any(
        each.box.overlaps(clear)
        for each in spoils.root.walk()
        if isinstance(each, Panel)
        for clear in (LOG, SPEECH)
    )
    assert ui.sees("1001") and ui.sees("Hypatia") and flaws(ui) == []
