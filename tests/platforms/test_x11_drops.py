from types import SimpleNamespace

import pytest

from integer_spell.platforms.x11_drops import mend_drops

FILES, TEXT, VERSION = 41, 42, 5 << 24


@pytest.mark.parametrize(
    ("message", "left_to_pyglet"),
    [
        ((7, VERSION, TEXT, FILES, 0), ["drop"]),
        ((7, VERSION, TEXT, 0, 0), []),
        ((7, VERSION | 1, TEXT, TEXT, TEXT), ["enter"]),
    ],
)
def test_pyglet_is_left_only_the_drags_that_it_can_handle(message, left_to_pyglet):
    calls = []
    window = SimpleNamespace(
        _xdnd_atoms={"text/uri-list": FILES},
        _xdnd_format=None,
        _event_drag_enter=lambda event: calls.append("enter"),
        _event_drag_drop=lambda event: calls.append("drop"),
    )
    mend_drops(window)
    event = SimpleNamespace(xclient=SimpleNamespace(data=SimpleNamespace(l=message)))
    window._event_drag_enter(event)
    window._event_drag_drop(event)
    assert calls == left_to_pyglet
