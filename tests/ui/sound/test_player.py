"""The whole path to pyglet's players, on its silent driver and a clock that the test winds."""

import random
import subprocess
import sys
from concurrent.futures import Future
from functools import cache

import arcade  # noqa: F401  # Sets pyglet to headless before pyglet.media asks for a display.
import numpy as np
import pyglet
import pytest
from pyglet.media.drivers.silent.adaptation import SilentDriver

from integer_spell.storage.settings import Settings
from integer_spell.ui.sound import clip_maker, device, jukebox
from integer_spell.ui.sound.clip import RATE
from integer_spell.ui.sound.names import EFFECT_NAMES
from integer_spell.ui.sound.player import SoundPlayer
from integer_spell.ui.sound.voices import MOST_VOICES

FRAME = RATE // 60
make_theme_once = cache(clip_maker.make_theme)


class AtOnce:
    """Stands in for the synthesis thread, so that every run is the same."""

    def __init__(self, **options):
        pass

    def submit(self, make, key):
        order = Future()
        order.set_result(make(key))
        return order

    def shutdown(self, **options):
        pass


class Speaker:
    """Adds up what the open players hold, at the volumes they have in each frame."""

    def __init__(self, start):
        self.now = 0.0
        self.clock = pyglet.clock.Clock(time_function=lambda: self.now)
        self.started = []
        self._start = start

    def start(self, clip, gain, **options):
        player = self._start(clip, gain, **options)
        self.started.append((player, np.frombuffer(clip.pcm, "<i2") / 32767, self.now))
        return player

    @property
    def open(self):
        return [entry for entry in self.started if entry[0] and entry[0]._audio_player]

    def listen(self, seconds):
        frames = np.zeros((round(seconds * 60), FRAME))
        for frame in frames:
            for player, samples, since in self.open:
                piece = samples[round((self.now - since) * RATE) :][:FRAME]
                frame[: len(piece)] += piece * player.volume
            self.now += 1 / 60 + 1e-9
            self.clock.tick()
        return frames.ravel()


@pytest.fixture
def speaker(monkeypatch):
    speaker, driver = Speaker(device.start), SilentDriver()
    monkeypatch.setattr("pyglet.media.player.get_audio_driver", lambda: driver)
    monkeypatch.setattr(pyglet.clock, "get_default", lambda: speaker.clock)
    monkeypatch.setattr(device, "is_present", lambda: True)
    monkeypatch.setattr(device, "start", speaker.start)
    monkeypatch.setattr(clip_maker, "ThreadPoolExecutor", AtOnce)
    monkeypatch.setattr(jukebox, "make_theme", make_theme_once)
    yield speaker
    driver.delete()


@pytest.fixture
def sound(speaker):
    sound = SoundPlayer(Settings(music_volume=10, effects_volume=10, chord_volume=10))
    yield sound
    sound.close()
    assert not speaker.open


def pile_up(sound, speaker):
    dice = random.Random(1)
    sound.music("battle")
    heard = [speaker.listen(0.5)]
    for _ in range(30):
        sound.chord(dice.getrandbits(63))
        for name in dice.sample(sorted(EFFECT_NAMES), dice.randint(1, 9)):
            sound.play(name)
        assert len(speaker.open) <= MOST_VOICES + 1
        heard.append(speaker.listen(dice.choice([0.02, 0.1, 0.5])))
    return np.abs(np.concatenate(heard)).max()


def test_music_chords_and_many_effects_at_full_volume_do_not_clip(sound, speaker):
    assert 0.4 < pile_up(sound, speaker) <= 0.95


def test_the_same_pile_would_clip_if_nothing_were_turned_down(sound, speaker, monkeypatch):
    monkeypatch.setattr("integer_spell.ui.sound.voices.EFFECTS_ROOM", 100)
    assert pile_up(sound, speaker) > 1


def test_a_lone_effect_plays_once_at_full_level_and_leaves_nothing_running(sound, speaker):
    for _ in range(9):
        sound.play("hit")
    assert [player.volume for player, *_ in speaker.open] == [1]
    speaker.listen(1)
    assert not speaker.open
    assert sound.mixer.interval is None


def test_a_theme_that_is_passed_over_at_once_is_never_made(sound, speaker, monkeypatch):
    made = []
    monkeypatch.setattr(jukebox, "make_theme", lambda name: made.append(name) or make_theme_once(name))
    sound.music("title")
    speaker.listen(0.05)
    sound.music("camp")
    speaker.listen(0.3)
    assert (made, len(speaker.open)) == (["camp"], 1)


def test_one_theme_fades_out_before_the_next_fades_in(sound, speaker):
    sound.music("camp")
    speaker.listen(1)
    sound.music("camp")
    assert sound.mixer.interval is None
    sound.music("battle")
    volumes = [1.0]
    for _ in range(60):
        speaker.listen(1 / 60)
        ((player, *_),) = speaker.open
        volumes.append(player.volume)
    assert (min(volumes), volumes[-1], len(speaker.started)) == (0, 1, 2)
    assert np.abs(np.diff(volumes)).max() < 0.1
    sound.music(None)
    speaker.listen(1)
    assert not speaker.open


@pytest.mark.parametrize(
    ("place", "setting"), [(0, "music_volume"), (1, "effects_volume"), (2, "chord_volume")]
)
def test_each_volume_applies_at_once_and_to_its_own_sounds(sound, speaker, place, setting):
    sound.music("camp")
    speaker.listen(1)
    sound.play("rest")
    sound.chord(28)
    setattr(sound.settings, setting, 4)
    sound.apply_settings()
    volumes = [player.volume for player, *_ in speaker.open]
    assert volumes.pop(place) == pytest.approx(0.25, abs=0.01)
    assert volumes == [1, 1]


def test_muted_sound_is_not_played_and_the_theme_starts_once_it_is_turned_up(sound, speaker):
    sound.settings.music_volume = sound.settings.effects_volume = 0
    sound.music("camp")
    sound.play("hit")
    speaker.listen(1)
    assert not speaker.started
    sound.settings.music_volume = 5
    sound.apply_settings()
    assert speaker.listen(1).any()


def test_a_device_that_fails_does_not_stop_the_game(sound, speaker, monkeypatch):
    def unplugged(*arguments):
        raise OSError("unplugged")

    monkeypatch.setattr(SilentDriver, "create_audio_player", unplugged)
    sound.music("camp")
    sound.play("hit")
    assert not speaker.listen(1).any()
    assert len(speaker.started) == 2
    assert sound.mixer.interval is None


def test_an_unknown_name_is_refused(sound):
    with pytest.raises(ValueError, match="kazoo"):
        sound.play("kazoo")
    with pytest.raises(ValueError, match="attic"):
        sound.music("attic")


def test_with_no_device_nothing_is_even_imported():
    script = """
import sys, pyglet
pyglet.options.audio, pyglet.options.headless = ("silent",), True
from integer_spell.storage.settings import Settings
from integer_spell.ui.sound.player import SoundPlayer
sound = SoundPlayer(Settings())
assert "pyglet.media" not in sys.modules
sound.music("title"), sound.play("hit"), sound.chord(6), sound.apply_settings(), sound.close()
assert not {"numpy", "integer_spell.ui.sound.mixer"} & set(sys.modules)
"""
    result = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
