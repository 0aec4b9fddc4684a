"""Menus: short and quiet, since they are heard most."""

from integer_spell.ui.sound.effects.parts import FAINT, SOFT, Recipes, burst, gust, slide, tune
from integer_spell.ui.sound.synth import instruments as band
from integer_spell.ui.sound.synth.waves import HOLLOW, mix

RECIPES: Recipes = {
    "move": (FAINT, lambda: band.tick(1175, 0)),
    "confirm": (SOFT, lambda: tune(band.marimba, "D5 A5", 0.05)),
    "back": (SOFT, lambda: tune(band.marimba, "A4 D4", 0.05)),
    "refuse": (SOFT, lambda: mix(slide((165, 156), 0.08, HOLLOW), (0.1, slide((147, 131), 0.13, HOLLOW)))),
    "page": (FAINT, lambda: mix(gust(0.14, 1800, 4200), (0.12, 0.7 * burst(0.04, 900, 4000)))),
}
