"""Opens the window on a session, runs it, and sees that the game ends with nothing lost."""

import signal
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import arcade

from integer_spell.platforms.callbacks import swallowed_errors_raised
from integer_spell.rules.vocabulary import Language
from integer_spell.storage.session import Session
from integer_spell.ui.app.pacing import FRAME
from integer_spell.ui.app.tidings import show_tidings
from integer_spell.ui.app.warm_up import warm_up
from integer_spell.ui.app.window import GameWindow
from integer_spell.ui.base import pictures
from integer_spell.ui.kit.overlays.dialogs import Dialog

# Looking for gamepads can be slow, so it waits until the first frame is up.
_GAMEPAD_DELAY = 0.3


class CrashError(Exception):
    """An unexpected exception ended the game. The last good save is untouched."""

    def __init__(self, log: Path | None, *, shown: bool) -> None:
        super().__init__(log)
        self.log, self.shown = log, shown


def attach(window: GameWindow, session: Session, language: Language | None = None) -> None:
    """Make the window play this session. `language` overrides the settings' without changing them."""
    window.start(session.settings, language)
    window.session = session
    pictures.draw_on(lambda: session.added_files)
    window.save_settings = session.save_settings
    window.each_frame = lambda: _bring_news(window)
    if window.bindings.rejected:
        window.toasts.show(window.tr("notice.bindings_reset"), warning=True)
    for action in window.bindings.displaced():
        window.toasts.show(window.tr("notice.no_key", action=window.tr(f"action.{action}")))


def run(window: GameWindow, begin: Callable[[GameWindow], object]) -> None:
    """Call `begin` to show the first screen, and play until the window closes. Raises CrashError."""
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: window.quit())
    arcade.schedule_once(lambda _: window.gamepads.connect(), _GAMEPAD_DELAY)
    try:
        warm_up(window)
        begin(window)
        run_loop(window)
        window.leave_all()
    except Exception as error:
        log = window.session.crashed(error)
        shown = False
        if not window.has_exit:
            with suppress(Exception):  # Drawing may be what broke. The terminal is told in any case.
                _show_crash(window, log)
                shown = True
        raise CrashError(log, shown=shown) from error
    finally:
        window.sound.close()
        window.close()


def run_loop(window: GameWindow) -> None:
    """Until the window quits. An exception in any handler is raised from here, on every system."""

    def stop() -> None:
        window.session.stop_saving()  # Events that were already waiting are still to be handled.
        arcade.exit()

    with swallowed_errors_raised(stop):
        arcade.run()


def _bring_news(window: GameWindow) -> None:
    window.key_bar.alarm = "" if window.session.is_saving else window.tr("storage.not_saving")
    _show_notices(window)
    show_tidings(window)


def _show_notices(window: GameWindow) -> None:
    notices = window.session.take_notices()
    if not notices:
        return
    # A dialog would take the next key from someone who is playing, so in play a toast is used.
    if len(window.stack) == 1 and window.top.input_context == "menu":
        window.push(Dialog(window.tr("notice.title"), "\n\n".join(each.text(window.tr) for each in notices)))
        return
    for notice in notices:
        window.toasts.show(notice.text(window.tr), warning=notice.kind != "saving_again")


def _show_crash(window: GameWindow, log: Path | None) -> None:
    tr = window.tr
    window.sound.close()
    window.start(window.settings, tr.language)
    text = tr("notice.crash", log=log) if log else tr("notice.crash_unlogged")
    window.push(Dialog(tr("notice.crash_title"), text, on_cancel=window.quit))
    window.set_update_rate(FRAME)  # The exception may have taken the frame timer with it.
    run_loop(window)
