"""The base of every screen: an `arcade.View` that holds widgets and turns input events into actions."""

from __future__ import annotations

from typing import TypeVar, cast

import arcade
from arcade import key

from integer_spell.content.locale import Translator
from integer_spell.storage.session import Session
from integer_spell.storage.settings import Settings
from integer_spell.ui.base import routes
from integer_spell.ui.base.animation import Animations
from integer_spell.ui.base.geometry import CANVAS, Box
from integer_spell.ui.input.actions import (
    DIRECTIONS,
    REPEATING,
    WHILE_TYPING,
    Device,
    Hint,
    InputAction,
    InputContext,
)
from integer_spell.ui.input.names import key_name
from integer_spell.ui.kit.focus import nearest
from integer_spell.ui.kit.host import Host
from integer_spell.ui.kit.mouse import Mouse
from integer_spell.ui.kit.widgets.base import Widget
from integer_spell.ui.kit.widgets.toasts import TOAST_ROOM
from integer_spell.ui.sound.player import SoundPlayer

AnyWidget = TypeVar("AnyWidget", bound=Widget)
_LONGEST_STEP = 0.15  # After a stall, animations go on from where they were.


class Screen(arcade.View):
    input_context: InputContext = "menu"
    help_page = ""  # Where the help opens, if not at the keys of the input context.
    overlay = False  # Drawn over the screen beneath it.
    dims = True  # As an overlay, it darkens that screen.
    holds_tidings = False  # Feats are not announced over it, nor over any screen that lies on another.
    # These two hold for its overlays too.
    toast_room = TOAST_ROOM
    kept_clear: Box | None = None  # A tooltip for something to its left or right stays on that side.
    repeat_delay = 0.3
    repeat_interval = 0.07

    def __init__(self) -> None:
        super().__init__()
        self.host = cast("Host[Screen]", self.window)
        self.root = Widget(CANVAS)
        self.animations = Animations()
        self.hints: tuple[Hint, ...] = ("confirm", "back")
        # If it is set, the key bar leaves the other hints to More.
        self.foremost_keys: frozenset[InputAction] | None = None
        self._focused: Widget | None = None
        self._mouse = Mouse(lambda: [*self.root.walk(), self.host.key_bar])
        self._opened = False

    # What a screen overrides.

    def build(self) -> None:
        """Add the widgets. Runs on opening, and again when the language or text size changes."""

    def refresh(self) -> None:
        """Show the current state. Runs after `build`, and when the screen above this one closes."""

    def on_action(self, action: InputAction) -> bool:
        """Handle an action that the focused widget did not. True if it was handled."""
        return False

    def on_back(self) -> None:
        self.close()

    def on_open_other(self) -> None:
        """This screen is about to `open` another, or `go` to one."""

    def on_leave(self) -> None:
        """The screen is being closed or replaced, or the game is quitting: keep unsaved edits now."""

    def update(self, seconds: float) -> None:
        """Runs each frame while this is the top screen."""

    def draw_scene(self) -> None:
        """Draw sprites beneath the widgets, after the surface's `look_at`. Call `redraw` when they change."""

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
        return self.host.tr

    @property
    def sound(self) -> SoundPlayer:
        return self.host.sound

    @property
    def session(self) -> Session:
        return self.host.session

    @property
    def settings(self) -> Settings:
        return self.host.settings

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
        """Show a dialog, or another screen of the same folder, over this one."""
        self.on_open_other()
        self.host.push(screen)

    def go(self, route: routes.Route) -> None:
        """Show a screen of another folder."""
        self.on_open_other()
        self.host.go(route)

    def close(self) -> None:
        self.host.remove(self)

    def toast(self, text: str) -> None:
        self.host.toasts.show(text)

    def refuse(self, reason: str) -> None:
        self.sound.play("refuse")
        self.host.toasts.show(reason, warning=True)

    def redraw(self) -> None:
        self.host.surface.stale = True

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

    def act(self, action: InputAction) -> None:
        """Do an action as if its key had been pressed."""
        host = self.host
        if action != "inspect":
            host.tooltip.hide()
        if self.skip_animations() or self.handle(action):
            return
        if action == "inspect":
            host.tooltip.cycle(self.root)
        elif action == "help":
            host.go(routes.Help())
        elif action == "commands":
            host.go(routes.CommandMenu())
        elif action == "full_screen":
            self.settings.full_screen = not self.settings.full_screen
            host.apply_settings()

    def handle(self, action: InputAction) -> bool:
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

    # Arcade's events. They come only while this is the top screen.

    def on_show_view(self) -> None:
        self.host.input.stop_repeating()
        self.host.tooltip.hide()
        self.root.on_top = True
        self.redraw()
        if self._opened:
            self.refresh()
        else:
            self._opened = True
            self.rebuild()

    def on_hide_view(self) -> None:
        self.root.on_top = False
        self._mouse.reset()  # A press that began here must not end as a drop after coming back.

    def on_update(self, delta_time: float) -> None:
        host, seconds = self.host, min(delta_time, _LONGEST_STEP)
        host.input.repeat(seconds, self.repeat_interval, self.act)
        # Each step may open another screen, which must be updated before it is drawn.
        if self.settings.animation_speed == "instant":
            host.top.animations.finish()
        host.top.animations.advance(seconds * host.animation_speed)
        host.top.update(seconds)
        host.update_widgets(seconds)

    def on_draw(self) -> None:
        """An overlay draws the screens beneath it too."""
        surface = self.host.surface
        if not surface.composed:
            self.host.compose()
        surface.clear()
        for screen in self.host.visible_screens():
            screen.draw_scene()
        surface.draw_widgets()

    def on_resize(self, width: int, height: int) -> None:
        self.redraw()

    def on_expose(self) -> None:
        self.redraw()

    def on_activate(self) -> None:
        self.redraw()

    def on_key_press(self, symbol: int, modifiers: int) -> None:
        state, name = self.host.input, key_name(symbol)
        state.device, state.ignore_text = "keyboard", False
        self.host.wake()
        if symbol in (key.LSHIFT, key.RSHIFT):  # A held key would be let go under another name.
            state.stop_repeating()
        if name and self.capture("keyboard", name):
            state.ignore_text = True
        elif self.focused and self.focused.on_key(symbol, modifiers):
            state.ignore_text = self.host.top is not self or not self.typing
        elif name == "TAB" and modifiers & key.MOD_SHIFT:
            self.cycle_focus(-1)
        elif name and not modifiers & (key.MOD_CTRL | key.MOD_ALT | key.MOD_COMMAND):
            action = WHILE_TYPING.get(name) if self.typing else self._bound("keyboard", name)
            if action or not self.typing:
                state.ignore_text = True
                self._press("keyboard", name, action)

    def on_key_release(self, symbol: int, modifiers: int) -> None:
        self.host.input.ignore_text = False
        self.host.input.let_go("keyboard", key_name(symbol) or "")

    def on_text(self, text: str) -> None:
        self.host.wake()
        if self.focused and not self.host.input.ignore_text:
            self.focused.on_text(text)

    def on_text_motion(self, motion: int, select: bool = False) -> None:
        if self.focused and not self.host.input.ignore_text:
            self.focused.on_motion(motion, select)

    def on_text_motion_select(self, motion: int) -> None:
        self.on_text_motion(motion, select=True)

    def on_deactivate(self) -> None:
        self.host.input.ignore_text = False
        self.host.input.stop_repeating()

    def on_gamepad_press(self, name: str) -> None:
        self.host.input.device = "gamepad"
        self.host.wake()
        if not self.capture("gamepad", name):
            self._press("gamepad", name, self._bound("gamepad", name))

    def on_gamepad_release(self, name: str) -> None:
        self.host.input.let_go("gamepad", name)

    def on_mouse_motion(self, x: float, y: float, dx: float, dy: float) -> None:
        point = self._on_canvas(x, y)
        if self.host.has_focus:
            self.host.wake()
        (self._mouse.hover(*point) or self).on_hover(*point)
        self.host.tooltip.point_at(self._mouse.tip_at(*point))

    def on_mouse_press(self, x: float, y: float, button: int, modifiers: int) -> None:
        self.host.input.device = "keyboard"
        self.host.wake()
        if button == arcade.MOUSE_BUTTON_RIGHT:
            self.act("back")
        if button != arcade.MOUSE_BUTTON_LEFT:
            return
        self.host.tooltip.hide()
        if self.skip_animations():
            return
        point = self._on_canvas(x, y)
        widget = self._mouse.press(*point)
        if widget and widget.focusable:
            self.focus(widget)
        (widget or self).on_click(*point)

    def on_mouse_drag(self, x: float, y: float, dx: float, dy: float, buttons: int, modifiers: int) -> None:
        if self._mouse.pressed:
            self._mouse.pressed.on_drag(*self._on_canvas(x, y))
        elif self._mouse.pressed_on_screen:
            self.on_drag(*self._on_canvas(x, y))

    def on_mouse_release(self, x: float, y: float, button: int, modifiers: int) -> None:
        if button == arcade.MOUSE_BUTTON_LEFT and self._mouse.release():
            self.on_drop(*self._on_canvas(x, y))

    def on_mouse_scroll(self, x: float, y: float, scroll_x: float, scroll_y: float) -> None:
        if self._mouse.scroll(*self._on_canvas(x, y), -scroll_y):
            self.host.tooltip.hide()

    def _bound(self, device: Device, name: str) -> InputAction | None:
        return self.host.bindings.action_for(device, self.input_context, name)

    def _press(self, device: Device, name: str, action: InputAction | None) -> None:
        if action is None:
            self.skip_animations()
            return
        if action in REPEATING:
            self.host.input.hold(device, name, action, self.repeat_delay)
        self.act(action)

    def _on_canvas(self, x: float, y: float) -> tuple[float, float]:
        return self.host.surface.letterbox.to_canvas(x, y)

    def _focusable(self) -> list[Widget]:
        return [widget for widget in self.root.walk() if widget.focusable]
