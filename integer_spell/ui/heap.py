"""Keeps the process small over a long run."""

import ctypes
import gc
import sys

_C_LIBRARY = ctypes.CDLL(None) if sys.platform == "linux" else None


def give_back() -> None:
    """Free what earlier screens left behind. It takes about a frame, so call it where the scene changes.

    Sprites and widgets refer to their owners, and would pile up until Python's next full collection.
    """
    gc.collect()
    # glibc keeps freed pages unless it is asked for them.
    if trim := getattr(_C_LIBRARY, "malloc_trim", None):
        trim(0)
