"""The regions under the ground: each is lower and heavier than the last."""

from integer_spell.ui.sound.synth import instruments as band
from integer_spell.ui.sound.synth.score import Backing, Part, Rooted, Score

# A boat song in the Dorian mode, with water dripping across the beat.
_CISTERN_TUNE = """
    G4:3 C5:2 D5 | Eb5:2 D5 C5:3 | A4:3 C5:2 A4 | F4:5 .      |
    G4:3 Bb4:2 Eb5 | F5:2 Eb5 D5:3 | C5:2 D5 Eb5:2 C5 | D5:5 . |
    Eb5:3 C5:2 Ab4 | G4:2 Bb4 Eb5:3 | F5:3 C5:2 A4 | G4:2 C5 Eb5:3 |
    Eb5:2 C5 Ab4:3 | Bb4:2 D5 F5:3 | D5:2 C5 B4:3 | C5:5 .
"""
CISTERN = Score(
    tempo=86,
    steps_per_bar=6,
    room=1.8,
    loudness=0.06,
    chords="Cm Cm F F  Eb Bb Cm Gm  Ab Eb F Cm  Ab Bb G Cm",
    parts=(
        Part(band.flute, 0.6, _CISTERN_TUNE),
        Backing(band.marimba, 0.45, "0 1 2 3 2 1 | 0 2 1 3 . 2", lowest="G3"),
        Rooted(band.bass, 0.6, "0:5 2", lowest="Bb1"),
        Backing(band.drip, 0.26, ".:1.5 2 .:3.5 | .:4 1:0.5 3:1.5 | .:6 | .:2.5 0 .:2 2:0.5", lowest="C6"),
    ),
)

# The second half mirrors the first, to match the region's numbers. Bones rattle between phrases.
_OSSUARY_TUNE = """
    B4:4 D5:2 F#5:2 | G5:4 E5:2 B4:2 | C5:4 E5:2 G5:2 | F#5:3 C#5 A#4:4 |
    A#4:4 C#5 F#5:3 | G5:2 E5:2 C5:4 | B4:2 E5:2 G5:4 | F#5:2 D5:2 B4:4
"""
OSSUARY = Score(
    tempo=58,
    steps_per_bar=8,
    room=1.8,
    loudness=0.055,
    chords="Bm Em C F#  F# C Em Bm",
    parts=(
        Part(band.organ, 0.42, _OSSUARY_TUNE),
        Backing(band.choir, 0.22, "0+1+2:8", lowest="F#3"),
        Rooted(band.organ, 0.36, "0:8", lowest="B1"),
        Backing(band.marimba, 0.3, ".:8 | .:5 3:0.25 2:0.25 1:0.5 0:0.5 1:0.5 0", lowest="B4"),
        Part(band.bell, 0.3, "B3:8 | .:8 | .:8 | .:8 | F#3:8 | .:8 | .:8 | .:8"),
    ),
)

# A work song in the Phrygian mode, kept in time by hammers.
_FORGE_TUNE = """
    D4:3 D4 F4:2 A4:2 | G4:3 F4 Eb4:4 | D4:3 D4 F4 G4 A4:2 | G4:2 Eb4:2 C4:4 |
    G4:3 G4 Bb4:2 D5:2 | Eb5:3 D5 Bb4:4 | A4:3 G4 F4:2 A4:2 | E4:2 C#4:2 A3:4 |
    D5:3 C5 Bb4:2 F4:2 | G4:3 A4 Bb4:2 G4:2 | Bb4:2 G4:2 Eb4:3 Eb4 | D4:6 .:2
"""
FORGE = Score(
    tempo=96,
    steps_per_bar=8,
    room=0.9,
    loudness=0.06,
    chords="Dm Eb Dm Cm  Gm Eb Dm A  Bb Gm Eb Dm",
    parts=(
        Part(band.horn, 0.8, _FORGE_TUNE),
        Rooted(band.growl, 0.42, "0 0 . 0 2 . 0 3", lowest="Bb1"),
        Rooted(band.strings, 0.18, "0+2:8", lowest="Bb2"),
        Part(band.drum, 0.6, "A1:3 A1 A1:4"),
        Part(band.anvil, 0.22, ".:2 D6:4 D6:2 | .:2 D6:4 A5 A5"),
    ),
)
