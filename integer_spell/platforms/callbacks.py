"""On Windows and macOS the game's handlers run inside ctypes callbacks, which swallow exceptions."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from traceback import walk_tb


@contextmanager
def swallowed_errors_raised(stop: Callable[[], object]) -> Iterator[None]:
    """If an exception of the game's is swallowed in the block, calls `stop` and raises it at the end."""
    errors: list[BaseException] = []
    report = sys.unraisablehook

    def notice(swallowed: "sys.UnraisableHookArgs") -> None:
        modules = (frame.f_globals.get("__name__", "") for frame, _ in walk_tb(swallowed.exc_traceback))
        # One that is wholly a library's has left the run as it was.
        is_the_games = any(name.startswith("integer_spell.") for name in modules)
        if swallowed.exc_value and is_the_games and "ctypes callback" in (swallowed.err_msg or ""):
            errors.append(swallowed.exc_value)
            stop()
        else:
            report(swallowed)

    sys.unraisablehook = notice
    try:
        yield
    finally:
        sys.unraisablehook = report
    if errors:
        raise errors[0]
