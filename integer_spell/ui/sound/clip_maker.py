"""Makes clips away from the main thread, and keeps the recent ones."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Generic, TypeVar

from integer_spell.ui.sound.clip import Clip

Key = TypeVar("Key")
Cue = str | int  # An effect's name, or an integer for its chord.


class ClipMaker(Generic[Key]):
    def __init__(self, make: Callable[[Key], Clip], *, keep_bytes: int) -> None:
        self._make = make
        self._keep_bytes = keep_bytes
        self._thread = ThreadPoolExecutor(max_workers=1, thread_name_prefix="synthesis")
        self._orders: dict[Key, Future[Clip]] = {}  # The least recently wanted first.

    def fetch(self, key: Key) -> Clip | None:
        """The clip if it is ready. If not, it is being made: ask again."""
        order = self._orders.pop(key, None) or self._thread.submit(self._make, key)
        self._orders[key] = order
        clip = order.result() if order.done() else None
        self._forget_oldest()
        return clip

    def prefer(self, key: Key) -> None:
        """If it is kept, forget the others before it."""
        if key in self._orders:
            self._orders[key] = self._orders.pop(key)

    def close(self) -> None:
        self._thread.shutdown(wait=False, cancel_futures=True)
        self._orders.clear()

    def _forget_oldest(self) -> None:
        sizes = {key: len(order.result().pcm) for key, order in self._orders.items() if order.done()}
        # Room is made for a clip before it is ready, because making it is when the most memory is in use.
        coming = max(sizes.values(), default=0) if len(sizes) < len(self._orders) else 0
        excess = sum(sizes.values()) + coming - self._keep_bytes
        for key, size in sizes.items():
            if excess <= 0:
                return
            del self._orders[key]
            excess -= size


# These import on the synthesis thread, so that no frame waits for numpy or the recipes.


def make_cue(cue: Cue) -> Clip:
    from integer_spell.ui.sound.chords import chord_clip
    from integer_spell.ui.sound.effects import effect_clip

    return effect_clip(cue) if isinstance(cue, str) else chord_clip(cue)


def make_theme(name: str) -> Clip:
    from integer_spell.ui.sound.themes import theme_clip

    return theme_clip(name)
