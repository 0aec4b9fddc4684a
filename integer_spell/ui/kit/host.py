"""What a screen may ask of the window that it is in. `app/window.py` has the only real one."""

from contextlib import AbstractContextManager
from typing import Protocol, TypeVar

from integer_spell.rules.vocabulary import Language
from integer_spell.ui.base.chores import Chores
from integer_spell.ui.kit.widgets.base import Widget
from integer_spell.ui.kit.widgets.host import WidgetHost
from integer_spell.ui.kit.widgets.key_bar import KeyBar
from integer_spell.ui.kit.widgets.toasts import Toasts
from integer_spell.ui.kit.widgets.tooltip import Tooltip
from integer_spell.ui.render.surface import Surface

# Always `Screen`, which cannot be named here because it imports this file.
ScreenT = TypeVar("ScreenT")


class Host(WidgetHost, Protocol[ScreenT]):
    stack: list[ScreenT]  # From the lowest screen to the top one, which is arcade's current view.
    surface: Surface
    chores: Chores
    key_bar: KeyBar
    toasts: Toasts
    tooltip: Tooltip
    # From the command line. They hold for this launch only.
    forced_language: Language | None
    suggested_seed: int | None
    suggested_dungeon: str | None

    @property
    def top(self) -> ScreenT: ...

    def show_view(self, screen: ScreenT, /) -> None:
        """Replace every screen with this one, which fades in."""

    def push(self, screen: ScreenT) -> None:
        """Show a screen over the others."""

    def remove(self, screen: ScreenT) -> None:
        """Close a screen and any above it. The lowest screen can only be replaced."""

    def leave_all(self) -> None:
        """Close every screen, leaving a blank one."""

    def top_lifted(self) -> AbstractContextManager[None]:
        """Let the screens under the top one open, close and replace each other as if it were not there."""

    def intercept(self, handlers: object) -> None:
        """Give an object's `on_...` methods each event before the top screen has it."""

    def visible_screens(self) -> list[ScreenT]:
        """From back to front."""

    def visible_widgets(self) -> list[Widget]:
        """From back to front: those of the visible screens, then the window's own."""

    def update_widgets(self, seconds: float) -> None:
        """Let that time pass for the visible widgets."""

    def compose(self) -> bool:
        """Repaint the widgets that changed. True if the window needs drawing."""

    def wake(self) -> None:
        """Return to the full frame rate, because the player has done something."""

    def apply_settings(self) -> None:
        """Make a change to `settings` take effect, and keep it."""

    def quit(self) -> None:
        """End the loop. The window stays open until the screens have kept their edits."""
