"""Plays events one after another, at the player's pace or all at once."""

from collections.abc import Sequence
from itertools import chain

from integer_spell.rules.events.base import Event
from integer_spell.ui.screens.battle.cues import Beats
from integer_spell.ui.screens.battle.director import Director
from integer_spell.ui.screens.battle.scene import Scene


class Playback:
    def __init__(self, scene: Scene) -> None:
        self._scene = scene
        self._director = Director(scene)
        self._beats: Beats | None = None
        self._wait = 0.0

    @property
    def busy(self) -> bool:
        return self._beats is not None

    def start(self, events: Sequence[Event]) -> None:
        self._beats, self._wait = chain.from_iterable(map(self._director.play, events)), 0.0

    def advance(self, seconds: float) -> None:
        self._wait -= seconds
        if self._beats is None or self._wait > 0:
            return
        for beat in self._beats:
            self._wait += beat
            if self._wait > 0:
                break
        else:
            self._beats = None
        self._scene.show()

    def finish(self) -> None:
        if self._beats is not None:
            self._scene.hurry()
            self.advance(float("inf"))
            self._scene.settle()
