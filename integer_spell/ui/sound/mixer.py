"""Drives the voices and the jukebox from pyglet's clock, only while either has something to do."""

import atexit

import pyglet.clock

from integer_spell.storage.settings import Settings
from integer_spell.ui.sound.clip_maker import Cue
from integer_spell.ui.sound.jukebox import Jukebox
from integer_spell.ui.sound.voices import Voices

_TICK = 1 / 60
_SLOW_TICK = 1.0  # While all that is left to do is to free the players of sounds that have ended.


class Mixer:
    def __init__(self, settings: Settings) -> None:
        self.voices = Voices(settings)
        self.jukebox = Jukebox(settings)
        self.interval: float | None = None
        self._clock = pyglet.clock.get_default()
        # Players must be gone before pyglet's own exit hook closes the device.
        atexit.register(self.close)

    def play(self, cue: Cue) -> None:
        self.voices.play(cue, self._clock.time())
        self._tick_while_busy()

    def music(self, theme: str | None) -> None:
        self.jukebox.choose(theme)
        self._tick_while_busy()

    def apply_settings(self) -> None:
        self.voices.balance(self._clock.time())
        self.jukebox.apply_volume()
        self._tick_while_busy()

    def close(self) -> None:
        atexit.unregister(self.close)
        self.voices.close()
        self.jukebox.close()
        self._tick_while_busy()

    def _tick(self, elapsed: float) -> None:
        self.voices.update(self._clock.time())
        # A long frame must not turn a fade into a jump.
        self.jukebox.update(min(elapsed, 3 * _TICK))
        self._tick_while_busy()

    def _tick_while_busy(self) -> None:
        is_urgent = self.voices.is_waiting or self.jukebox.busy
        interval = _TICK if is_urgent else _SLOW_TICK if self.voices.sounding else None
        if interval != self.interval:
            self.interval = interval
            self._clock.unschedule(self._tick)
            if interval:
                self._clock.schedule_interval(self._tick, interval)
