"""Keeps Python, pyglet and arcade from loading what play does not need."""

import sys
from importlib.util import find_spec
from types import ModuleType

# Pyglet tries each as it is imported. They bring in GTK, GStreamer or FFmpeg wherever those are installed.
_DECODERS = (
    "pyglet.image.codecs.dds", "pyglet.image.codecs.gdkpixbuf2", "pyglet.image.codecs.png",
    "pyglet.media.codecs.ffmpeg_lib", "pyglet.media.codecs.gstreamer", "pyglet.media.codecs.pyogg",
    "pyglet.media.codecs.wave",
)  # fmt: skip
# Arcade imports each for its names alone. They bring in a physics engine, and a second FreeType and HarfBuzz.
PARTS_OF_ARCADE = (
    "draw", "experimental", "hitbox.pymunk", "paths", "perf_graph", "physics_engines",
    "pymunk_physics_engine", "scene", "sections", "shape_list", "sprite_list.collision", "text",
)  # fmt: skip
_OWN_SHA256 = "_sha2" if sys.version_info >= (3, 12) else "_sha256"


def leave_out_decoders() -> None:
    """Before arcade is imported. The game reads its pictures with Pillow, and synthesises its sound."""
    _leave_out(*_DECODERS)


class _StandIn(ModuleType):
    """Has every public name, as a class that does nothing and takes no arguments."""

    def __getattr__(self, name: str) -> type:
        if name.startswith("_"):
            raise AttributeError(name)
        return type(f"{name} (left out by {__name__})", (), {})


def leave_out_parts_of_arcade() -> None:
    """Before it is imported. The game draws its own text and shapes, and has no physics."""
    for part in PARTS_OF_ARCADE:
        _stand_in_for(f"arcade.{part}")
    # All of OpenGL 2, which pyglet imports for two formats of texture that only its own text and images use.
    _stand_in_for("pyglet.gl.gl_compat")
    # Drawing tablets and X11's other devices. Gamepads are read from the kernel.
    _stand_in_for("pyglet.input.linux.x11_xinput")
    _stand_in_for("pyglet.input.linux.x11_xinput_tablet")


def leave_out_numpys_help() -> None:
    """Before it is imported. These only attach documentation to its functions."""
    _stand_in_for("numpy._core._add_newdocs")
    _stand_in_for("numpy._core._add_newdocs_scalars")


def leave_out_openssl() -> None:
    """Before `hashlib` is imported, which then uses Python's own hashes. Some builds have none."""
    if find_spec(_OWN_SHA256):
        _leave_out("_hashlib")


def _stand_in_for(module: str) -> None:
    sys.modules.setdefault(module, _StandIn(module))


def _leave_out(*modules: str) -> None:
    for name in modules:
        sys.modules.setdefault(name, None)  # type: ignore[arg-type]  # None counts as missing.
