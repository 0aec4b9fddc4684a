"""The knocks, gusts and jingles that effects are put together from."""

from collections.abc import Callable, Sequence
from random import Random

from integer_spell.ui.sound.synth.instruments import Instrument
from integer_spell.ui.sound.synth.notation import frequency_of, pitch_of, words
from integer_spell.ui.sound.synth.waves import SINE, Partial, Wave, mix, noise, shaped, tone

Recipes = dict[str, tuple[float, Callable[[], Wave]]]

# Peaks. What is heard all the time is faint, and what decides a battle is loud.
FAINT, SOFT, CLEAR, LOUD = 0.09, 0.18, 0.32, 0.48


def tune(instrument: Instrument, line: str, step: float = 0.07) -> Wave:
    """A line of notation, with steps so many seconds long."""
    notes = [
        (start * step, instrument(frequency_of(pitch_of(note)), length * step))
        for start, length, together in words(line)
        for note in together
    ]
    return mix(*notes)


def thud(pitch: float, seconds: float = 0.2) -> Wave:
    body = tone((pitch * 2.5, pitch, pitch * 0.8), seconds, ((1, 1, 0), (2.1, 0.35, 10)))
    return shaped(body, decay=4 / seconds)


def burst(seconds: float, low: float, high: float) -> Wave:
    return shaped(noise(seconds, low, high), 0.002, seconds / 4, decay=4 / seconds)


def gust(seconds: float, *centres: float) -> Wave:
    """A rush of air whose pitch passes through these frequencies."""
    span = 2 * seconds / (len(centres) + 1)
    puffs = [
        (place * span / 2, shaped(noise(span, centre * 0.7, centre * 1.4, seed=place), span / 2, span / 2))
        for place, centre in enumerate(centres)
    ]
    return mix(*puffs)


def slide(pitches: Sequence[float], seconds: float, partials: Sequence[Partial] = SINE) -> Wave:
    return shaped(tone(pitches, seconds, partials), 0.01, seconds / 2)


def wobble(pitches: Sequence[float], seconds: float, rate: float, depth: float = 0.06) -> Wave:
    wave = tone(pitches, seconds, ((1, 1, 0), (2, 0.3, 0)), vibrato=depth, vibrato_rate=rate)
    return shaped(wave, 0.03, seconds / 2)


def scatter(instrument: Instrument, count: int, seconds: float, low: float, high: float) -> Wave:
    """Sparks, shards or bubbles: short notes at uneven times and pitches, thinning out."""
    dice = Random(count)
    starts = [0.0, *((place + dice.uniform(-0.4, 0.4)) / count for place in range(1, count))]
    notes = [
        (start * seconds, (1 - 0.7 * start) * instrument(dice.uniform(low, high), 0.02)) for start in starts
    ]
    return mix(*notes)
