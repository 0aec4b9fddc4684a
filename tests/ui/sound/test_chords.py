from itertools import combinations

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from integer_spell.ui.sound.chords import chord_clip, chord_pitches
from integer_spell.ui.sound.clip import EFFECTS_ROOM

EDGES = [0, 1, -1, 2**62, -(2**63), 2**63 - 1, 614889782588491410, 9223372036854775783]


def intervals(integer):
    bass, *notes = chord_pitches(integer)
    return [(note - bass) % 12 for note in notes]


@given(st.integers(-(2**63), 2**63 - 1) | st.integers(-1000, 1000) | st.sampled_from(EDGES))
def test_no_integer_has_a_semitone_a_tritone_or_an_extreme_note(integer):
    pitches = chord_pitches(integer)
    assert 2 <= len(pitches) <= 9
    assert all(40 <= pitch <= 96 for pitch in pitches)
    assert not {(a - b) % 12 for a, b in combinations(pitches, 2)} & {1, 6, 11}


def test_two_three_and_five_make_a_major_chord_and_a_minus_sign_turns_it_round_into_the_minor():
    assert intervals(30) == [0, 7, 4]
    assert intervals(-30) == [5, 7, 0]
    assert intervals(-11) == [3, 3]


def test_no_two_integers_near_zero_share_a_chord():
    assert len({tuple(chord_pitches(n)) for n in range(-100, 101)}) == 201


@pytest.mark.parametrize("integer", EDGES)
def test_a_chord_is_audible_within_its_room_and_silent_at_both_ends(integer):
    samples = np.frombuffer(chord_clip(integer).pcm, "<i2") / 32767
    assert 0.2 < np.abs(samples).max() <= EFFECTS_ROOM
    assert samples[0] == samples[-1] == 0
