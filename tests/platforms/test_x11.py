"""Asks a real X server, with a French keyboard and a panel. Run as a program, this file does the asking."""

import json
import shutil
import subprocess
import sys
from ctypes import c_long, c_ubyte

import pytest


def ask():
    import pyglet

    pyglet.options.shadow_window = False
    from pyglet.libs.x11 import xlib
    from pyglet.window import key

    from integer_spell.platforms.x11 import X11

    desktop, connection = X11(None), pyglet.display.get_display()._display
    subprocess.run(["setxkbmap", "fr"], check=True)
    bare = desktop.fitted(1280, 720)
    name, cardinal = (xlib.XInternAtom(connection, each, False) for each in (b"_NET_WORKAREA", b"CARDINAL"))
    area = (c_ubyte * 32).from_buffer_copy(bytes((c_long * 4)(0, 0, 1366, 688)).ljust(32))
    xlib.XChangeProperty(connection, xlib.XDefaultRootWindow(connection), name, cardinal, 32, 0, area, 4)
    pressed = key.AMPERSAND, key.user_key(11), key._3, key.user_key(23), key.A
    mended = [key.symbol_string(desktop.mend(("on_key_press", each, 0))[0][1]) for each in pressed]
    return [bare, desktop.fitted(1280, 720), desktop.movement_keys(), mended]


@pytest.mark.skipif(not shutil.which("xvfb-run"), reason="needs Xvfb")
def test_the_window_fits_above_the_panel_and_azerty_goes_by_place():
    command = [
        "xvfb-run",
        "-a",
        "-s",
        "-screen 0 1366x768x24",
        sys.executable,
        "-m",
        "tests.platforms.test_x11",
    ]
    bare, beside_panel, movement, keys = json.loads(subprocess.check_output(command, timeout=60))
    assert (bare, beside_panel) == ([1280, 720], [1152, 648])
    assert (movement, keys) == ("zqsd", ["_1", "_2", "_3", "TAB", "A"])


if __name__ == "__main__":
    print(json.dumps(ask()))
