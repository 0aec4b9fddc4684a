"""A picture in a plain X11 window. Linux has no message box that every desktop can be relied on to show."""

from ctypes import byref, create_string_buffer
from typing import Any

from PIL.Image import Image
from pyglet.libs.x11 import xlib

# With the left, top, right and bottom of its button.
BoxPicture = tuple[Image, tuple[int, int, int, int]]

_CLOSING_KEYS = (0xFF0D, 0xFF8D, 0xFF1B, 0x20)  # Return, the keypad's Enter, Escape and Space.
_FIXED_SIZE = 1 << 4 | 1 << 5  # PMinSize and PMaxSize.
_DEPTH, _BITS_PER_PIXEL = 24, 32


def show_picture(title: str, box: BoxPicture) -> None:
    """Returns once it is dismissed, or at once if the display will not open."""
    if not (display := xlib.XOpenDisplay(None)):
        return
    picture, button = box
    window, screen = _open_window(display, title, *picture.size), xlib.XDefaultScreen(display)
    visual, context = xlib.XDefaultVisual(display, screen), xlib.XDefaultGC(display, screen)
    pixels = create_string_buffer(picture.tobytes("raw", "BGRX"))
    image = xlib.XCreateImage(
        display, visual, _DEPTH, xlib.ZPixmap, 0, pixels, *picture.size, _BITS_PER_PIXEL, 0
    )
    event = xlib.XEvent()
    while not _dismisses(event, *button):
        xlib.XNextEvent(display, byref(event))
        if event.type == xlib.Expose:
            xlib.XPutImage(display, window, context, image, 0, 0, 0, 0, *picture.size)
    xlib.XCloseDisplay(display)


def _open_window(display: Any, title: str, width: int, height: int) -> int:
    screen = xlib.XDefaultScreen(display)
    left = (xlib.XDisplayWidth(display, screen) - width) // 2
    top = (xlib.XDisplayHeight(display, screen) - height) // 2
    root = xlib.XRootWindow(display, screen)
    window: int = xlib.XCreateSimpleWindow(display, root, left, top, width, height, 0, 0, 0)
    xlib.XStoreName(display, window, title.encode())
    size = xlib.XSizeHints(
        _FIXED_SIZE, min_width=width, max_width=width, min_height=height, max_height=height
    )
    xlib.XSetWMNormalHints(display, window, byref(size))
    close_button = xlib.Atom(xlib.XInternAtom(display, b"WM_DELETE_WINDOW", False))
    xlib.XSetWMProtocols(display, window, byref(close_button), 1)
    xlib.XSelectInput(display, window, xlib.ExposureMask | xlib.KeyPressMask | xlib.ButtonPressMask)
    xlib.XMapRaised(display, window)
    return window


def _dismisses(event: Any, left: int, top: int, right: int, bottom: int) -> bool:
    if event.type == xlib.KeyPress:
        return xlib.XLookupKeysym(byref(event.xkey), 0) in _CLOSING_KEYS
    if event.type == xlib.ButtonPress:
        return bool(left <= event.xbutton.x <= right and top <= event.xbutton.y <= bottom)
    return bool(event.type == xlib.ClientMessage)  # The window's own close button.
