"""The Limit, and the Diagonal that waits at the end of it."""

from integer_spell.ui.sound.synth import instruments as band
from integer_spell.ui.sound.synth.score import Backing, Part, Rooted, Score

# Every other bar halves its notes as it climbs, and stops one step short of where it was going.
_LIMIT_TUNE = """
    F4:4 C5:2 Eb5 F5:0.5 G5:0.5    | F5:6 Db5:2 | Ab4:4 Eb5:2 G5 Ab5:0.5 Bb5:0.5 | G5:6 Eb5:2 |
    Bb4:4 F5:2 Ab5 Bb5:0.5 C6:0.5  | Bb5:4 Gb5:2 Db5:2 | Db5:4 Ab5:2 C6 Db6:0.5 Eb6:0.5 | C6:4 Ab5:2 F5:2 |
    F5:4 G5:2 Bb5 C6:0.5 Db6:0.5   | C6:2 G5:2 E5:4
"""
LIMIT = Score(
    tempo=76,
    steps_per_bar=8,
    room=1.8,
    loudness=0.058,
    chords="Fm Db Ab Eb  Bbm Gb Db Fm  Csus C",
    parts=(
        Part(band.flute, 0.7, _LIMIT_TUNE),
        # A dropped bead, which bounces twice as fast each time.
        Backing(band.marimba, 0.3, "0:8 | 3:4 3:2 3 3:0.5 3:0.25 3:0.25", lowest="C4"),
        # A rising figure with its middle taken out, as in the Cantor set.
        Rooted(band.harp, 0.34, "0 . 2 .:3 3 4", lowest="C3"),
        Backing(band.organ, 0.08, "0+1+2:8", lowest="F3"),
        Rooted(band.cello, 0.3, "0:8", lowest="C2"),
    ),
)

# The middle eight bars turn the first eight upside down. The last eight are the title's motif, fighting back.
_DIAGONAL_TUNE = """
    D5:2 F5 A5:2 G#5 A5:2 | Bb5:2 G5 Eb5:2 D5 Eb5:2 | D5:2 F5 A5:2 C6 D6:2 | C#6:4 A5:2 E5:2 |
    F5:2 Bb5 D6:2 C#6 D6:2 | B5:2 G#5 E5:2 F#5 G#5:2 | G5:2 Bb5 Eb6:2 D6 Bb5:2 | A5:6 .:2 |
    D6:2 Bb5 G5:2 Ab5 G5:2 | F5:2 A5 D6:2 Eb6 D6:2 | D6:2 Bb5 G5:2 E5 D5:2 | Eb5:4 G5:2 C6:2 |
    Bb5:2 G5 Eb5:2 E5 Eb5:2 | F5:2 Ab5 Db6:2 Bb5 Ab5:2 | G#5:2 F5 D5:2 F5 G#5:2 | A5:6 .:2 |
    D5:4 E5:2 F5:2 | A5:8 | Bb5:4 A5:2 F5:2 | G5:6 E5:2 |
    D5:2 E5 F5 A5:4 | D6:4 C6:2 Bb5:2 | Bb5:2 G5:2 Eb6:4 | E6:2 C#6:2 A5:2 E5:2
"""
# Bar n is struck on its nth step.
_STRUCK = " | ".join(". " * bar + "A5 " + ". " * (7 - bar) for bar in range(8))
DIAGONAL = Score(
    tempo=168,
    steps_per_bar=8,
    room=1.1,
    loudness=0.075,
    chords="Dm Eb Dm A  Bb E Eb A  Gm Dm Gm Cm  Eb Db Ddim A  Dm F Bb C  Dm Gm Eb A",
    parts=(
        Part(band.trumpet, 0.72, _DIAGONAL_TUNE),
        Backing(band.organ, 0.2, "0 1 2 3 4 3 2 1 | 5 4 3 2 1 2 3 4", lowest="F3"),
        Backing(band.choir, 0.16, "0+1+2:8", lowest="D4"),
        Rooted(band.growl, 0.5, "0 0 0 3 0 0 2 3", lowest="A1"),
        Part(band.anvil, 0.4, _STRUCK),
        Part(band.drum, 0.6, "D2:3 D2:2 D2 A1:2"),
        Part(band.snare, 0.45, ".:2 G3:4 G3:2 | " * 3 + "G3:4 G3:2 G3 G3:0.5 G3:0.5"),
    ),
)
