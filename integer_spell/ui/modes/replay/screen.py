"""An invisible screen over the game's own. It takes every input, so that none can become a command."""

from integer_spell.storage.replays.playback import Playback
from integer_spell.ui.kit import InputAction, Screen
from integer_spell.ui.modes.replay.driver import ReplayDriver
from integer_spell.ui.modes.replay.key_bar import ReplayBar

_SLOWEST, _FASTEST = 0.5, 8.0


class ReplayScreen(Screen):
    """Creating one shows the start of the replay. Push it to start playing."""

    overlay = True
    dims = False

    def __init__(self, playback: Playback) -> None:
        super().__init__()
        self.playback = playback
        self.playing, self.speed = True, 1.0
        self._driver = ReplayDriver(self.host, playback)
        self.host.key_bar = self._bar = ReplayBar()

    def refresh(self) -> None:
        tr, bar, playback = self.tr, self._bar, self.playback
        state = "ended" if playback.finished else "playing" if self.playing else "paused"
        bar.state = tr(f"replay.{state}", speed=f"{self.speed:g}")
        bar.position, bar.length = playback.position, playback.length
        self.show_keys(
            ("confirm", tr("replay.pause" if self.playing else "replay.play")), ("right", tr("replay.step")),
            ("up", tr("replay.faster")), ("down", tr("replay.slower")), ("back", tr("title.quit")),
        )  # fmt: skip

    def update(self, seconds: float) -> None:
        with self.host.top_lifted():
            self._driver.advance(seconds * self.speed, playing=self.playing)
        if self.speed > 1:  # The window gives widgets real time only, so their effects would fall behind.
            for widget in self.host.visible_widgets():
                widget.update(seconds * (self.speed - 1))
        self.refresh()

    def on_action(self, action: InputAction) -> bool:
        if action == "confirm":
            self.playing = not self.playing
        elif action == "right":
            self.playing = False
            with self.host.top_lifted():
                self._driver.step()
        elif action == "up":
            self.speed = min(self.speed * 2, _FASTEST)
        elif action == "down":
            self.speed = max(self.speed / 2, _SLOWEST)
        else:
            return False
        self.refresh()
        return True

    def on_click(self, x: float, y: float) -> None:
        self.on_action("confirm")

    def on_back(self) -> None:
        self.host.quit()
