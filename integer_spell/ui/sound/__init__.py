"""Effects, chords and music."""
