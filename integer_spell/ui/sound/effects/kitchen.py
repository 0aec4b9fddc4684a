"""Cooking at the camp fire."""

from integer_spell.ui.sound.effects.parts import (
    CLEAR,
    FAINT,
    SOFT,
    Recipes,
    gust,
    scatter,
    thud,
    tune,
    wobble,
)
from integer_spell.ui.sound.synth import instruments as band
from integer_spell.ui.sound.synth.waves import Wave, mix, noise, shaped


def _sizzle() -> Wave:
    fat = shaped(noise(0.9, 2800, 9000), 0.02, 0.5)
    return mix(0.7 * thud(140, 0.08), fat, 0.35 * scatter(band.tick, 20, 0.8, 2200, 4000))


RECIPES: Recipes = {
    "kitchen_pick": (SOFT, lambda: band.drip(480, 0)),
    "kitchen_sizzle": (CLEAR, _sizzle),
    "kitchen_spice": (SOFT, lambda: tune(band.shaker, "C8 A7 C8", 0.1)),
    "kitchen_plate": (SOFT, lambda: mix(band.anvil(1760, 0), (0.05, 0.4 * band.anvil(1865, 0)))),
    "kitchen_wait": (FAINT, lambda: tune(band.tick, "A6 E6", 0.13)),
    "kitchen_ready": (SOFT, lambda: tune(band.glass, "E6", 0.02)),
    "kitchen_tasty": (SOFT, lambda: tune(band.marimba, "E5 G5 C6+E6", 0.07)),
    "kitchen_clash": (SOFT, lambda: tune(band.clarinet, "F4+F#4 C4+C#4:2", 0.1)),
    "kitchen_heat": (
        CLEAR,
        lambda: mix(gust(0.45, 250, 600, 1300), 0.25 * scatter(band.tick, 6, 0.4, 1500, 3500)),
    ),
    "kitchen_cold": (
        SOFT,
        lambda: mix(gust(0.4, 6000, 3500), 0.5 * scatter(band.anvil, 4, 0.25, 2400, 3400)),
    ),
    "kitchen_served": (
        CLEAR,
        lambda: mix(
            tune(band.flute, "G5 A5 B5 D6:2 B5 G6:4", 0.1), tune(band.lute, "G3+D4:3 D4+A4:3 G3+B4:4", 0.1)
        ),
    ),
    "kitchen_failed": (
        CLEAR,
        lambda: mix(tune(band.horn, "G3 F#3 F3", 0.2), (0.6, wobble((165, 147), 0.6, 6, 0.03))),
    ),
}
