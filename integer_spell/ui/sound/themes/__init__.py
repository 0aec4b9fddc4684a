"""The music. `synth/notation.py` explains how it is written."""

from math import sqrt

import numpy as np

from integer_spell.ui.sound.clip import MUSIC_ROOM, Clip
from integer_spell.ui.sound.synth.score import perform
from integer_spell.ui.sound.synth.waves import to_clip
from integer_spell.ui.sound.themes import fights, limit, story, tower, underground

SCORES = {
    "title": story.TITLE,
    "camp": story.CAMP,
    "death": story.DEATH,
    "ending": story.ENDING,
    "library": tower.LIBRARY,
    "clockworks": tower.CLOCKWORKS,
    "observatory": tower.OBSERVATORY,
    "cistern": underground.CISTERN,
    "ossuary": underground.OSSUARY,
    "forge": underground.FORGE,
    "limit": limit.LIMIT,
    "battle": fights.BATTLE,
    "boss": fights.BOSS,
    "diagonal": limit.DIAGONAL,
}


def theme_clip(name: str) -> Clip:
    score = SCORES[name]
    loop = perform(score)
    crest = int(max(loop.max(), -loop.min())) / sqrt(np.einsum("i,i", loop, loop, dtype=np.int64) / len(loop))
    return to_clip(loop, min(MUSIC_ROOM, score.loudness * crest))
