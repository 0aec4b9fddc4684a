"""Plays events one after another, at the player's pace or all at once."""

from collections.abc import Sequence
from itertools import chain

from integer_spell.rules.state.events.base import Event
from integer_spell.ui.screens.battle.animation.animator import EventAnimator
from integer_spell.ui.screens.battle.animation.stage_effects import Pauses
from integer_spell.ui.screens.battle.scene import BattleScene


class EventPlayback:
    def __init__(self, scene: BattleScene) -> None:
        self._scene = scene
        self._animator = EventAnimator(scene)
        self._pauses: Pauses | None = None
        self._wait = 0.0

    @property
    def busy(self) -> bool:
        return self._pauses is not None

    def start(self, events: Sequence[Event]) -> None:
        self._pauses, self._wait = chain.from_iterable(map(self._animator.play, events)), 0.0

    def advance(self, seconds: float) -> None:
        self._wait -= seconds
        if self._pauses is None or self._wait > 0:
            return
        for pause in self._pauses:
            self._wait += pause
            if self._wait > 0:
                break
        else:
            self._pauses = None
        self._scene.show()

    def finish(self) -> None:
        if self._pauses is not None:
            self._scene.hurry()
            self.advance(float("inf"))
            self._scene.settle()
