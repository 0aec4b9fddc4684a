"""Has a floor's ground ready before the pair come to it."""

import gc
from collections.abc import Iterator

import arcade

from integer_spell.content.steps import Task
from integer_spell.platforms.heap import give_back_gaps
from integer_spell.rules.state.plan import FloorPlan
from integer_spell.storage.floor_art import FloorArt
from integer_spell.storage.session import Session
from integer_spell.ui.base.text.fonts import finish_alphabets
from integer_spell.ui.map.ground import Ground, ground_of
from integer_spell.ui.sound.player import SoundPlayer


class Groundwork:
    def __init__(self) -> None:
        self._ahead: tuple[FloorPlan, Task[Ground]] | None = None

    def take(self, plan: FloorPlan, art: FloorArt) -> Ground:
        """Whatever has not been prepared for this very plan is done now."""
        ahead, self._ahead = self._ahead, None
        return (ahead[1] if ahead and ahead[0] == plan else Task(ground_of(plan, art))).result()

    def prepare(self, plan: FloorPlan | None, art: FloorArt) -> Iterator[None]:
        if plan:
            task = Task(ground_of(plan, art))
            self._ahead = plan, task
            yield
            yield from task.steps()
            yield
            yield from _tidy()

    def look_ahead(self, session: Session, sound: SoundPlayer) -> Iterator[None]:
        """The chore for each new floor. It frees the last one first."""
        yield from _tidy()
        yield from self.prepare(session.plan_ahead(), session.art)
        sound.prepare("stairs")
        yield from finish_alphabets()


def _tidy() -> Iterator[None]:
    # Sprites and widgets refer to their owners, so only a full collection frees them.
    gc.collect()
    yield
    arcade.get_window().ctx.gc()
    give_back_gaps()
    yield
