"""The instruments. Each turns a frequency and the time that it is held into a wave."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from integer_spell.ui.sound.synth.waves import Partial, Wave, mix, noise, shaped, tone

Instrument = Callable[[float, float], Wave]


@dataclass(frozen=True)
class Timbre:
    partials: Sequence[Partial]
    attack: float = 0.004
    ring: float = 0.3  # How long it sounds on after the note ends.
    vibrato: float = 0.0
    chorus: float = 0.0  # A second, quieter player, this much out of tune.

    def __call__(self, frequency: float, held: float) -> Wave:
        seconds = held + self.ring
        wave = tone(frequency, seconds, self.partials, vibrato=self.vibrato)
        if self.chorus:
            quieter = [(ratio, 0.4 * level, decay) for ratio, level, decay in self.partials[:3]]
            wave += tone(frequency * (1 + self.chorus), seconds, quieter)
        return shaped(wave, self.attack, self.ring)


def _harmonics(*levels: float, decay: float = 0.0, dulling: float = 0.0) -> Sequence[Partial]:
    """Whole multiples of the pitch. With `dulling` the higher ones die first, as on a plucked string."""
    return [(k + 1, level, decay + k * dulling) for k, level in enumerate(levels) if level]


harp = Timbre(_harmonics(1, 0.45, 0.22, 0.1, 0.05, decay=2.8, dulling=2), ring=0.6)
lute = Timbre(_harmonics(0.9, 0.6, 0.45, 0.15, 0.2, 0.1, decay=3.5, dulling=1.8), ring=0.35)
harpsichord = Timbre(_harmonics(0.6, 0.55, 0.4, 0.35, 0.15, 0.2, 0.12, 0.1, decay=5, dulling=0.7), ring=0.08)
bass = Timbre(_harmonics(1, 0.6, 0.3, 0.15, 0.06, decay=1.2, dulling=1.2), attack=0.008, ring=0.08)
growl = Timbre(_harmonics(0.9, 0.7, 0.5, 0.35, 0.3, 0.2, 0.15, decay=2, dulling=1.2), ring=0.04)

music_box = Timbre(((1, 1, 3), (2, 0.25, 5), (4, 0.15, 9), (6.27, 0.07, 20)), attack=0.002, ring=0.5)
marimba = Timbre(((1, 1, 6), (4, 0.3, 22), (9.2, 0.07, 50)), attack=0.002)
glass = Timbre(((1, 1, 1.4), (2, 0.12, 2), (3, 0.16, 4), (5.4, 0.04, 9)), attack=0.006, ring=0.9)
bell = Timbre(
    ((0.5, 0.4, 0.7), (1, 1, 1), (1.19, 0.35, 1.6), (2, 0.5, 2), (3, 0.25, 3), (4.1, 0.15, 5)), ring=1
)
anvil = Timbre(((1, 1, 11), (2.76, 0.7, 15), (4.07, 0.4, 20), (5.4, 0.3, 28)), attack=0.001, ring=0.2)

flute = Timbre(_harmonics(1, 0.28, 0.12, 0.04), attack=0.05, ring=0.1, vibrato=0.005)
clarinet = Timbre(_harmonics(1, 0.05, 0.42, 0.04, 0.18, 0, 0.06), attack=0.035, ring=0.07, vibrato=0.002)
horn = Timbre(_harmonics(0.8, 0.6, 0.38, 0.2, 0.1, 0.05, decay=0.3), attack=0.045, ring=0.09, vibrato=0.003)
trumpet = Timbre(_harmonics(0.7, 0.55, 0.45, 0.3, 0.2, 0.12, 0.07, decay=0.6), 0.015, 0.05, vibrato=0.005)
cello = Timbre(_harmonics(0.8, 0.55, 0.3, 0.28, 0.14, 0.1, 0.05), attack=0.12, ring=0.2, vibrato=0.006)
organ = Timbre(_harmonics(0.8, 0.55, 0.2, 0.3, 0, 0.12, 0, 0.08), attack=0.025, ring=0.08)
strings = Timbre(_harmonics(0.8, 0.4, 0.25, 0.13, 0.08), attack=0.35, ring=0.45, chorus=0.004)
choir = Timbre(_harmonics(0.8, 0.35, 0.4, 0.08), attack=0.5, ring=0.6, vibrato=0.004, chorus=0.005)


def drip(frequency: float, held: float) -> Wave:
    return shaped(tone((frequency * 0.55, frequency, frequency * 1.1), 0.11), decay=28)


def drum(frequency: float, held: float) -> Wave:
    skin = tone((frequency * 2.2, frequency * 1.1, frequency, frequency), 0.3, ((1, 1, 0), (2.3, 0.3, 14)))
    return shaped(skin, 0.002, 0.05, decay=12)


def snare(frequency: float, held: float) -> Wave:
    return mix(shaped(noise(0.18, 900, 7000), decay=20), 0.5 * shaped(tone(frequency, 0.1), decay=35))


def tick(frequency: float, held: float) -> Wave:
    return shaped(tone(frequency, 0.06, ((1, 1, 70), (2.6, 0.5, 110))), 0.001)


def shaker(frequency: float, held: float) -> Wave:
    return shaped(noise(0.07, frequency, 10_000), decay=45)
