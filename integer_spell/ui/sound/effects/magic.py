"""One sound for each element and each trait."""

from integer_spell.ui.sound.clip import RATE
from integer_spell.ui.sound.effects.parts import (
    CLEAR,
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
from integer_spell.ui.sound.synth.waves import BUZZ, HOLLOW, Wave, mix, noise, reverb, shaped, tremolo


def _heat() -> Wave:
    roar = shaped(noise(0.7, 70, 800), 0.08, 0.45)
    return mix(roar, 0.6 * gust(0.4, 500, 1500, 900), 0.3 * scatter(band.tick, 16, 0.65, 1500, 4200))


def _rewind() -> Wave:
    """Struck notes and a clock in a ringing room, played backwards: the echo comes first and swells."""
    struck = mix(tune(band.music_box, "D5+A5+D6 A5 F5 D5", 0.1), tune(band.tick, "B6 E6 " * 4, 0.08))
    ringing = reverb(mix(struck, 2 * burst(0.6, 1500, 7000)), 0.25, wet=0.6)
    # The faintest of the echo is cut, or the sound would seem to start late.
    return shaped(ringing[: round(0.7 * RATE)][::-1], attack=0.05)


def _resistance(notes: str, air: float) -> Wave:
    """The sound of either resistance: the element's gust, cut off by an open fifth."""
    return mix(gust(0.3, air, air / 2), (0.18, 0.5 * tune(band.horn, notes, 0.08)))


def _stun() -> Wave:
    stars = tune(band.tick, "E7 C7 G7 C7 E7 C7", 0.07)
    return mix(burst(0.1, 1200, 8000), 0.6 * tremolo(slide((180, 170), 0.3, BUZZ), 45), (0.2, 0.4 * stars))


RECIPES: Recipes = {
    "heat": (LOUD, _heat),
    "cold": (
        CLEAR,
        lambda: mix(gust(0.6, 6500, 4500, 3000), 0.5 * scatter(band.music_box, 8, 0.35, 1900, 3900)),
    ),
    "light": (
        CLEAR,
        lambda: mix(slide((660, 2640), 0.12), (0.08, tune(band.glass, "E5+B5 E6+G#6 B6", 0.03))),
    ),
    "dark": (
        LOUD,
        lambda: mix(slide((117, 73), 0.8, BUZZ), slide((110, 69), 0.8, BUZZ), 1.5 * gust(0.8, 700, 300, 150)),
    ),
    "void": (CLEAR, lambda: mix(burst(0.35, 200, 2500)[::-1], (0.42, slide((330, 80, 55), 0.4, HOLLOW)))),
    "damage": (
        LOUD,
        lambda: mix(0.5 * slide((1500, 220), 0.12, HOLLOW), (0.08, thud(80)), burst(0.25, 400, 3000)),
    ),
    "heal": (CLEAR, lambda: reverb(tune(band.harp, "C5 E5 G5 C6 E6", 0.06), 0.25)),
    "heat_resistance": (CLEAR, lambda: _resistance("D4 D4+A4:4", 800)),
    "cold_resistance": (CLEAR, lambda: _resistance("A4 A4+E5:4", 5500)),
    "confusion": (
        CLEAR,
        lambda: mix(wobble((440, 740, 370), 0.7, 7, 0.15), wobble((620, 350, 660), 0.7, 5, 0.15)),
    ),
    "temptation": (
        CLEAR,
        lambda: mix(tune(band.flute, "A5 G#5 A5 C#6:2 F#5:3", 0.08), tune(band.harp, "D4+F#4+C#5")),
    ),
    "vampire": (
        CLEAR,
        lambda: mix(burst(0.05, 1500, 6000), (0.08, tremolo(slide((110, 150, 440), 0.5, BUZZ), 11))),
    ),
    "drowsiness": (SOFT, lambda: wobble((392, 523, 440, 262), 0.8, 4, 0.015)),
    "sleep": (SOFT, lambda: tune(band.music_box, "G5 E5 C5:2 G4:2", 0.15)),
    "random_elements": (
        CLEAR,
        lambda: mix(scatter(band.marimba, 11, 0.45, 350, 1800), gust(0.55, 500, 5000, 250, 2500)),
    ),
    "stun": (CLEAR, _stun),
    "rewind": (LOUD, _rewind),
    "dispel": (
        CLEAR,
        lambda: mix(tune(band.marimba, "E6 D6 C6 Bb5 G#5 F#5", 0.04), gust(0.5, 5500, 2200, 800)),
    ),
    "purify": (CLEAR, lambda: mix(tune(band.drip, "A5 D6 E6", 0.07), (0.2, 0.6 * tune(band.glass, "A5+E6")))),
    "poison": (CLEAR, lambda: mix(scatter(band.drip, 10, 0.55, 190, 520), 0.2 * gust(0.6, 3000, 2000))),
}
