"""The title, camp, death and ending themes. They share one motif, which climbs by degrees 1, 2, 3 and 5."""

from integer_spell.ui.sound.synth import instruments as band
from integer_spell.ui.sound.synth.score import Backing, Part, Rooted, Score

# A broad waltz in D minor.
_TITLE_TUNE = """
    D5:2 E5 F5 A5:2 | Bb5:3 A5 F5:2  | A5:3 G5 F5:2   | E5:4 C5:2 |
    D5:2 E5 F5 A5:2 | D6:3 C6 Bb5:2  | Bb5:2 A5:2 G5:2 | A5:5 .   |
    F5:2 Bb5:2 D6:2 | E6:3 D6 C6:2   | C6:2 A5:2 F5:2 | A5:4 F5:2 |
    G5:3 A5 Bb5:2   | A5:2 F5:2 D5:2 | E5:3 D5 C#5:2  | D5:5 .
"""
_TITLE_ANSWER = """
    .:6  | .:6       | .:6  | .:4 E4:2  | F4:6 | F4:4 D4:2 | D4:4 G4:2 | E4:4 C#4:2 |
    D4:6 | E4:4 G4:2 | A4:6 | F4:4 D4:2 | Bb3:6 | D4:4 F4:2 | E4:4 G4:2 | F4:6
"""
TITLE = Score(
    tempo=92,
    steps_per_bar=6,
    room=1.4,
    chords="Dm Bb F C  Dm Bb Gm A  Bb C F Dm  Gm Dm A Dm",
    parts=(
        Part(band.flute, 0.8, _TITLE_TUNE),
        Part(band.horn, 0.36, _TITLE_ANSWER),
        Rooted(band.harp, 0.42, "0 2 3 4 5 4", lowest="F2"),
        Backing(band.strings, 0.15, "0+1+2:6", lowest="A3"),
        Rooted(band.bass, 0.55, "0:6", lowest="A1"),
    ),
)

# The motif in the major, as a lullaby.
_CAMP_TUNE = """
    G4:2 A4 B4:2 D5 | E5:3 C5:3 | D5:2 B4 G4:2 B4 | A4:5 .  |
    G4:2 A4 B4:2 E5 | G5:3 E5:3 | F#5:2 E5 D5:2 A4 | B4:5 . |
    C5:2 E5 G5:2 E5 | D5:3 B4:3 | C5:2 B4 A4:2 C5 | B4:3 E4:3 |
    E4:2 G4 C5:2 E5 | D5:2 B4 G4:3 | A4:2 B4 A4:2 F#4 | G4:5 .
"""
CAMP = Score(
    tempo=88,
    steps_per_bar=6,
    room=0.7,
    loudness=0.055,
    chords="G C G D  Em C D G  C G Am Em  C G D G",
    parts=(
        Part(band.flute, 0.7, _CAMP_TUNE),
        Rooted(band.lute, 0.45, "0 2 3 4 3 2", lowest="E2"),
        Rooted(band.bass, 0.4, "0:3 2:3", lowest="C2"),
        Backing(band.music_box, 0.14, ".:6 | .:6 | .:6 | .:3 0 1 2", lowest="D5"),
    ),
)

# The motif as a lament. It reaches its fifth only in the last line.
_DEATH_TUNE = """
    D4:3 E4 F4:4   | G4:4 F4:2 D4:2 | D4:3 E4 F4:2 D4:2 | C#4:6 .:2 |
    D4:3 E4 F4:2 A4:2 | Bb4:4 A4:2 G4:2 | E4:4 D4:2 C#4:2 | D4:6 .:2
"""
DEATH = Score(
    tempo=56,
    steps_per_bar=8,
    room=1.8,
    loudness=0.055,
    chords="Dm Gm Bb A  Dm Gm A Dm",
    parts=(
        Part(band.cello, 0.8, _DEATH_TUNE),
        Backing(band.choir, 0.17, "0+1+2:8", lowest="F3"),
        Rooted(band.bass, 0.55, "0:4 0:4", lowest="A1"),
        Backing(band.harp, 0.25, ".:2 2:2 1:2 0:2", lowest="A4"),
        Part(band.bell, 0.3, "D4:8 | .:8 | .:8 | .:8"),
    ),
)

# The title's waltz in the major. It climbs past the fifth at last, to the octave.
_ENDING_TUNE = """
    D5:2 E5 F#5 A5:2 | B5:3 A5 G5:2   | A5:3 G5 F#5:2 | E5:4 A4:2 |
    D5:2 E5 F#5 B5:2 | D6:3 C#6 B5:2  | B5:2 A5:2 G5:2 | A5:5 .   |
    G5:2 B5:2 D6:2   | E6:3 D6 C#6:2  | C#6:2 A5:2 F#5:2 | B5:4 F#5:2 |
    F5:2 Bb5:2 D6:2  | E6:2 C6:2 E6:2 | D6:6 | D6:2 A5:2 F#5:2
"""
_ENDING_ANSWER = """
    F#4:6 | G4:4 D4:2 | F#4:4 D4:2 | C#4:4 E4:2 | F#4:6 | G4:4 B4:2 | G4:4 E4:2 | E4:4 C#4:2 |
    D4:6  | E4:4 A4:2 | A4:6 | F#4:4 D4:2 | F4:6 | G4:6 | D4:2 E4 F#4 A4:2 | A4:6
"""
ENDING = Score(
    tempo=80,
    steps_per_bar=6,
    room=1.6,
    chords="D G D A  Bm G Em A  G A F#m Bm  Bb C D D",
    parts=(
        Part(band.flute, 0.75, _ENDING_TUNE),
        Part(band.horn, 0.42, _ENDING_ANSWER),
        Rooted(band.harp, 0.4, "0 2 3 4 5 6", lowest="F2"),
        Backing(band.strings, 0.16, "0+1+2:6", lowest="A3"),
        Backing(band.music_box, 0.14, ".:6 | .:3 0 1 2", lowest="A5"),
        Rooted(band.bass, 0.5, "0:6", lowest="A1"),
    ),
)
