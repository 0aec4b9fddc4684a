"""Picks the desktop. Each is imported only on its own system, whose libraries it loads."""

import sys

import pyglet

from integer_spell.platforms.desktop import Desktop, Unseen


def desktop_for(window: pyglet.window.BaseWindow, visible: bool) -> Desktop:
    if not visible or pyglet.options.headless:
        return Unseen(window)
    if sys.platform == "win32":
        from integer_spell.platforms.windows import Windows

        return Windows(window)
    if sys.platform == "darwin":
        from integer_spell.platforms.cocoa import Cocoa
        from integer_spell.platforms.macos import MacOS

        return MacOS(window, Cocoa(window))
    from integer_spell.platforms.x11 import X11

    return X11(window)
