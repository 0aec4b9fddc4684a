"""Timed changes that follow the player's animation speed and can be skipped."""

from collections.abc import Callable
from dataclasses import dataclass

from integer_spell.storage.settings import AnimationSpeed

# How many times faster than normal. Instant is finite so that nothing divides by zero or makes a NaN.
SPEEDS: dict[AnimationSpeed, float] = {"slow": 0.65, "normal": 1.0, "fast": 2.0, "instant": 1e6}
_LONGEST_CHAIN = 10_000


def ease_out(progress: float) -> float:
    return 1 - (1 - progress) ** 3


@dataclass(eq=False)
class _Animation:
    seconds: float
    step: Callable[[float], object] | None
    done: Callable[[], object] | None
    elapsed: float = 0.0


class Animations:
    def __init__(self) -> None:
        self._running: list[_Animation] = []

    @property
    def busy(self) -> bool:
        return bool(self._running)

    def start(
        self,
        seconds: float,
        step: Callable[[float], object] | None = None,
        done: Callable[[], object] | None = None,
    ) -> None:
        """Call `step` now with 0, then each frame up to exactly 1, then `done`, which may start more."""
        self._running.append(_Animation(seconds, step, done))
        if step:
            step(0.0)

    def advance(self, seconds: float) -> None:
        for animation in list(self._running):
            if animation not in self._running:  # An earlier callback finished or cancelled it.
                continue
            animation.elapsed += seconds
            finished = animation.elapsed >= animation.seconds
            if finished:
                self._running.remove(animation)
            if animation.step:
                animation.step(1.0 if finished else animation.elapsed / animation.seconds)
            if finished and animation.done:
                animation.done()

    def finish(self) -> None:
        """Run everything to its end, in the order in which it would have ended."""
        for _ in range(_LONGEST_CHAIN):
            if not self._running:
                return
            self.advance(max(0.0, min(each.seconds - each.elapsed for each in self._running)) + 1e-9)
        raise RuntimeError("an animation restarts itself for ever; endless motion belongs in Screen.update")

    def cancel(self) -> None:
        self._running.clear()
