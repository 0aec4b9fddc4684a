"""Lets a file be dragged on to the window under X11, where pyglet's own handlers raise TypeError."""

from typing import Any

_HAS_LIST_OF_TYPES = 1


def mend_drops(window: Any) -> None:
    enter, drop = window._event_drag_enter, window._event_drag_drop

    def on_enter(event: Any) -> None:
        """Up to three types come in the message itself, and pyglet can read only a longer list."""
        source, flags, *types = event.xclient.data.l
        if flags & _HAS_LIST_OF_TYPES:
            enter(event)
            return
        files = window._xdnd_atoms["text/uri-list"]
        window._xdnd_source, window._xdnd_version = source, flags >> 24
        window._xdnd_format = files if files in types else None

    def on_drop(event: Any) -> None:
        """It also fails in turning down something that is no file."""
        if window._xdnd_format:
            drop(event)

    window._event_drag_enter, window._event_drag_drop = on_enter, on_drop
