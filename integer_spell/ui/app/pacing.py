"""How often the window wakes: every frame while things move, less when still, and seldom when unfocused."""

from collections.abc import Callable

FRAME = 1 / 60
CALM_FRAME = 1 / 20
UNFOCUSED_FRAME = 1 / 8
_FRAMES_UNTIL_CALM = 60
# A blinking caret or an idle figure changes now and then. This many frames in a row is motion.
_FRAMES_OF_MOTION = 3


class Pacer:
    def __init__(self, set_interval: Callable[[float], None]) -> None:
        self.interval = FRAME
        self._set_interval = set_interval
        self._drawn_in_a_row = 0
        self._since_motion = 0

    @property
    def focused(self) -> bool:
        return self.interval != UNFOCUSED_FRAME

    def wake(self) -> None:
        self._since_motion = 0
        self._change_to(FRAME)

    def doze(self) -> None:
        self._change_to(UNFOCUSED_FRAME)

    def count_frame(self, drawn: bool) -> None:
        self._drawn_in_a_row = self._drawn_in_a_row + 1 if drawn else 0
        self._since_motion = 0 if self._drawn_in_a_row >= _FRAMES_OF_MOTION else self._since_motion + 1
        if self.focused:
            self._change_to(FRAME if self._since_motion < _FRAMES_UNTIL_CALM else CALM_FRAME)

    def _change_to(self, interval: float) -> None:
        if interval != self.interval:
            self.interval = interval
            self._set_interval(interval)
