"""The differences that have nothing to do with a window."""

import errno
import locale
import os
import re
import sys
from contextlib import suppress
from pathlib import Path

_MOST_WORKERS_ON_WINDOWS = 61
_FUNCTION_KEY = re.compile(r"\bF(1[01]|[1-9])\b", re.ASCII)


def desktop_locale() -> str:
    """Such as "ja_JP", or empty. A program that is started by a double-click may have no LANG."""
    if sys.platform == "win32":
        import ctypes

        return locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
    with suppress(OSError, LookupError, ValueError):
        if sys.platform == "darwin":
            import plistlib

            preferences = Path.home() / "Library/Preferences/.GlobalPreferences.plist"
            return str(plistlib.loads(preferences.read_bytes())["AppleLanguages"][0])
        return locale.getlocale()[0] or ""
    return ""


def with_local_keys(text: str) -> str:
    """A Mac keeps the function keys for itself, so there the game names their stand-ins from `macos.py`."""
    if sys.platform != "darwin":
        return text
    return _FUNCTION_KEY.sub(lambda match: "Ctrl+⌘F" if match[1] == "11" else f"⌘{match[1][-1]}", text)


def has_input_method() -> bool:
    """Whether the system's own can reach the window. pyglet turns X11's off."""
    return sys.platform != "linux"


def most_workers() -> int:
    """How many processes a pool should have, to use every core that it may."""
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    cores = os.cpu_count() or 1
    return min(cores, _MOST_WORKERS_ON_WINDOWS) if sys.platform == "win32" else cores


def is_closed_pipe(error: OSError) -> bool:
    on_windows = sys.platform == "win32" and error.errno == errno.EINVAL and error.filename is None
    return on_windows or isinstance(error, BrokenPipeError)


def flush_folder(folder: Path) -> None:
    """A rename survives a power cut only once its folder is flushed. Windows has no such call."""
    if sys.platform != "win32":
        # Some file systems refuse, and the file is in place all the same.
        with suppress(OSError):
            descriptor = os.open(folder, os.O_RDONLY)
            try:
                os.fsync(descriptor)
            finally:
                os.close(descriptor)
