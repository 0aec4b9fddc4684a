"""Keeps pyglet from loading decoders. The game reads its pictures with Pillow, and synthesises its sound."""

import sys

# Pyglet tries each as it is imported. They bring in GTK, GStreamer or FFmpeg wherever those are installed.
_UNUSED = (
    "pyglet.image.codecs.dds", "pyglet.image.codecs.gdkpixbuf2", "pyglet.image.codecs.png",
    "pyglet.media.codecs.ffmpeg_lib", "pyglet.media.codecs.gstreamer", "pyglet.media.codecs.pyogg",
    "pyglet.media.codecs.wave",
)  # fmt: skip


def leave_out_codecs() -> None:
    """Before arcade is imported. A module that is entered as None counts as missing."""
    for name in _UNUSED:
        sys.modules.setdefault(name, None)  # type: ignore[arg-type]
