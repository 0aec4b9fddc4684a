"""The sounds of a battle: blows, wards, falls and victory."""

from functools import partial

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
from integer_spell.ui.sound.names import THEOREM_NOTES
from integer_spell.ui.sound.synth import instruments as band
from integer_spell.ui.sound.synth.waves import HOLLOW, Wave, mix, reverb, tremolo


def _blow(pitch: float) -> Wave:
    return mix(thud(pitch, 0.22), 1.2 * burst(0.11, 500, 4500))


def _ambush() -> Wave:
    return reverb(mix(2 * _blow(70), tune(band.trumpet, "C5+F#5 . C5+F#5 . Eb5+A5:5", 0.06)), 0.6)


def _ward_broken() -> Wave:
    shards = scatter(band.anvil, 14, 0.5, 1500, 3800)
    return reverb(mix(thud(100), burst(0.35, 2500, 9000), 0.45 * shards), 0.6)


def _victory() -> Wave:
    lead = tune(band.trumpet, "C5 D5 E5 G5:2 E5 A5:2 B5 C6:6", 0.11)
    horns = tune(band.horn, "C4+G4:6 F4+A4:2 G4 C4+E4+G4:6", 0.11)
    return reverb(mix(lead, 0.45 * horns, tune(band.drum, "C2:6 F2:2 G2 C2", 0.11)), 0.6)


def _again() -> Wave:
    rise = tune(band.trumpet, "G4 C5 E5 G5+C6:4", 0.06)
    return reverb(
        mix(0.6 * gust(0.2, 900, 4200), rise, (0.18, 0.6 * tune(band.music_box, "E6 G6:3", 0.06))), 0.5
    )


def _flee() -> Wave:
    patter = [(0.07 * n, 0.78**n * thud(170 + 30 * (n % 2), 0.06)) for n in range(7)]
    return mix(*patter, 0.6 * gust(0.5, 2600, 1400, 700))


def _proof(note: str) -> Wave:
    return reverb(mix(tune(band.music_box, f"{note}:3", 0.07), 0.6 * tune(band.harp, f"{note}:3", 0.07)), 0.4)


_RISING_NOTES = ("C5", "E5", "G5", "A5", "C6", "D6", "E6", "G6")

RECIPES: Recipes = {
    **{name: (CLEAR, partial(_proof, note)) for name, note in zip(THEOREM_NOTES, _RISING_NOTES, strict=True)},
    "encounter": (
        LOUD,
        lambda: mix(
            gust(0.3, 500, 1400, 3800), (0.22, _blow(70)), 0.6 * tune(band.trumpet, "A3 C4 E4 A4+E5:4")
        ),
    ),
    "ambush": (LOUD, _ambush),
    "struggle": (CLEAR, lambda: mix(gust(0.14, 600, 1700), (0.11, 0.6 * thud(150, 0.1)))),
    "cast": (SOFT, lambda: mix(gust(0.35, 900, 2200, 5000), 0.3 * slide((440, 1760), 0.35))),
    "chant": (SOFT, lambda: reverb(tune(band.horn, "A3:2 C4:2 E4:4", 0.09), 0.6)),
    "counter": (LOUD, lambda: mix(slide((1500, 200), 0.16), (0.14, tune(band.anvil, "G5+D6:3", 0.08)))),
    "again": (LOUD, _again),
    "nature": (CLEAR, lambda: tune(band.harp, "D5 Ab5 D6:2", 0.06)),
    "hit": (LOUD, lambda: _blow(95)),
    "miss": (SOFT, lambda: gust(0.22, 3600, 1900, 900)),
    "guard": (CLEAR, lambda: mix(band.anvil(392, 0.08), thud(130, 0.1))),
    "item": (SOFT, lambda: mix(band.drip(520, 0), (0.08, 0.5 * tune(band.music_box, "E6 A6", 0.05)))),
    "status": (SOFT, lambda: wobble((620, 440, 466), 0.32, 16)),
    "chain": (
        LOUD,
        lambda: mix(tune(band.anvil, "D5 A5 D6", 0.06), tune(band.harp, "D4 A4 D5 F#5+A5", 0.06)),
    ),
    "ward_held": (CLEAR, lambda: mix(thud(150, 0.1), 0.6 * tremolo(tune(band.glass, "B4+F#5", 0.02), 18))),
    "ward_broken": (LOUD, _ward_broken),
    "ward_raised": (
        CLEAR,
        lambda: mix(slide((123, 494), 0.35, HOLLOW), (0.25, tune(band.glass, "B4+F#5+B5"))),
    ),
    "down": (LOUD, lambda: mix(0.5 * slide((392, 260, 65), 0.45, HOLLOW), (0.36, _blow(60)))),
    "raise": (
        CLEAR,
        lambda: mix(
            tune(band.harp, "D4 F#4 A4 D5 F#5 A5 D6:3", 0.08), 0.5 * tune(band.choir, "D4+A4+F#5", 0.7)
        ),
    ),
    "flee": (CLEAR, _flee),
    "victory": (LOUD, _victory),
    "level": (LOUD, lambda: reverb(tune(band.organ, "G4 B4 D5 G5 A4 C#5 E5 A5 D5+F#5+A5+D6:6", 0.065), 0.6)),
    "discover": (CLEAR, lambda: reverb(tune(band.music_box, "D5 E5 F#5 A5 C#6:2 A5+E6:3", 0.085), 0.6)),
    "rescue": (
        LOUD,
        lambda: mix(gust(0.2, 800, 2600), (0.1, tune(band.horn, "G4 C5 E5+G4:2 G5+C5:5", 0.09))),
    ),
    "proposal": (SOFT, lambda: tune(band.flute, "E5 G5 . A5:2", 0.07)),
}
