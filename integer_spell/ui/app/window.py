"""The game's window: a stack of screens on a letterboxed canvas, drawn only when something changes."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

import arcade
from pyglet.math import Mat4

from integer_spell.content.locale import Language, Translator, system_language
from integer_spell.storage.settings import Settings
from integer_spell.ui.app.flat_window import FlatWindow
from integer_spell.ui.app.pacing import Pacer
from integer_spell.ui.base import theme
from integer_spell.ui.base.animation import SPEEDS
from integer_spell.ui.base.geometry import CANVAS
from integer_spell.ui.base.text.romaji import Script
from integer_spell.ui.input.actions import Action
from integer_spell.ui.input.bindings import Bindings
from integer_spell.ui.input.router import Router
from integer_spell.ui.kit.mouse import Pointer
from integer_spell.ui.kit.overlays.commands import command_menu
from integer_spell.ui.kit.overlays.help import HelpScreen
from integer_spell.ui.kit.screen import Screen
from integer_spell.ui.kit.widgets.base import Widget
from integer_spell.ui.kit.widgets.key_bar import KeyBar
from integer_spell.ui.kit.widgets.panel import Fill
from integer_spell.ui.kit.widgets.screen_effects import ScreenEffects
from integer_spell.ui.kit.widgets.toasts import Toasts
from integer_spell.ui.kit.widgets.tooltip import Tooltip
from integer_spell.ui.render.letterbox import Letterbox
from integer_spell.ui.render.renderer import Renderer
from integer_spell.ui.sound.player import SoundPlayer

if TYPE_CHECKING:
    from integer_spell.storage.session import Session

_LONGEST_STEP = 0.15  # After a stall, animations go on from where they were.


class GameWindow(FlatWindow):
    session: Session  # Set by whoever opens the window, before it shows a view of the game.

    def __init__(self, settings: Settings, size: tuple[int, int] = (1280, 720)) -> None:
        self._stale, self._composed = True, False
        self.pacer = Pacer(self.set_update_rate)
        super().__init__(*size, "Integer Spell", resizable=True, antialiasing=False, enable_polling=False)
        self.set_minimum_size(640, 360)
        self.background_color = theme.INK
        self._renderer = Renderer(self.ctx)
        self._shade = Fill(CANVAS, theme.faded(theme.INK, 0.72))
        self._clipboard = ""
        self.stack: list[Screen] = []
        self.input = Router(self)
        self.pointer = Pointer(self)
        self.push_handlers(self.input)
        self.push_handlers(self.pointer)
        self.start(settings)

    def start(self, settings: Settings, language: Language | None = None) -> None:
        """Begin with these settings and one blank screen."""
        self.settings = settings
        self.bindings = Bindings(settings)
        self.sound = SoundPlayer(settings)
        # The command line's wishes, which hold for this launch only.
        self.forced_language = language
        self.suggested_seed: int | None = None
        self.suggested_dungeon: str | None = None
        self.script: Script = "latin"  # Kept from field to field, as an input method keeps its mode.
        self.tr = Translator(self._language)
        self.key_bar, self.toasts, self.tooltip = KeyBar(), Toasts(), Tooltip()
        self.effects = ScreenEffects()
        self.save_settings: Callable[[], object] = lambda: None
        self.each_frame: Callable[[], object] = lambda: None
        self.has_exit = False
        self.pacer.wake()
        self.text_scale = theme.LARGER_TEXT if settings.larger_text else 1.0
        self.stack = [Screen()]
        self._top_changed()
        self._apply_full_screen()

    # Screens.

    @property
    def top(self) -> Screen:
        return self.stack[-1]

    def push(self, screen: Screen) -> None:
        self.stack.append(screen)
        self._top_changed()
        screen.rebuild()

    def show(self, screen: Screen) -> None:
        """Replace every screen with this one, which fades in."""
        self.leave_all()
        self.stack.clear()
        self.effects.fade_in()
        self.push(screen)

    def remove(self, screen: Screen) -> None:
        """Close a screen and any above it. The lowest screen can only be replaced."""
        if screen not in self.stack[1:]:
            return
        place = self.stack.index(screen)
        leaving, self.stack = self.stack[place:], self.stack[:place]
        self._top_changed()
        self._leave(leaving)
        self.top.refresh()

    def leave_all(self) -> None:
        leaving, self.stack = self.stack, [Screen()]
        self._leave(leaving)

    @contextmanager
    def top_lifted(self) -> Iterator[None]:
        """Let the screens under the top one open, close and replace each other as if it were not there."""
        lifted = self.stack.pop()
        try:
            yield
        finally:
            self.stack.append(lifted)
            if self.current_view is not lifted:
                self._top_changed()

    def act(self, action: Action) -> None:
        """Do an action as if its key had been pressed."""
        if action != "inspect":
            self.tooltip.hide()
        if self.top.skip_animations() or self.top.handle(action):
            return
        if action == "inspect":
            self.tooltip.cycle(self.top)
        elif action == "help" and not isinstance(self.top, HelpScreen):
            self.push(HelpScreen(self.top.context))
        elif action == "commands" and (menu := command_menu(self.top)):
            self.push(menu)
        elif action == "full_screen":
            self.settings.full_screen = not self.settings.full_screen
            self.apply_settings()

    def _leave(self, screens: list[Screen]) -> None:
        for screen in reversed(screens):
            screen.animations.cancel()
            screen.focus(None)
            screen.on_leave()

    def _top_changed(self) -> None:
        self.input.stop_repeating()
        self.pointer.forget()
        self.tooltip.hide()
        self.show_view(self.top)
        self.redraw()

    # Settings.

    @property
    def animation_speed(self) -> float:
        return SPEEDS[self.settings.animation_speed]

    @property
    def _language(self) -> Language:
        return self.forced_language or self.settings.language or system_language()

    def apply_settings(self) -> None:
        """Make a change to `settings` take effect, and keep it."""
        language = self._language
        text_scale = theme.LARGER_TEXT if self.settings.larger_text else 1.0
        if (language, text_scale) != (self.tr.language, self.text_scale):
            self.tr, self.text_scale = Translator(language), text_scale
            for screen in list(self.stack):
                screen.rebuild()
        self._apply_full_screen()
        self.sound.apply_settings()
        self.save_settings()

    def _apply_full_screen(self) -> None:
        if self.settings.full_screen != self.fullscreen and not self.headless:
            self.set_fullscreen(self.settings.full_screen)

    @property
    def clipboard(self) -> str:
        try:
            return self._clipboard if self.headless else self.get_clipboard_text()
        except UnicodeError:  # Another program put something there that is not text.
            return ""

    @clipboard.setter
    def clipboard(self, text: str) -> None:
        self._clipboard = text
        if not self.headless:
            self.set_clipboard_text(text)

    # Frames.

    @property
    def letterbox(self) -> Letterbox:
        return Letterbox.within(*self.get_size(), self.get_pixel_ratio())

    def look_at(self, left: float, bottom: float, zoom: float = 1.0) -> None:
        """In `draw_scene`: put this point of arcade's y-up world at the canvas's bottom-left corner."""
        dx, dy = self.effects.offset
        left, bottom = left - dx / zoom, bottom + dy / zoom
        right, top = left + CANVAS.width / zoom, bottom + CANVAS.height / zoom
        self.ctx.projection_matrix = Mat4.orthogonal_projection(left, right, bottom, top, -100, 100)

    def redraw(self) -> None:
        self._stale = True

    def visible_screens(self) -> list[Screen]:
        lowest = max((place for place, screen in enumerate(self.stack) if not screen.overlay), default=0)
        return self.stack[lowest:]

    def visible_widgets(self) -> list[Widget]:
        screens = self.visible_screens()
        dimming = next((screen for screen in reversed(screens) if screen.overlay and screen.dims), None)
        widgets: list[Widget] = []
        for screen in screens:
            widgets += [self._shade] * (screen is dimming) + screen.root.walk()
        return [*widgets, self.key_bar, self.effects, self.toasts, self.tooltip]

    def compose(self) -> bool:
        """Repaint the widgets that changed. True if the window needs drawing."""
        self.key_bar.follow(self.top)
        self._renderer.set_scales(self.letterbox.scale, self.text_scale)
        self._stale |= self._renderer.compose(self.visible_widgets())
        return self._stale

    def on_update(self, delta_time: float) -> None:
        seconds = min(delta_time, _LONGEST_STEP)
        self.each_frame()
        self.input.update(seconds)
        if self.settings.animation_speed == "instant":
            self.top.animations.finish()
        self.top.animations.advance(seconds * self.animation_speed)
        self.top.update(seconds)
        for widget in self.visible_widgets():
            widget.update(seconds)

    def draw(self, dt: float) -> None:
        changed = self.compose()
        self.pacer.count_frame(drawn=changed or self.top.animations.busy)
        if changed:
            self._composed = True
            super().draw(dt)

    def on_draw(self) -> None:
        if not self._composed:
            self.compose()
        self._stale = self._composed = False
        letterbox = self.letterbox
        self.clear()
        self.viewport = letterbox.viewport  # type: ignore[assignment]
        for screen in self.visible_screens():
            if type(screen).draw_scene is not Screen.draw_scene:
                self.look_at(0, 0)
                screen.draw_scene()
                self.viewport = letterbox.viewport  # type: ignore[assignment]
        self._renderer.draw((letterbox.width, letterbox.height), self.effects.offset)

    def quit(self) -> None:
        """End the loop. The window stays open until the screens have kept their edits."""
        self.has_exit = True
        arcade.exit()

    def on_close(self) -> None:
        self.quit()

    def on_activate(self) -> None:
        self.pacer.wake()
        self.redraw()

    def on_deactivate(self) -> None:
        self.pacer.doze()

    def on_resize(self, width: int, height: int) -> None:
        self.redraw()

    def on_expose(self) -> None:
        self.redraw()
