"""Hands clips to pyglet's audio driver."""

import logging

from pyglet import media
from pyglet.media.codecs.base import AudioData, AudioFormat, StaticMemorySource
from pyglet.media.drivers.silent.adaptation import SilentDriver

from integer_spell.ui.sound.clip import RATE, Clip

_FORMAT = AudioFormat(channels=1, sample_size=16, sample_rate=RATE)


class Loop(media.Source):
    """A clip without end. `Player.loop` would stop and seek at each turn, which leaves a gap."""

    def __init__(self, clip: Clip) -> None:
        self.audio_format = _FORMAT
        self._pcm = clip.pcm
        self._place = 0

    def is_precise(self) -> bool:
        return True

    def get_audio_data(self, num_bytes: int, compensation_time: float = 0.0) -> AudioData:
        data = b""
        while len(data) < num_bytes:
            piece = self._pcm[self._place : self._place + num_bytes - len(data)]
            self._place = (self._place + len(piece)) % len(self._pcm)
            data += piece
        return AudioData(data, len(data))


def is_present() -> bool:
    """pyglet falls back on its silent driver when it can open no device."""
    driver = media.get_audio_driver()
    return driver is not None and not isinstance(driver, SilentDriver)


def start(clip: Clip, gain: float, *, loop: bool = False) -> media.Player | None:
    """Begin to play. None if the device refuses, as it may once it is unplugged."""
    player = media.Player()
    player.volume = gain
    player.queue(Loop(clip) if loop else StaticMemorySource(clip.pcm, _FORMAT))
    try:
        player.play()
    except Exception:  # Each platform's driver has errors of its own, and none should end a game.
        logging.getLogger(__name__).info("The audio device refused a sound", exc_info=True)
        return None
    return player
