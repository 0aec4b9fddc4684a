"""Keeps the process small over a long run. Only glibc needs, or offers, the calls into C."""

from __future__ import annotations

import ctypes
import gc
import sys
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from arcade import ArcadeContext

_C_LIBRARY = ctypes.CDLL(None) if sys.platform == "linux" else None
_M_MMAP_THRESHOLD, _M_ARENA_MAX = -3, -8
_LARGE_BLOCK = 256 * 1024


def keep_compact() -> None:
    """Have threads share one heap, and keep large blocks, such as sounds and images, out of it."""
    if configure := getattr(_C_LIBRARY, "mallopt", None):
        configure(_M_ARENA_MAX, 1)
        configure(_M_MMAP_THRESHOLD, _LARGE_BLOCK)


def give_back(context: ArcadeContext) -> None:
    """Free what earlier screens left behind. It takes about a frame, so call it where the scene changes.

    Sprites and widgets refer to their owners, and would pile up until Python's next full collection.
    """
    gc.collect()
    context.gc()
    _trim()


def release_shader_compiler() -> None:
    """Mesa's holds 6 MB. This is only a hint: the driver loads it again if another shader is compiled."""
    from pyglet import gl

    if gl.gl_info.have_extension("GL_ARB_ES2_compatibility"):
        gl.glReleaseShaderCompiler()
        _trim()


def _trim() -> None:
    if trim := getattr(_C_LIBRARY, "malloc_trim", None):
        trim(0)
