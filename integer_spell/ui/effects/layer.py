"""One widget that holds every running effect, so that any number of them repaint as one."""

from dataclasses import dataclass
from typing import Protocol

from integer_spell.ui.kit import Painter, Widget

Point = tuple[float, float]


class Visual(Protocol):
    @property
    def seconds(self) -> float: ...

    def paint(self, painter: Painter, progress: float) -> None: ...


@dataclass(slots=True)
class _Showing:
    visual: Visual
    age: float = 0.0


class EffectLayer(Widget):
    def __init__(self) -> None:
        super().__init__()
        self._showing: list[_Showing] = []

    @property
    def visuals(self) -> list[Visual]:
        return [showing.visual for showing in self._showing]

    def show(self, *visuals: Visual) -> None:
        self._showing += [_Showing(visual) for visual in visuals]

    def wipe(self) -> None:
        self._showing = []
        self.repaint()

    def update(self, seconds: float) -> None:
        if not self._showing:
            return
        paced = seconds * self.host.animation_speed
        for showing in self._showing:
            showing.age += paced
        self._showing = [showing for showing in self._showing if showing.age < showing.visual.seconds]
        self.repaint()

    def paint(self, painter: Painter) -> None:
        for showing in self._showing:
            showing.visual.paint(painter, showing.age / showing.visual.seconds)


def between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def fading(progress: float, hold: float = 0.6) -> float:
    """An opacity that stays at 1 until `hold`, then falls to 0."""
    return min(1.0, (1 - progress) / (1 - hold))
