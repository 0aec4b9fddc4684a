"""The sounds of walking a floor, and of what is found there."""

from integer_spell.ui.sound.effects.parts import (
    CLEAR,
    FAINT,
    LOUD,
    SOFT,
    Recipes,
    burst,
    gust,
    scatter,
    slide,
    thud,
    tune,
    wobble,
)
from integer_spell.ui.sound.synth import instruments as band
from integer_spell.ui.sound.synth.waves import BUZZ, Wave, mix, reverb, tremolo


def _creak(pitch: float, seconds: float) -> Wave:
    return tremolo(slide((pitch, pitch * 1.4, pitch * 1.25), seconds, BUZZ), 37)


def _latch() -> Wave:
    return mix(band.tick(1900, 0), burst(0.04, 1500, 6000), (0.07, band.tick(1250, 0)))


def _stairs() -> Wave:
    steps = [(0.14 * n, 0.75**n * mix(thud(130 - 9 * n, 0.1), burst(0.06, 300, 1600))) for n in range(5)]
    return reverb(mix(*steps), 0.6)


def _burial() -> Wave:
    spadefuls = [(0.35 * n, burst(0.25, 150, 1500)) for n in range(2)]
    return reverb(mix(*spadefuls, (0.75, 0.5 * tune(band.harp, "D4 E4 F#4 A4 D4+A4+D5:3", 0.2))), 0.9)


RECIPES: Recipes = {
    "step": (FAINT, lambda: mix(burst(0.06, 250, 1300), 0.5 * thud(110, 0.06))),
    "bump": (SOFT, lambda: mix(thud(85, 0.12), 0.4 * burst(0.05, 150, 700))),
    "door": (CLEAR, lambda: mix(0.6 * _latch(), (0.06, 0.35 * _creak(170, 0.28)), (0.32, thud(90)))),
    "unlock": (CLEAR, lambda: mix(0.4 * scatter(band.anvil, 3, 0.14, 1800, 2600), (0.2, _latch()))),
    "rune": (CLEAR, lambda: mix(gust(0.9, 110, 160, 120), 0.4 * tune(band.glass, "D4 A4 E5 A5", 0.1))),
    "chest": (CLEAR, lambda: mix(0.6 * _creak(240, 0.2), (0.2, tune(band.music_box, "G5 B5 D6 G6")))),
    "pickup": (SOFT, lambda: tune(band.music_box, "B5 E6", 0.06)),
    "equip": (SOFT, lambda: mix(gust(0.12, 900, 2200), (0.08, _latch()), (0.15, 0.4 * band.anvil(880, 0)))),
    "stairs": (CLEAR, _stairs),
    "spikes": (LOUD, lambda: mix(gust(0.08, 3000, 6500), (0.05, band.anvil(1480, 0.1)), (0.05, thud(120)))),
    "drain": (CLEAR, lambda: mix(wobble((880, 440, 130), 0.6, 14), gust(0.6, 2400, 1000, 400))),
    "alert": (CLEAR, lambda: tune(band.trumpet, "E5 Bb5:2", 0.06)),
    "wanderer": (SOFT, lambda: reverb(tune(band.clarinet, "D3:2 Eb3:2 . A2:4", 0.1), 0.9)),
    "rest": (SOFT, lambda: tune(band.harp, "F3 C4 A4 G4:2 F4+C5:3", 0.13)),
    "corpse": (CLEAR, lambda: reverb(mix(band.bell(220, 0.8), 0.3 * tune(band.choir, "A3+C4+E4", 1)), 0.9)),
    "burial": (CLEAR, _burial),
}
