"""The base of every view: it holds widgets and receives actions, whichever device sent them."""

from __future__ import annotations

from typing import TYPE_CHECKING, TypeVar

import arcade

from integer_spell.ui.base.animation import Animations
from integer_spell.ui.base.geometry import CANVAS
from integer_spell.ui.input.actions import DIRECTIONS, Action, Context, Device
from integer_spell.ui.kit.focus import nearest
from integer_spell.ui.kit.widgets.base import Widget

if TYPE_CHECKING:
    from integer_spell.content.locale import Translator
    from integer_spell.storage.session import Session
    from integer_spell.storage.settings import Settings
    from integer_spell.ui.app.window import GameWindow
    from integer_spell.ui.sound.player import SoundPlayer

AnyWidget = TypeVar("AnyWidget", bound=Widget)
Hint = Action | tuple[Action, str]


class Screen(arcade.View):
    window: GameWindow

    context: Context = "menu"
    overlay = False  # Drawn over the screen beneath it.
    dims = True  # As an overlay, it darkens that screen.
    repeat_delay = 0.3
    repeat_interval = 0.07

    def __init__(self) -> None:
        super().__init__()
        self.root = Widget(CANVAS)
        self.animations = Animations()
        self.hints: tuple[Hint, ...] = ("confirm", "back")
        self._focused: Widget | None = None

    # What a screen overrides.

    def build(self) -> None:
        """Add the widgets. Runs on opening, and again when the language or text size changes."""

    def refresh(self) -> None:
        """Show the current state. Runs after `build`, and when the screen above this one closes."""

    def on_action(self, action: Action) -> bool:
        """Handle an action that the focused widget did not. True if it was handled."""
        return False

    def on_back(self) -> None:
        self.close()

    def on_leave(self) -> None:
        """The screen is being closed or replaced, or the game is quitting: keep unsaved edits now."""

    def update(self, seconds: float) -> None:
        """Runs each frame while this is the top screen."""

    def draw_scene(self) -> None:
        """Draw arcade sprites beneath the widgets. Call `redraw` whenever they change."""

    def on_click(self, x: float, y: float) -> None:
        """A left click that no widget took. The next three follow the mouse in the same way."""

    def on_hover(self, x: float, y: float) -> None: ...

    def on_drag(self, x: float, y: float) -> None: ...

    def on_drop(self, x: float, y: float) -> None: ...

    def skip_animations(self) -> bool:
        """Runs before every key, button and click. Return True to stop that input doing anything else."""
        self.animations.finish()
        return False

    def capture(self, device: Device, name: str) -> bool:
        """Take a key or button before it becomes an action."""
        return False

    # What a screen uses.

    @property
    def tr(self) -> Translator:
        return self.window.tr

    @property
    def sound(self) -> SoundPlayer:
        return self.window.sound

    @property
    def session(self) -> Session:
        return self.window.session

    @property
    def settings(self) -> Settings:
        return self.window.settings

    @property
    def focused(self) -> Widget | None:
        return self._focused if self._focused and self._focused.shown else None

    @property
    def busy(self) -> bool:
        """Whether it is still showing something that has happened."""
        return self.animations.busy

    @property
    def typing(self) -> bool:
        return self.focused is not None and self.focused.takes_text

    def add(self, widget: AnyWidget) -> AnyWidget:
        return self.root.add(widget)

    def show_keys(self, *hints: Hint) -> None:
        """Fill the key bar. Name every action of the screen: it is how mouse and gamepad reach them."""
        self.hints = hints

    def open(self, screen: Screen) -> None:
        self.window.push(screen)

    def close(self) -> None:
        self.window.remove(self)

    def toast(self, text: str) -> None:
        self.window.toasts.show(text)

    def refuse(self, reason: str) -> None:
        self.sound.play("refuse")
        self.window.toasts.show(reason, warning=True)

    def redraw(self) -> None:
        self.window.redraw()

    def focus(self, widget: Widget | None) -> None:
        previous, self._focused = self._focused, widget
        if previous is widget:
            return
        if previous:
            previous.focused = False
            previous.on_blur()
        if widget:
            widget.focused = True
            widget.on_focus()

    def cycle_focus(self, step: int) -> None:
        if order := self._focusable():
            place = order.index(self._focused) + step if self._focused in order else 0
            self.focus(order[place % len(order)])

    def rebuild(self) -> None:
        """Make the widgets anew, keeping the focus in the same place."""
        self.animations.finish()
        before = self._focusable()
        place = before.index(self._focused) if self._focused in before else None
        self.focus(None)
        self.root.clear()
        self.build()
        self.refresh()
        after = self._focusable()
        if place is not None and len(after) == len(before):
            self.focus(after[place])
        elif self._focused is None and after:
            self.focus(after[0])

    def handle(self, action: Action) -> bool:
        """Offer an action to the focused widget, the screen, its other widgets, and last the defaults."""
        if (self.focused and self.focused.on_action(action)) or self.on_action(action):
            return True
        if any(widget.on_shortcut(action) for widget in reversed(self.root.walk())):
            return True
        if action == "back":
            self.sound.play("back")
            self.on_back()
        elif action == "next_focus" or (action in DIRECTIONS and not self.focused):
            self.cycle_focus(1)
        elif action in DIRECTIONS and self.focused:
            others = [widget for widget in self._focusable() if widget is not self.focused]
            if target := nearest(self.focused.box, DIRECTIONS[action], others):
                self.sound.play("move")
                self.focus(target)
            else:
                self.focused.on_edge(action)
        else:
            return False
        return True

    def _focusable(self) -> list[Widget]:
        return [widget for widget in self.root.walk() if widget.focusable]
