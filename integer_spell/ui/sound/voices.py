"""Plays several effects and chords at once, turning them down whenever their sum could clip."""

from dataclasses import dataclass

from pyglet.media import Player

from integer_spell.storage.settings import Settings
from integer_spell.ui.sound import device
from integer_spell.ui.sound.clip import EFFECTS_ROOM, Clip, gain_of
from integer_spell.ui.sound.clip_maker import ClipMaker, Cue, make_cue

MOST_VOICES = 8
_LATENCY = 0.2  # How far the speaker may lag behind our clock.
_SAME_MOMENT = 0.04  # Nine monsters hit at once make one sound, not nine.
_TOO_LATE = 0.5  # By then a sound no longer belongs to what is on the screen.


@dataclass
class Voice:
    cue: Cue
    clip: Clip
    started: float
    player: Player | None = None
    duck: float = 1.0  # Only ever falls, so that no tail swells again.


class Voices:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._clips = ClipMaker(make_cue, keep_bytes=1_000_000)
        self._waiting: dict[Cue, float] = {}
        self.sounding: list[Voice] = []

    @property
    def is_waiting(self) -> bool:
        """Whether a sound is to start as soon as it has been made."""
        return bool(self._waiting)

    def play(self, cue: Cue, now: float) -> None:
        repeated = any(voice.cue == cue and now - voice.started < _SAME_MOMENT for voice in self.sounding)
        if self._gain(cue) and not repeated:
            self._waiting[cue] = now
            self.update(now)

    def prepare(self, cue: Cue) -> None:
        if self._gain(cue):
            self._clips.fetch(cue)

    def update(self, now: float) -> None:
        for voice in [
            voice for voice in self.sounding if now - voice.started > voice.clip.seconds + _LATENCY
        ]:
            self._stop(voice)
        for cue, asked in list(self._waiting.items()):
            if now - asked > _TOO_LATE:
                del self._waiting[cue]
            elif clip := self._clips.fetch(cue):
                del self._waiting[cue]
                self._start(Voice(cue, clip, now))

    def balance(self, now: float) -> None:
        """Set every volume, so that the peaks still to come cannot add up to more than the effects' room."""
        total = sum(self._level(voice, now) for voice in self.sounding)
        for voice in self.sounding:
            if total > EFFECTS_ROOM:
                voice.duck *= EFFECTS_ROOM / total
            if voice.player:
                voice.player.volume = self._gain(voice.cue) * voice.duck

    def close(self) -> None:
        self._waiting.clear()
        self._clips.close()
        for voice in list(self.sounding):
            self._stop(voice)

    def _start(self, voice: Voice) -> None:
        if len(self.sounding) >= MOST_VOICES:
            self._stop(min(self.sounding, key=lambda other: self._level(other, voice.started)))
        self.sounding.append(voice)
        self.balance(voice.started)
        voice.player = device.start(voice.clip, self._gain(voice.cue) * voice.duck)

    def _stop(self, voice: Voice) -> None:
        self.sounding.remove(voice)
        if voice.player:
            device.stop(voice.player)

    def _level(self, voice: Voice, now: float) -> float:
        return voice.clip.peak_after(now - voice.started - _LATENCY) * self._gain(voice.cue) * voice.duck

    def _gain(self, cue: Cue) -> float:
        return gain_of(self._settings.effects_volume if isinstance(cue, str) else self._settings.chord_volume)
