"""Hands clips to pyglet's audio driver."""

import logging

from pyglet import media
from pyglet.media.codecs.base import AudioData, AudioFormat
from pyglet.media.drivers.silent.adaptation import SilentDriver

from integer_spell.ui.sound.clip import RATE, Clip

_FORMAT = AudioFormat(channels=1, sample_size=16, sample_rate=RATE)


class ClipSource(media.Source):
    """A clip, once or without end. `Player.loop` would stop and seek at each turn, which leaves a gap."""

    def __init__(self, clip: Clip, *, loop: bool) -> None:
        self.audio_format = _FORMAT  # type: ignore[assignment]  # pyglet declares it as None.
        self._pcm, self._place = clip.pcm, 0
        self._loop = loop

    def is_precise(self) -> bool:
        return True

    def seek(self, timestamp: float) -> None:
        self._place = _FORMAT.timestamp_to_bytes_aligned(timestamp)

    def get_audio_data(self, num_bytes: int, compensation_time: float = 0.0) -> AudioData | None:
        data = self._read(num_bytes)
        while self._loop and len(data) < num_bytes:
            self._place = 0
            data += self._read(num_bytes - len(data))
        return AudioData(data, len(data)) if data else None

    def _read(self, most: int) -> bytes:
        data = bytes(self._pcm[self._place : self._place + most])
        self._place += len(data)
        return data


def is_present() -> bool:
    """pyglet falls back on its silent driver when it can open no device."""
    driver = media.get_audio_driver()
    return driver is not None and not isinstance(driver, SilentDriver)


def start(clip: Clip, gain: float, *, loop: bool = False) -> media.Player | None:
    """Begin to play. None if the device refuses, as it may once it is unplugged."""
    player = media.Player()
    player.volume = gain
    player.queue(ClipSource(clip, loop=loop))
    try:
        player.play()
    except Exception:  # Each platform's driver has errors of its own, and none should end a game.
        logging.getLogger(__name__).info("The audio device refused a sound", exc_info=True)
        return None
    return player


def stop(player: media.Player) -> None:
    """Deleting alone would lose the OpenAL buffers that are still queued. A seek hands them back."""
    try:
        player.pause()
        player.seek(0)
    except Exception:  # As in `start`.
        logging.getLogger(__name__).info("The audio device refused to stop a sound", exc_info=True)
    player.delete()
