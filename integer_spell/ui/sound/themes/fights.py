"""The battle and boss themes."""

from integer_spell.ui.sound.synth import instruments as band
from integer_spell.ui.sound.synth.score import Backing, Part, Rooted, Score

_BATTLE_TUNE = """
    A4:3 E5:3 D5 C5 | E5:3 A5:3 G5 E5 | F5:3 E5:3 C5:2 | D5:4 B4:2 G4:2 |
    A4:3 E5:3 D5 C5 | E5:3 A5:3 B5 C6 | A5:3 F5:3 D5:2 | E5:4 G#5:2 B5:2 |
    C6:3 A5:3 F5:2  | B5:3 G5:3 D5:2  | E5 G5 C6:2 B5 G5 E5:2 | A5:6 E5:2 |
    F5:3 A5:3 D6:2  | C6:3 A5:3 E5:2  | F5 E5 F5 A5 C6:2 A5:2 | B5:6 .:2 |
    D5 F5 A5:2 D5 F5 A5:2 | C5 F5 A5:2 C5 F5 A5:2 | B4 E5 A5:2 B4 E5 A5:2 | G#5:2 E5:2 D5:2 B4:2
"""
BATTLE = Score(
    tempo=152,
    steps_per_bar=8,
    room=0.6,
    chords="Am Am F G  Am Am Dm E  F G C Am  Dm Am F E  Dm F Esus E",
    parts=(
        Part(band.trumpet, 0.7, _BATTLE_TUNE),
        Backing(band.harpsichord, 0.3, "0 1 2 1 3 1 2 1", lowest="A3"),
        Backing(band.strings, 0.12, "0+1+2:8", lowest="G3"),
        Rooted(band.growl, 0.45, "0 0 3 0 0 3 2 3", lowest="A1"),
        Part(band.drum, 0.6, "A1:3 A1 A1:4"),
        Part(band.snare, 0.55, ".:2 G3:4 G3:2 | " * 3 + ".:2 G3:3 G3 G3 G3:0.5 G3:0.5"),
        Part(band.shaker, 0.2, "C8 " * 8),
    ),
)

# Each bar is three, three and two steps, and often uses the chord a semitone above the tonic.
_BOSS_TUNE = """
    C5:3 G5:3 Eb5:2 | C5 D5 Eb5 G5:3 F#5 G5 | Ab5:3 F5:3 Db5:2 | D5:3 B4:3 G4:2 |
    C5:3 G5:3 Eb5:2 | C5 Eb5 Ab5 C6:3 Bb5 Ab5 | Ab5:3 F5:3 C5:2 | B4 D5 F5 G5:5 |
    Ab5:6 C6:2      | G5:6 Eb5:2 | F5:3 Ab5:3 Db6:2 | C6:6 G5:2 |
    C6:3 Ab5:3 Eb5:2 | D5:3 F5:3 Bb5:2 | B5:3 Ab5:3 F5:2 | G5:6 .:2 |
    G5 Eb5 C5 G5 Eb5 C5 G5:2 | Ab5 F5 Db5 Ab5 F5 Db5 Ab5:2 | A5 F#5 D5 A5 F#5 D5 C6:2 | B5:3 G5:3 D5:2
"""
BOSS = Score(
    tempo=164,
    steps_per_bar=8,
    room=0.9,
    chords="Cm Cm Db G  Cm Ab Fm G  Fm Cm Db Cm  Ab Bb Bdim G  Cm Db D G",
    parts=(
        Part(band.organ, 0.7, _BOSS_TUNE),
        Backing(band.trumpet, 0.2, "0+1+2:2 . 0+1+2:2 . 0+1+2 .", lowest="G3"),
        Backing(band.choir, 0.14, "0+1+2:8", lowest="C4"),
        Rooted(band.growl, 0.5, "0 0 3 0 0 3 0 2", lowest="Ab1"),
        Part(band.drum, 0.65, "C2:3 C2:3 G1:2 | C2:3 C2:3 G2 G1"),
        Part(band.snare, 0.5, ".:4 G3:4 | " * 3 + ".:4 G3 G3 G3:0.5 G3:0.5 G3"),
        Part(band.bell, 0.3, "C4:8 | .:8 | .:8 | .:8"),
    ),
)
