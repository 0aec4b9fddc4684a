"""Every element, trait and chain has an effect of its own, which paints and then goes."""

from msgspec.structs import replace

from integer_spell.content.library import load_content
from integer_spell.rules.vocabulary import EFFECTS
from integer_spell.ui.base import pictures
from integer_spell.ui.effects import recipes
from integer_spell.ui.effects.layer import EffectLayer
from integer_spell.ui.kit import Screen


def test_each_effect_and_chain_looks_unlike_the_others_and_passes(ui):
    chains = load_content().chains
    assert set(recipes.CHAINS) == set(chains)
    everything = [
        *(recipes.EFFECTS[effect] for effect in EFFECTS),
        *map(recipes.chain_recipe, chains.values()),
    ]
    layer, looks = ui.show(Screen()).add(EffectLayer()), set()
    pictures.missing.clear()
    for recipe in everything:
        layer.show(*recipes.at((600, 300), recipe))
        ui.wait(0.2)
        looks.add(layer.painting.quads)
        ui.wait(1)
        assert not layer.painting.quads
    assert len(looks - {b""}) == len(everything) and not pictures.missing


def test_a_new_chain_is_drawn_from_what_it_fuses():
    row = replace(load_content().chains["shatter"], id="new")
    assert {*recipes.EFFECTS["heat"], *recipes.EFFECTS["cold"]} <= set(recipes.chain_recipe(row))
