"""Effects, chords and music, all synthesised while the game runs.

`effects/`, `themes/` and `chords.py` say what things sound like, and `synth/` turns that into samples.
`player.py` is the way in: it has clips made on other threads and hands them to pyglet.
"""
