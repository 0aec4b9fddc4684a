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


def _gate() -> Wave:
    """A catch lets go, a chain runs over its wheel, and the bars come to rest."""
    links = [(0.2 + 0.05 * n, 0.4 * band.anvil(520 + 30 * n + 60 * (n % 2), 0)) for n in range(9)]
    rest = mix(thud(70, 0.3), 0.5 * band.anvil(330, 0.1))
    return reverb(mix(0.6 * _latch(), *links, (0.2, gust(0.5, 120, 160, 140)), (0.68, rest)), 0.5)


def _secret() -> Wave:
    rubble = mix(burst(0.4, 120, 900), 0.5 * scatter(band.marimba, 7, 0.4, 130, 300))
    return reverb(mix(rubble, (0.2, 0.6 * tune(band.glass, "D5 F#5 A5 E6 F#6+A6:3", 0.08))), 0.6)


def _noise() -> Wave:
    clang = mix(band.anvil(410, 0.05), thud(150, 0.1), burst(0.05, 600, 3000))
    return reverb(mix(clang, (0.15, 0.45 * clang), (0.3, 0.2 * clang)), 0.7)


def _switch(pitch: float, notes: str) -> Wave:
    return mix(_latch(), (0.07, thud(pitch, 0.1)), (0.1, 0.4 * tune(band.marimba, notes)))


def _scamper() -> Wave:
    return mix(*((0.07 * n, (0.5 + 0.1 * n) * burst(0.04, 400, 1900)) for n in range(6)))


def _stalked() -> Wave:
    """A thin, rising note over two heartbeats."""
    return mix(thud(62), (0.16, 0.7 * thud(55)), 0.3 * tremolo(slide((740, 784), 0.5, BUZZ), 16))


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
    "kindle": (SOFT, lambda: mix(gust(0.4, 250, 900, 500), 0.5 * scatter(band.tick, 11, 0.5, 1200, 3800))),
    "crumble": (FAINT, lambda: mix(burst(0.35, 500, 2500), 0.4 * scatter(band.tick, 5, 0.3, 700, 1500))),
    "hiss": (SOFT, lambda: burst(0.6, 3000, 8000)),
    "freeze": (CLEAR, lambda: mix(scatter(band.tick, 14, 0.4, 2400, 5200), tune(band.glass, "B5 E6 F#6 B6"))),
    "melt": (SOFT, lambda: mix(0.5 * burst(0.4, 2500, 7000), scatter(band.drip, 6, 0.5, 500, 1100))),
    "secret": (CLEAR, _secret),
    "hide": (SOFT, lambda: mix(gust(0.8, 1400, 600, 200), 0.5 * tune(band.harp, "A4 E4 C4 A3:3", 0.11))),
    "unhide": (SOFT, lambda: mix(gust(0.4, 300, 1400), 0.5 * tune(band.harp, "A3 E4 A4"))),
    "noise": (CLEAR, _noise),
    "switch_on": (CLEAR, lambda: _switch(140, "D5 A5")),
    "switch_off": (SOFT, lambda: _switch(95, "A4 D4")),
    "stone": (CLEAR, lambda: reverb(mix(thud(100), 0.7 * band.bell(392, 0.3)), 0.5)),
    "gate": (LOUD, _gate),
    "stay": (SOFT, lambda: tune(band.flute, "G5 E5:2")),
    "scamper": (SOFT, _scamper),
    "stalked": (LOUD, _stalked),
}
