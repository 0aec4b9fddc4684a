"""Each integer's own chord, rolled from its prime factors.

Every note comes from one pentatonic scale, which has no semitone or tritone, so no integer can sound sour.
"""

from collections import Counter

from integer_spell.arithmetic.primes import small_factors
from integer_spell.ui.sound.clip import Clip
from integer_spell.ui.sound.synth.instruments import glass, harp
from integer_spell.ui.sound.synth.notation import frequency_of, pitch_of
from integer_spell.ui.sound.synth.waves import mix, reverb, to_clip

_MAJOR = (0, 2, 4, 7, 9)
_MINOR = (0, 3, 5, 7, 10)
# The degrees nearest to the 2nd, 3rd, 5th and 7th harmonics: octave, fifth, third and sixth.
_DEGREE_OF_PRIME = {2: 0, 3: 3, 5: 2, 7: 4}
_MOST_NOTES = 8


def chord_pitches(integer: int) -> list[int]:
    """The bass, then the notes in the order played. A negative integer is deep, minor and backwards."""
    root = pitch_of("E3") + abs(integer) % 11
    if integer == 0:
        return [root - 12, root - 5, root]
    degrees: list[int] = []
    for factor, exponent in Counter(small_factors(integer)).items():
        # A larger factor has no familiar harmonic, so its last digits are played as a tune.
        own = [_DEGREE_OF_PRIME[factor]] if factor in _DEGREE_OF_PRIME else map(int, str(factor)[-4:])
        degrees += own
        # Each further power repeats the note in the other octave.
        degrees += [(degrees[-1] + 5 * extra) % 10 for extra in range(1, exponent)]
    # However many small factors there are, the largest is heard: it tells integers apart best.
    degrees = (degrees[:-4][: _MOST_NOTES - 4] + degrees[-4:]) or [0]
    scale = _MAJOR if integer > 0 else _MINOR
    notes = [root + 12 * (1 + degree // 5) + scale[degree % 5] for degree in degrees]
    return [root, *notes] if integer > 0 else [root - 12, *reversed(notes)]


def chord_clip(integer: int) -> Clip:
    bass, *notes = map(frequency_of, chord_pitches(integer))
    gap = min(0.09, 0.4 / len(notes))
    roll = [(gap * place, 0.6 * glass(note, 0.05)) for place, note in enumerate(notes, start=1)]
    return to_clip(reverb(mix(harp(bass, 0.6), *roll), 0.6), 0.36)
