"""The sound effects. Each recipe is its peak, as a share of full scale, and a function that makes it."""

from integer_spell.ui.sound.clip import Clip
from integer_spell.ui.sound.effects import battle, floor, interface, kitchen, line, magic
from integer_spell.ui.sound.synth.waves import shaped, to_clip

RECIPES = interface.RECIPES | floor.RECIPES | battle.RECIPES | magic.RECIPES | kitchen.RECIPES | line.RECIPES


def effect_clip(name: str) -> Clip:
    peak, make = RECIPES[name]
    return to_clip(shaped(make(), 0.001, 0.01), peak)
