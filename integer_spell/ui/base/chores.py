"""Work that would stall a frame, done a little at a time after frames that had time to spare.

Whatever a chore prepares is also made on demand, so nothing waits for one. They have no thread, because
each OpenGL call would then have to win Python's lock back.
"""

from collections.abc import Iterator
from time import perf_counter, thread_time

# Yielded by a chore that has nothing to do just now.
LATER = object()

_SECONDS_A_FRAME = 0.004
_LONG_FRAME = 1 / 60
# A long frame has usually opened a screen, whose first frames are busy too.
_FRAMES_OF_REST = 6
_DONE = object()


class Chores:
    def __init__(self) -> None:
        self._waiting: dict[str, Iterator[object]] = {}
        self._rest = 0
        self._frame_began = thread_time()

    def add(self, name: str, steps: Iterator[object]) -> None:
        """It goes before the others, and replaces any of its name. Each `yield` may end a frame's share."""
        self._waiting.pop(name, None)
        self._waiting[name] = steps
        self._rest = _FRAMES_OF_REST  # Whoever adds one has just brought something new to the screen.

    def after_frame(self) -> None:
        is_long = thread_time() - self._frame_began > _LONG_FRAME
        self._rest = _FRAMES_OF_REST if is_long else max(0, self._rest - 1)
        if not self._rest and not self.work(_SECONDS_A_FRAME):
            self._rest = _FRAMES_OF_REST
        self._frame_began = thread_time()

    def work(self, seconds: float) -> bool:
        """Until the step in which that time runs out. False if there is nothing more to do for now."""
        end = perf_counter() + seconds
        for name, steps in reversed(list(self._waiting.items())):
            while (step := next(steps, _DONE)) not in (_DONE, LATER):
                if perf_counter() > end:
                    return True
            if step is _DONE:
                del self._waiting[name]
        return False
