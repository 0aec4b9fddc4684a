"""Has glibc return freed memory to the system, which other C libraries do unasked."""

import ctypes
import sys
from contextlib import suppress

_M_MMAP_THRESHOLD = -3
_M_ARENA_MAX = -8
_LARGE_BLOCK = 256 * 1024


def give_back_large_blocks() -> None:
    """From now on. It would learn to keep the room of a freed picture or wave."""
    _call("mallopt", _M_MMAP_THRESHOLD, _LARGE_BLOCK)


def share_one_heap() -> None:
    """Before any thread starts. Each would have its own, with gaps that no other can fill."""
    _call("mallopt", _M_ARENA_MAX, 1)


def give_back_gaps() -> None:
    """The pages that now lie free between blocks in use."""
    _call("malloc_trim", 0)


def _call(function: str, *arguments: int) -> None:
    if sys.platform == "linux":
        with suppress(AttributeError):  # It is not glibc.
            getattr(ctypes.CDLL(None), function)(*arguments)
