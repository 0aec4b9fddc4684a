"""Real key presses, which reach the window through the system: by xdotool, or on Windows by keybd_event."""

import ctypes
import subprocess
import sys

# Keys go by X11's names. Letters and digits are the same on both systems.
_WINDOWS_KEYS = {
    "Return": 0x0D, "Escape": 0x1B, "space": 0x20, "minus": 0xBD,
    "Left": 0x25, "Up": 0x26, "Right": 0x27, "Down": 0x28,
}  # fmt: skip
_EXTENDED, _RELEASED = 1, 2


def aim_at(window):
    if sys.platform == "win32":
        window.activate()
    else:
        # With no window manager, keys go to the window that the mouse is in.
        subprocess.run(["xdotool", "mousemove", "1278", "2"], check=True)


def tap(key):
    if sys.platform == "win32":
        user32, code = ctypes.WinDLL("user32"), _WINDOWS_KEYS.get(key) or ord(key.upper())
        arrow = _EXTENDED if key in ("Left", "Up", "Right", "Down") else 0
        for flags in (arrow, arrow | _RELEASED):
            user32.keybd_event(code, user32.MapVirtualKeyW(code, 0), flags, None)
    else:
        subprocess.run(["xdotool", "key", "--delay", "0", key], check=True)
