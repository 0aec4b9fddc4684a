from functools import cache

import arcade  # noqa: F401  # Sets pyglet to headless before pyglet.media asks for a display.
import numpy as np
import pytest

from integer_spell.content.library import load_content
from integer_spell.ui.sound.clip import MUSIC_ROOM, RATE
from integer_spell.ui.sound.device import ClipSource
from integer_spell.ui.sound.names import THEME_NAMES
from integer_spell.ui.sound.synth import instruments as band
from integer_spell.ui.sound.synth.notation import chord_tones, words
from integer_spell.ui.sound.synth.score import Backing, Part, Rooted, Score, perform
from integer_spell.ui.sound.synth.waves import to_clip
from integer_spell.ui.sound.themes import SCORES, theme_clip

every_theme = pytest.mark.parametrize("name", sorted(THEME_NAMES))
clip_of = cache(theme_clip)


def samples_of(name):
    return np.frombuffer(clip_of(name).pcm, "<i2") / 32767


def clicks_at_seam(loop):
    """A click is a kink: a second difference well beyond those of the 2 ms on either side."""
    kinks = np.abs(np.diff(np.concatenate([loop[-50:], loop[:50]]), 2))
    return kinks[48:50].max() > 1.5 * np.delete(kinks, [48, 49]).max()


def test_every_name_and_every_region_has_a_score():
    assert set(SCORES) == THEME_NAMES >= set(load_content().regions)


@every_theme
def test_every_bar_is_full_and_every_part_fits_the_loop(name):
    score = SCORES[name]
    for part in score.parts:
        bars = part.line.split("|")
        assert len(score.chords.split()) % len(bars) == 0
        for bar in bars:
            assert sum(length for _, length, _ in words(bar)) == score.steps_per_bar, bar


@every_theme
def test_the_melody_starts_each_bar_on_a_tone_of_its_chord(name):
    score = SCORES[name]
    first_notes = [pitch for step, _, pitch in score.notes(score.parts[0]) if step % score.steps_per_bar == 0]
    for bar, (pitch, chord) in enumerate(zip(first_notes, score.chords.split(), strict=True)):
        assert pitch % 12 in chord_tones(chord), bar


@every_theme
def test_a_theme_is_audible_throughout_and_keeps_to_its_room(name):
    samples = samples_of(name)
    assert 20 <= len(samples) / RATE <= 40
    assert np.abs(samples).max() <= MUSIC_ROOM
    assert min(second.std() for second in np.array_split(samples, 30)) > 0.015


@every_theme
def test_the_loop_does_not_click(name):
    assert not clicks_at_seam(samples_of(name))


def test_the_loudest_themes_leave_room_in_their_samples():
    assert all(np.abs(perform(SCORES[name])).max() < 28_000 for name in ("boss", "diagonal"))


def test_a_loop_cut_in_the_wrong_place_does_click():
    assert clicks_at_seam(samples_of("title")[:-5000])


def test_the_device_is_fed_across_the_seam_with_no_gap():
    clip = clip_of("title")
    loop = ClipSource(clip, loop=True)
    fed = b"".join(loop.get_audio_data(43_202).data for _ in range(80))
    assert fed == (bytes(clip.pcm) * 3)[: 80 * 43_202]


def test_a_written_note_sounds_at_its_time_and_pitch():
    loop = perform(Score(60, 8, 0.25, "C", [Part(band.flute, 1, ".:2 A4:2 .:4")]))
    samples = np.frombuffer(to_clip(loop, 1).pcm, "<i2")
    before, during = samples[:RATE], samples[RATE : 2 * RATE]
    assert not before.any()
    assert np.abs(np.fft.rfft(during)).argmax() == 440


def test_a_backing_takes_the_nearest_inversion_and_a_bass_the_root():
    score = Score(60, 4, 0.25, "Am", [])
    assert [note[2] for note in score.notes(Backing(band.harp, 1, "0 1 2 3", "C4"))] == [60, 64, 69, 72]
    assert [note[2] for note in score.notes(Rooted(band.harp, 1, "0 1 2 3", "C4"))] == [69, 72, 76, 81]
