"""Work that would stall a frame of play, done a little at a time just after the launch.

All of it is also done on demand, so nothing waits for it. It has no thread, because each OpenGL call
would then have to win Python's lock back.
"""

import gc
from collections.abc import Iterator
from time import perf_counter

import arcade

from integer_spell.storage.session import Session
from integer_spell.ui.app.pacing import FRAME

_DELAY = 0.3  # Until the first screen has faded in.
_SECONDS_A_FRAME = 0.004


def warm_up(session: Session) -> None:
    """Schedule the work on the event loop."""
    chores = _chores(session)

    def work(_: float) -> None:
        end = perf_counter() + _SECONDS_A_FRAME
        for _chore in chores:
            if perf_counter() > end:
                arcade.schedule_once(work, FRAME)
                return

    # What is loaded by now stays to the end, and a full collection would spend three frames looking at it.
    gc.freeze()
    gc.enable()
    arcade.schedule_once(work, _DELAY)


def _chores(session: Session) -> Iterator[object]:
    """Reads floors and story, then imports the screens of play. Each `yield` may end a frame's share."""
    yield from session.in_force.pool.read_ahead()
    yield session.story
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
