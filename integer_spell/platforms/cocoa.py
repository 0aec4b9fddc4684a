"""The calls to macOS itself, through pyglet's bridge to Objective-C."""

from collections.abc import Callable
from ctypes import byref, c_bool, c_uint16, c_ulong, c_void_p
from functools import partial
from typing import Any

import pyglet
from pyglet.libs.darwin import cocoapy

_NSApplication = cocoapy.ObjCClass("NSApplication")
_NSNotificationCenter = cocoapy.ObjCClass("NSNotificationCenter")
_quartz = cocoapy.quartz
_quartz.CGEventCreateKeyboardEvent.restype = c_void_p
_quartz.CGEventCreateKeyboardEvent.argtypes = [c_void_p, c_uint16, c_bool]
_quartz.CGEventKeyboardGetUnicodeString.argtypes = [c_void_p, c_ulong, c_void_p, c_void_p]


class Cocoa:
    def __init__(self, window: Any) -> None:
        self._window = window

    def work_area(self) -> tuple[float, float]:
        """The main screen without the menu bar and the Dock, in points."""
        size = cocoapy.ObjCClass("NSScreen").mainScreen().visibleFrame().size
        return size.width, size.height

    def before_terminating(self, callback: Callable[[], object]) -> None:
        """Cmd+Q, the Dock's Quit and logging out all end the process without returning to Python."""
        # Kept, because it owns the callback that Objective-C will call.
        self._observer_class = cocoapy.ObjCSubclass("NSObject", "IntegerSpellObserver")

        @self._observer_class.method("v@")
        def terminating_(observer: object, notification: object) -> None:
            callback()

        self._observer = cocoapy.ObjCClass("IntegerSpellObserver").alloc().init()
        _NSNotificationCenter.defaultCenter().addObserver_selector_name_object_(
            self._observer,
            cocoapy.get_selector("terminating:"),
            c_void_p.in_dll(cocoapy.appkit, "NSApplicationWillTerminateNotification"),
            None,
        )

    def set_timer_interval(self, seconds: float) -> None:
        """pyglet takes it from the rate at which it is to redraw, and arcade gives it none."""
        loop: Any = pyglet.app.platform_event_loop
        start = partial(loop.nsapp_start, seconds)
        loop.nsapp_start = lambda _: start()

    def key_code(self) -> int:
        """Only while a key's event is being handled."""
        return int(_NSApplication.sharedApplication().currentEvent().keyCode())

    def character_at(self, code: int) -> str:
        event = c_void_p(_quartz.CGEventCreateKeyboardEvent(None, code, True))
        if not event:
            return ""
        length, character = c_ulong(), c_uint16()
        _quartz.CGEventKeyboardGetUnicodeString(event, 1, byref(length), byref(character))
        cocoapy.cf.CFRelease(event)
        return chr(character.value).lower() * length.value

    def is_composing(self) -> bool:
        return bool(self._text_view.hasMarkedText())

    def discard_composition(self) -> None:
        self._text_view.inputContext().discardMarkedText()
        self._text_view.setString_(self._text_view.empty_string)

    @property
    def _text_view(self) -> Any:
        """The unseen view through which pyglet takes text."""
        return self._window._nsview._textview
