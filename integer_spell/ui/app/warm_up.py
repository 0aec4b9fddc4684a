"""Work that would stall a frame of play, done a little at a time just after the launch.

All of it is also done on demand, so nothing waits for it. It has no thread, because each OpenGL call
would then have to win Python's lock back.
"""

import gc
from collections.abc import Iterator
from importlib import import_module
from time import perf_counter

import arcade

from integer_spell.storage.session import Session
from integer_spell.ui.app.pacing import FRAME

_DELAY = 0.3  # Until the first screen has faded in.
_SECONDS_A_FRAME = 0.004
_VIEWS = ("explore", "casting", "battle", "spellbook", "party", "camp")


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
    arcade.schedule_once(work, _DELAY)


def _chores(session: Session) -> Iterator[object]:
    yield from session.pool.read_ahead()
    for view in _VIEWS:
        yield import_module(f"integer_spell.ui.screens.{view}.screen")
