"""A theme's score, and the function that renders it as a loop."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import cycle

import numpy as np

from integer_spell.ui.sound.clip import RATE
from integer_spell.ui.sound.synth.instruments import Instrument
from integer_spell.ui.sound.synth.notation import chord_tones, frequency_of, pitch_of, words
from integer_spell.ui.sound.synth.waves import Samples, Wave, add_echoes, add_to

# The height of a note at level 1. Five such may peak together.
_FULL_NOTE = 6000


@dataclass(frozen=True)
class Part:
    """Notes as written. A line with fewer bars than the theme repeats."""

    instrument: Instrument
    level: float
    line: str

    def pitch(self, note: str, chord: str) -> int:
        return pitch_of(note)


@dataclass(frozen=True)
class Backing(Part):
    """A figure that follows the chords. It counts from the lowest tone in reach, which keeps it smooth."""

    lowest: str

    def pitch(self, note: str, chord: str) -> int:
        floor = self._floor(chord)
        tones = sorted(floor + (tone - floor) % 12 for tone in chord_tones(chord))
        octave, place = divmod(int(note), len(tones))
        return tones[place] + 12 * octave

    def _floor(self, chord: str) -> int:
        return pitch_of(self.lowest)


class Rooted(Backing):
    """A figure that counts from the chord's root, as a bass line does."""

    def _floor(self, chord: str) -> int:
        lowest = pitch_of(self.lowest)
        return lowest + (chord_tones(chord)[0] - lowest) % 12


@dataclass(frozen=True)
class Score:
    tempo: int  # Quarter notes a minute. A step is an eighth.
    steps_per_bar: int
    room: float  # Seconds of reverberation.
    chords: str  # One for each bar.
    parts: Sequence[Part]  # The melody first.
    loudness: float = 0.07  # The root mean square to aim for, if the peaks allow it.

    @property
    def step_seconds(self) -> float:
        return 30 / self.tempo

    @property
    def seconds(self) -> float:
        return len(self.chords.split()) * self.steps_per_bar * self.step_seconds

    def notes(self, part: Part) -> Iterator[tuple[float, float, int]]:
        """Each note's first step, length in steps, and pitch."""
        for index, (chord, bar) in enumerate(zip(self.chords.split(), cycle(part.line.split("|")))):
            for step, length, notes in words(bar):
                for note in notes:
                    yield index * self.steps_per_bar + step, length, part.pitch(note, chord)


def perform(score: Score) -> Samples:
    """One turn of the loop. What rings past its end sounds at its start, so that it has no seam."""
    loop = np.zeros(round(score.seconds * RATE), np.int16)
    for part in score.parts:
        steps_of_note = defaultdict(list)
        for step, length, pitch in score.notes(part):
            steps_of_note[pitch, length].append(step)
        # Each different note is made once.
        for (pitch, length), steps in steps_of_note.items():
            _play(loop, score, part, pitch, length, steps)
    _add_round(loop, 0, add_echoes(loop, score.room))
    return loop


def _play(loop: Samples, score: Score, part: Part, pitch: int, length: float, steps: list[float]) -> None:
    wave = part.instrument(frequency_of(pitch), length * score.step_seconds)
    for step in steps:
        start = round(step * score.step_seconds * RATE)
        _add_round(loop, start, wave * (_FULL_NOTE * part.level * _accent(step % score.steps_per_bar)))


def _accent(step: float) -> float:
    return 1.0 if step == 0 else 0.9 if step % 2 == 0 else 0.8


def _add_round(loop: Samples, start: int, wave: Wave) -> None:
    fits = min(len(wave), len(loop) - start)
    add_to(loop[start : start + fits], wave[:fits])
    add_to(loop[: len(wave) - fits], wave[fits:])
