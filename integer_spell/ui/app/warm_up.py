"""Work that would stall a frame of play, done a little at a time before it is needed.

All of it is also done on demand, so nothing waits for it. It has no thread, because each OpenGL call
would then have to win Python's lock back.
"""

import gc
from collections.abc import Iterator
from time import perf_counter

import arcade

from integer_spell.ui.app.pacing import FRAME
from integer_spell.ui.app.window import GameWindow

_DELAY = 0.3  # Until the first screen has faded in.
_SECONDS_A_FRAME = 0.004
_LATER = object()


def warm_up(window: GameWindow) -> None:
    """Schedule the work on the event loop."""
    chores = chores_of(window)

    def work(_: float) -> None:
        end = perf_counter() + _SECONDS_A_FRAME
        for chore in chores:
            if chore is _LATER or perf_counter() > end:
                arcade.schedule_once(work, _DELAY if chore is _LATER else FRAME)
                return

    # What is loaded by now stays to the end, and a full collection would spend three frames looking at it.
    gc.freeze()
    gc.enable()
    arcade.schedule_once(work, _DELAY)


def chores_of(window: GameWindow) -> Iterator[object]:
    """Each `yield` may end a frame's share."""
    session = window.session
    yield from _screens_of_play()
    yield session.story
    from integer_spell.ui.screens.new_generation.screen import NewGenerationScreen

    # A run keeps its own floors, so only the next run needs them read.
    while session.can_continue and not isinstance(window.top, NewGenerationScreen):
        yield _LATER
    yield from session.in_force.pool.read_ahead()


def _screens_of_play() -> Iterator[object]:
    from integer_spell.ui.shared.casting.screen import CastScreen

    yield CastScreen
    from integer_spell.ui.screens.explore.screen import ExploreScreen

    yield ExploreScreen
    from integer_spell.ui.screens.battle.screen import BattleScreen

    yield BattleScreen
    from integer_spell.ui.screens.spellbook.screen import SpellbookScreen

    yield SpellbookScreen
    from integer_spell.ui.screens.party.screen import PartyScreen

    yield PartyScreen
    from integer_spell.ui.screens.kitchen.screen import KitchenScreen

    yield KitchenScreen
    from integer_spell.ui.screens.camp.screen import CampScreen

    yield CampScreen
