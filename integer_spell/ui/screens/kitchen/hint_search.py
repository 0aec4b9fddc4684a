"""Looks for a hint on another thread, since a hard position takes ten frames."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait

from integer_spell.rules.kitchen.hint import hint
from integer_spell.rules.state.puzzle import Move, Puzzle
from integer_spell.rules.tables.kitchen import KitchenTables

OnFound = Callable[[Move | None], object]
# Most are found in this time, and are then shown in the very frame that asked.
_AT_ONCE_SECONDS = 0.006


class HintSearch:
    def __init__(self, tables: KitchenTables) -> None:
        self._tables = tables
        self._awaited: tuple[Future[Move | None], OnFound] | None = None

    @property
    def busy(self) -> bool:
        return self._awaited is not None

    def start(self, puzzle: Puzzle, on_found: OnFound) -> None:
        thread = ThreadPoolExecutor(1, "hint")
        found = thread.submit(hint, self._tables, puzzle.copy())
        thread.shutdown(wait=False)
        self._awaited = found, on_found
        wait([found], _AT_ONCE_SECONDS)
        self.poll()

    def poll(self) -> None:
        if self._awaited and self._awaited[0].done():
            self.finish()

    def finish(self) -> None:
        """Wait for the hint, and hand it over."""
        if self._awaited:
            (found, on_found), self._awaited = self._awaited, None
            on_found(found.result())

    def cancel(self) -> None:
        self._awaited = None
