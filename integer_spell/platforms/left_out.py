"""Keeps Python and pyglet from loading libraries that they take if they can, and that play does not need."""

import sys
from importlib.util import find_spec

# Pyglet tries each as it is imported. They bring in GTK, GStreamer or FFmpeg wherever those are installed.
_DECODERS = (
    "pyglet.image.codecs.dds", "pyglet.image.codecs.gdkpixbuf2", "pyglet.image.codecs.png",
    "pyglet.media.codecs.ffmpeg_lib", "pyglet.media.codecs.gstreamer", "pyglet.media.codecs.pyogg",
    "pyglet.media.codecs.wave",
)  # fmt: skip
_OWN_SHA256 = "_sha2" if sys.version_info >= (3, 12) else "_sha256"


def leave_out_decoders() -> None:
    """Before arcade is imported. The game reads its pictures with Pillow, and synthesises its sound."""
    _leave_out(*_DECODERS)


def leave_out_openssl() -> None:
    """Before `hashlib` is imported, which then uses Python's own hashes. Some builds have none."""
    if find_spec(_OWN_SHA256):
        _leave_out("_hashlib")


def _leave_out(*modules: str) -> None:
    for name in modules:
        sys.modules.setdefault(name, None)  # type: ignore[arg-type]  # None counts as missing.
