import numpy as np
import pytest

from integer_spell.ui.sound.clip import RATE
from integer_spell.ui.sound.synth.waves import noise, reverb, shaped, tone


def test_a_long_tone_keeps_its_phase_throughout():
    expected = np.sin(2 * np.pi * 441.3 * np.arange(1, 3 * RATE + 1) / RATE)
    assert np.abs(tone(441.3, 3) - expected).max() < 1e-4


def test_an_envelope_rises_holds_and_falls_in_straight_lines():
    level = np.ones(2 * RATE + 1, dtype=np.float32)
    expected = np.interp(np.arange(len(level)) / RATE, (0, 0.5, 1, 2), (0, 1, 1, 0))
    assert np.abs(shaped(level, attack=0.5, release=1) - expected).max() < 1e-5
    assert level.all()


@pytest.mark.parametrize(("seconds", "room"), [(0.05, 0.9), (1.1, 0.2), (1.1, 0.9)])
def test_every_sample_echoes_as_a_lone_click_does(seconds, room):
    wave = noise(seconds, 100, 4000)
    heard_click = reverb(np.ones(1, dtype=np.float32), room)
    assert np.abs(heard_click[1:]).max() > 1e-3
    assert np.abs(reverb(wave, room) - np.convolve(wave, heard_click)).max() < 1e-4
