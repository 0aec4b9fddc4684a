"""Loops one theme, and fades from it to the next."""

from pyglet.media import Player

from integer_spell.storage.settings import Settings
from integer_spell.ui.sound import device
from integer_spell.ui.sound.clip import gain_of
from integer_spell.ui.sound.clip_maker import ClipMaker, make_theme

FADE_SECONDS = 0.4
# A theme is chosen as a screen opens, and making it at once would slow that screen's first frames.
_PAUSE_SECONDS = 0.12


class Jukebox:
    """The old theme fades out while the new one is being made, so only one sounds at a time."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        # Enough for a region's theme and the battle's, which take turns.
        self._clips = ClipMaker(make_theme, keep_bytes=3_400_000)
        self._fade = 0.0
        self._pause = 0.0
        self.chosen: str | None = None
        self.playing: str | None = None
        self.player: Player | None = None

    @property
    def busy(self) -> bool:
        return self.playing != self._wanted or (self.playing is not None and self._fade < 1)

    def choose(self, theme: str | None) -> None:
        if theme != self.chosen:
            self.chosen, self._pause = theme, _PAUSE_SECONDS

    def update(self, elapsed: float) -> None:
        if not self.busy:
            return
        if self.playing == self._wanted:
            self._fade = min(1.0, self._fade + elapsed / FADE_SECONDS)
        else:
            self._fade = max(0.0, self._fade - elapsed / FADE_SECONDS)
            if self.playing:  # It is held until it has faded, so dropping it would make no room.
                self._clips.prefer(self.playing)
            self._pause -= elapsed
            clip = self._clips.fetch(self._wanted) if self._wanted and self._pause <= 0 else None
            if self._fade == 0:
                self._stop()
                if clip:
                    self.playing, self.player = self._wanted, device.start(clip, 0.0, loop=True)
        self.apply_volume()

    def apply_volume(self) -> None:
        if self.player:
            self.player.volume = gain_of(self._settings.music_volume) * self._fade

    def close(self) -> None:
        self.chosen = None
        self._clips.close()
        self._stop()

    @property
    def _wanted(self) -> str | None:
        return self.chosen if self._settings.music_volume else None

    def _stop(self) -> None:
        if self.player:
            device.stop(self.player)
        self.playing = self.player = None
