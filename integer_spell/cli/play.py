"""With no command: play."""

from __future__ import annotations

import gc
import os
import sys
from argparse import Namespace
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from integer_spell.cli.output import InputProblem, Trouble, hushed
from integer_spell.cli.own_tables import require_dungeon
from integer_spell.platforms.heap import give_back_large_blocks, share_one_heap
from integer_spell.platforms.left_out import (
    leave_out_decoders,
    leave_out_numpys_help,
    leave_out_openssl,
    leave_out_parts_of_arcade,
)

if TYPE_CHECKING:
    from integer_spell.rules.vocabulary import Language
    from integer_spell.storage.session import Session
    from integer_spell.ui.app.window import GameWindow

_NO_OPENGL_ERRORS = ("NoOpenGLException", "ContextException", "MissingFunctionException", "GLException")
_SWITCH_SECONDS = 0.0002


def run(options: Namespace) -> int:
    # Nearly all that a launch makes is kept, so looking for garbage waits until `warm_up`.
    gc.disable()
    give_back_large_blocks()
    share_one_heap()
    leave_out_openssl()
    leave_out_numpys_help()
    # Numpy would start a thread for each core, for large matrices that the game never has.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Each OpenGL call lets go of Python's lock, and would wait 5 ms to get it back from the music's thread.
    sys.setswitchinterval(_SWITCH_SECONDS)
    try:
        return _play(options)
    finally:
        gc.enable()


def _play(options: Namespace) -> int:
    from integer_spell.content.tables.problems import TableError
    from integer_spell.storage.notices import FolderInUseError, NewerFileError, StorageError
    from integer_spell.storage.session import Session

    try:
        session = Session.open(options.save_dir)
    except StorageError as error:
        troubles: dict[type, Trouble] = {FolderInUseError: "in_use", NewerFileError: "newer"}
        raise InputProblem(str(error), troubles.get(type(error), "folder")) from error
    except TableError as error:
        raise InputProblem(str(error)) from error

    def begin(window: GameWindow) -> None:
        from integer_spell.ui.base import routes

        window.suggested_seed, window.suggested_dungeon = options.seed, options.dungeon
        window.go(routes.Title())

    try:
        if options.dungeon is not None:
            require_dungeon(session.in_force.content, options.dungeon, "usage")
        play_in_window(session, begin, options.lang)
    finally:
        saved = session.close()
    if not saved:
        raise InputProblem(f"could not save to {session.folder}; the last good save is unchanged", "unsaved")
    return 0


def play_in_window(
    session: Session, begin: Callable[[GameWindow], object], language: Language | None = None
) -> None:
    """Open the window, let `begin` show its first screen, and return when it closes."""
    window = _open_window(session, language)
    from integer_spell.ui.app import launch

    launch.attach(window, session, language)
    try:
        launch.run(window, begin)
    except launch.CrashError as crash:
        message = crash_message(crash.log, crash.__cause__)
        raise InputProblem(message, None if crash.shown else "crash") from crash


def crash_message(log: Path | None, cause: BaseException | None) -> str:
    where = f"the log is {log}" if log else f"no log could be written ({cause!r})"
    return f"an unexpected error ended the game; the last save is kept, and {where}"


def _open_window(session: Session, language: Language | None) -> GameWindow:
    # Or pyglet would follow every OpenGL call with a second one, to ask for errors.
    os.environ.setdefault("PYGLET_DEBUG_GL", "0")
    leave_out_decoders()
    leave_out_parts_of_arcade()
    # What goes wrong depends on the system and its drivers, has no common type, and can come from the import.
    try:
        with hushed():
            from integer_spell.ui.app.window import GameWindow

        window = GameWindow(session.settings, language)
    except Exception as error:
        cause = " ".join(str(error).split()) or type(error).__name__
        if type(error).__name__ in _NO_OPENGL_ERRORS:
            raise InputProblem(
                "playing needs OpenGL 3.3, which this graphics driver does not offer", "opengl"
            ) from error
        raise InputProblem(
            f"playing needs a display with OpenGL 3.3, and none would open ({cause})", "opengl"
        ) from error
    if window.headless:
        window.close()
        raise InputProblem("playing needs a display, but ARCADE_HEADLESS is set")
    return window
