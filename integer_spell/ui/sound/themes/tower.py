"""The tower's regions: each is higher, thinner and brighter than the last."""

from integer_spell.ui.sound.synth import instruments as band
from integer_spell.ui.sound.synth.score import Backing, Part, Rooted, Score

# A quiet minuet.
_LIBRARY_TUNE = """
    A4:2 C5:2 F5:2   | E5:3 D5 C5:2 | D5:2 F5 E5 D5:2 | C5:4 A4:2 |
    Bb4:2 D5:2 F5:2  | C5:3 Bb4 A4:2 | G4 A4 Bb4:2 D5:2 | C5:5 .  |
    D5:2 F5:2 A5:2   | E5:3 D5 C#5:2 | D5 E5 F5:2 A4:2 | B4:4 D5:2 |
    D5:2 Bb4:2 G4:2  | A4 Bb4 C5:2 F5:2 | E5:2 G4:2 Bb4:2 | A4:2 F4:3 .
"""
LIBRARY = Score(
    tempo=90,
    steps_per_bar=6,
    room=0.9,
    loudness=0.06,
    chords="F C Dm Am  Bb F Gm C  Dm A Dm G  Gm F C F",
    parts=(
        Part(band.clarinet, 0.62, _LIBRARY_TUNE),
        Backing(band.harp, 0.36, "0 2 1 2 1 2 | 0 1 2 3 2 1", lowest="F3"),
        Rooted(band.bass, 0.55, "0:4 2:2 | 0:4 1:2", lowest="C2"),
        Backing(band.strings, 0.08, "0+1+2:6", lowest="A3"),
    ),
)

# Seven steps to the bar, for an uneven, mechanical beat.
_CLOCKWORKS_TUNE = """
    E5 B4 E5 G5 F#5 E5 B4   | E5 G5 B5:2 G5:3 | C6 B5 A5 G5 E5 G5 C5 | D#5 F#5 B5:2 B4:3 |
    E5 B4 E5 G5 F#5 E5 B4   | D5 G5 B5:2 D6:3 | C6 B5 A5 E5 C5 E5 A5 | F#5 D#5 B4:2 .:3  |
    A5:2 E5:2 C6 B5 A5      | G5:2 E5:2 B5 A5 G5 | F#5:2 D5:2 A5 G5 F#5 | G5 A5 B5:2 D6:3 |
    E6 C6 G5 C6 E6 D6 C6    | C6 A5 E5 A5 C6 B5 A5 | B5 F#5 D#5 F#5 A5 G5 F#5 | E5:2 B4:2 E5:3
"""
CLOCKWORKS = Score(
    tempo=116,
    steps_per_bar=7,
    room=0.6,
    loudness=0.06,
    chords="Em Em C B  Em G Am B  Am Em D G  C Am B Em",
    parts=(
        Part(band.music_box, 0.7, _CLOCKWORKS_TUNE),
        Backing(band.harpsichord, 0.25, ". 0+1+2 . 0+1+2 . 1 2", lowest="G3"),
        Rooted(band.bass, 0.6, "0 . 2 . 3 2 1", lowest="C2"),
        Part(band.tick, 0.25, "B6 E6 B6 E6 B6 E6 E6"),
    ),
)

# Long notes in the Lydian mode, whose raised fourth makes them sound unresolved.
_OBSERVATORY_TUNE = """
    E5:3 B5 A5:4 | F#5:3 D#5 B4:4 | C#5:2 E5:2 A5:2 C#6:2 | D#6:6 B5:2 | E6:4 C#6:2 G#5:2 |
    A5:3 G#5 F#5:4 | G#5:3 B5 E6:4 | D#6:2 B5:2 F#5:4 | A5:4 C#6:2 E5:2 | F#5:4 D#5:4
"""
OBSERVATORY = Score(
    tempo=70,
    steps_per_bar=8,
    room=1.8,
    loudness=0.055,
    chords="A B A B C#m  F#m E B A B",
    parts=(
        Part(band.glass, 0.8, _OBSERVATORY_TUNE),
        Backing(band.music_box, 0.18, "0 2 4 1 3 5 2 4 | 5 3 1 4 2 0 3 1", lowest="E4"),
        Backing(band.choir, 0.15, "0+1+2:8", lowest="G#3"),
        Rooted(band.strings, 0.3, "0:8", lowest="E2"),
    ),
)
