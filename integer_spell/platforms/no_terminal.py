"""How a program that has no terminal of its own can still be heard."""

import ctypes
import os
import subprocess
import sys
from collections.abc import Callable
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from integer_spell.platforms.x11_box import BoxPicture

_ATTACH_PARENT_PROCESS = -1
_MB_ICONERROR, _MB_SETFOREGROUND = 0x10, 0x10000
# The words arrive as arguments, so that none of them can be taken for script.
_MAC_ALERT = """on run argv
    activate
    display alert (item 1 of argv) message (item 2 of argv) as critical
end run"""


def find_output() -> bool:
    """Windows gives a windowed program only the streams that were redirected. Returns whether it has any now.

    The others go to the console that started it, or else nowhere.
    """
    heard, device = sys.stderr is not None, os.devnull
    if sys.platform == "win32" and ctypes.windll.kernel32.AttachConsole(_ATTACH_PARENT_PROCESS):
        heard, device = True, "CONOUT$"
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:
            setattr(sys, name, open(device, "w", encoding="utf-8"))  # noqa: PTH123, SIM115
    return heard


def show_box(title: str, heading: str, text: str, draw: Callable[[str, str], "BoxPicture"]) -> None:
    """Returns once it is dismissed. `draw` makes it from the heading and text, where the system will not."""
    if sys.platform == "win32":
        ctypes.windll.user32.MessageBoxW(
            None, f"{heading}\n\n{text}", title, _MB_ICONERROR | _MB_SETFOREGROUND
        )
    elif sys.platform == "darwin":
        subprocess.run(["/usr/bin/osascript", "-e", _MAC_ALERT, heading, text], capture_output=True)
    elif os.environ.get("DISPLAY"):
        from integer_spell.platforms.x11_box import show_picture

        show_picture(title, draw(heading, text))
