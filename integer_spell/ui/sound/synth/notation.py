"""Reads the notation that themes and jingles are written in.

A line is words between spaces, with `|` between bars. A word lasts one step, or as many as follow a colon.
It is a note (`C#5:2`), several at once (`C4+G4`) or a rest (`.`). An accompaniment has numbers for notes:
they count up through the tones of the bar's chord, so that over C major `0 1 2 3` is C, E, G and high C.
"""

import re
from collections.abc import Iterator

_SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
_ACCIDENTALS = {"": 0, "#": 1, "b": -1}
_QUALITIES = {"": (0, 4, 7), "m": (0, 3, 7), "dim": (0, 3, 6), "sus": (0, 5, 7)}
_NAME = re.compile(r"([A-G])([#b]?)(.*)")


def words(line: str) -> Iterator[tuple[float, float, list[str]]]:
    """Each word's first step, length in steps, and notes."""
    step = 0.0
    for word in line.replace("|", " ").split():
        notes, _, written_length = word.partition(":")
        length = float(written_length or 1)
        yield step, length, [] if notes == "." else notes.split("+")
        step += length


def pitch_of(note: str) -> int:
    """A note's MIDI number: 60 for C4."""
    semitone, octave = _split(note)
    return semitone + 12 * (int(octave) + 1)


def frequency_of(pitch: int) -> float:
    return 440 * 2 ** ((pitch - 69) / 12)


def chord_tones(symbol: str) -> list[int]:
    """The pitch classes of a chord such as `F#m`, root first."""
    root, quality = _split(symbol)
    return [(root + interval) % 12 for interval in _QUALITIES[quality]]


def _split(name: str) -> tuple[int, str]:
    match = _NAME.fullmatch(name)
    if not match:
        raise ValueError(f"{name!r} does not start with a note from A to G")
    return _SEMITONES[match[1]] + _ACCIDENTALS[match[2]], match[3]
