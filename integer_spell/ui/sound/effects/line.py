"""The turns in a line of masters. Three quote the motif of the title theme."""

from integer_spell.ui.sound.effects.parts import CLEAR, LOUD, SOFT, Recipes, gust, thud, tune, wobble
from integer_spell.ui.sound.synth import instruments as band
from integer_spell.ui.sound.synth.waves import Wave, mix, reverb


def _last_theorem() -> Wave:
    """The motif gathers, and breaks in the major."""
    gathering = mix(tune(band.organ, "D4 E4 F4 A4 D5 E5 F5 A5", 0.09), 0.7 * gust(0.75, 400, 1300, 4200))
    chord = mix(0.5 * tune(band.organ, "D3+A3+F#4+D5+A5", 0.7), tune(band.bell, "D5", 1.2), 3 * thud(50, 0.7))
    return reverb(mix(0.8 * gathering, (0.75, chord)), 1.4)


def _candle_out() -> Wave:
    """A breath, and the motif without its last note."""
    return reverb(mix(gust(0.4, 1500, 700, 350), (0.45, 0.5 * tune(band.music_box, "D5 E5 F5:2", 0.36))), 1.2)


def _guest_rises() -> Wave:
    voices = 0.5 * tune(band.choir, "D4+A4+F#5", 0.9)
    return reverb(
        mix(tune(band.glass, "D5 E5 F#5 A5:3", 0.16), 0.6 * tune(band.bell, "D4", 0.6), voices), 1.1
    )


def _nemesis() -> Wave:
    horns = tune(band.horn, "D3+Ab3:2 . D3+Ab3 C#3+G3:6", 0.11)
    drums = tune(band.drum, "D2:3 D2 A1", 0.11)
    return reverb(mix(horns, 1.4 * drums, (0.44, 0.7 * wobble((98, 92, 69), 0.8, 23))), 0.9)


def _feat() -> Wave:
    return reverb(
        mix(tune(band.harp, "A4 E5 A5 B5 C#6+E6:4"), (0.28, 0.6 * tune(band.glass, "A6", 0.2))), 0.7
    )


RECIPES: Recipes = {
    "last_theorem": (LOUD, _last_theorem),
    "candle_out": (SOFT, _candle_out),
    "guest_rises": (CLEAR, _guest_rises),
    "nemesis": (LOUD, _nemesis),
    "feat": (CLEAR, _feat),
}
