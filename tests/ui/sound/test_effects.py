import numpy as np
import pytest

from integer_spell.ui.sound.clip import EFFECTS_ROOM, RATE
from integer_spell.ui.sound.effects import RECIPES, effect_clip
from integer_spell.ui.sound.names import EFFECT_NAMES


def samples_of(name):
    return np.frombuffer(effect_clip(name).pcm, "<i2") / 32767


def test_every_name_has_a_sound_of_its_own():
    assert set(RECIPES) == EFFECT_NAMES
    assert len({bytes(effect_clip(name).pcm) for name in EFFECT_NAMES}) == len(EFFECT_NAMES)


@pytest.mark.parametrize("name", sorted(EFFECT_NAMES))
def test_an_effect_is_prompt_within_its_room_and_silent_at_both_ends(name):
    samples = samples_of(name)
    assert np.abs(samples[: RATE // 10]).max() > 0.01
    assert np.abs(samples).max() <= EFFECTS_ROOM
    assert samples[0] == samples[-1] == 0


def test_a_rewind_swells_where_a_blow_dies_away():
    def loudness_by_thirds(name):
        return [third.std() for third in np.array_split(samples_of(name), 3)]

    assert loudness_by_thirds("rewind") == sorted(loudness_by_thirds("rewind"))
    assert loudness_by_thirds("hit") == sorted(loudness_by_thirds("hit"), reverse=True)
