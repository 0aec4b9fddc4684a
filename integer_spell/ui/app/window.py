"""The game's window: a stack of screens, and the settings, sound and key bar that they share."""

import math
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from importlib import import_module
from pathlib import Path

import arcade
from pyglet import gl

from integer_spell.content.assets import asset_path
from integer_spell.content.locale import Translator, load_texts, system_language
from integer_spell.platforms.choice import desktop_for
from integer_spell.rules.vocabulary import Language
from integer_spell.storage.session import Session
from integer_spell.storage.settings import Settings
from integer_spell.ui.app import routing
from integer_spell.ui.app.flat_window import FlatWindow
from integer_spell.ui.app.pacing import Pacer
from integer_spell.ui.base import theme
from integer_spell.ui.base.animation import SPEEDS
from integer_spell.ui.base.chores import Chores
from integer_spell.ui.base.geometry import CANVAS
from integer_spell.ui.base.routes import Packs, Route
from integer_spell.ui.base.text.fonts import close_faces
from integer_spell.ui.base.text.kanji import installed_converter
from integer_spell.ui.base.text.romaji import Script
from integer_spell.ui.input.actions import InputAction
from integer_spell.ui.input.bindings import Bindings
from integer_spell.ui.input.gamepad import Gamepads
from integer_spell.ui.input.state import InputState
from integer_spell.ui.kit.screen import Screen
from integer_spell.ui.kit.widgets.base import Widget
from integer_spell.ui.kit.widgets.key_bar import KeyBar
from integer_spell.ui.kit.widgets.panel import Fill
from integer_spell.ui.kit.widgets.screen_effects import ScreenEffects
from integer_spell.ui.kit.widgets.toasts import Toasts
from integer_spell.ui.kit.widgets.tooltip import Tooltip
from integer_spell.ui.render.shaders import drop_unused_programs
from integer_spell.ui.render.surface import Surface
from integer_spell.ui.sound.player import SoundPlayer


class GameWindow(FlatWindow):
    """The kit's `Host`, where its methods are described."""

    session: Session  # Set by whoever opens the window, before it shows a screen of the game.

    def __init__(self, settings: Settings, language: Language | None = None, *, visible: bool = True) -> None:
        self.settings, self.forced_language = settings, language
        self.pacer = Pacer(self.set_update_rate)
        self.desktop = desktop_for(self, visible)
        # Opening is mostly waiting for the graphics driver. A fault in the words is raised again by `start`.
        with ThreadPoolExecutor(1, "meanwhile") as self._meanwhile:
            self._meanwhile.submit(load_texts, self._language)
            super().__init__(
                *self.desktop.fitted(1280, 720), "Integer Spell",
                resizable=True, visible=visible, vsync=True, antialiasing=False, enable_polling=False,
                fixed_rate=math.inf,  # Nothing listens for fixed updates.
            )  # fmt: skip
        self.desktop.settle(asset_path("images/window_icon.png"), self.keep_everything)
        self.set_minimum_size(640, 360)
        drop_unused_programs(self.ctx)
        self.surface = Surface(self)
        self._shade = Fill(CANVAS, theme.faded(theme.INK, 0.72))
        self.stack: list[Screen] = []
        self.input = InputState()
        self.gamepads = Gamepads(
            lambda name: self.top.on_gamepad_press(name), lambda name: self.top.on_gamepad_release(name)
        )
        self._interceptor: object | None = None
        self.start(settings, language)

    def after_choosing_format(self) -> None:
        self._meanwhile.submit(import_module, "integer_spell.ui.screens.explore.screen")

    def start(self, settings: Settings, language: Language | None = None) -> None:
        """Begin with these settings and one blank screen."""
        self.settings = settings
        self.bindings = Bindings(settings, self.desktop.movement_keys())
        self.sound = SoundPlayer(settings)
        self.forced_language = language
        self.suggested_seed: int | None = None
        self.suggested_dungeon: str | None = None
        self.script: Script | None = None
        self.converter = installed_converter(lambda: self.session.content)
        self.tr = Translator(self._language)
        self.key_bar, self.toasts, self.tooltip = KeyBar(), Toasts(), Tooltip()
        self.effects = ScreenEffects()
        self.save_settings: Callable[[], object] = lambda: None
        self.each_frame: Callable[[], object] = lambda: None
        self.chores = Chores()
        self.has_exit = False
        self.pacer.wake()
        self.text_scale = theme.LARGER_TEXT if settings.larger_text else 1.0
        self.stack = [Screen()]
        self.intercept(None)
        self._show_top()
        self.desktop.set_full_screen(settings.full_screen)

    # Screens.

    @property
    def top(self) -> Screen:
        return self.stack[-1]

    def go(self, route: Route) -> None:
        routing.follow(self, route)

    def show_view(self, new_view: arcade.View) -> None:
        assert isinstance(new_view, Screen), "this window shows only the kit's screens"
        self.leave_all()
        self.stack.clear()
        self.effects.fade_in()
        self.push(new_view)

    def push(self, screen: Screen) -> None:
        self.stack.append(screen)
        self._show_top()

    def remove(self, screen: Screen) -> None:
        if screen not in self.stack[1:]:
            return
        place = self.stack.index(screen)
        leaving, self.stack = self.stack[place:], self.stack[:place]
        self._leave(leaving)
        self._show_top()

    def leave_all(self) -> None:
        leaving, self.stack = self.stack, [Screen()]
        self._leave(leaving)
        self._show_top()

    @contextmanager
    def top_lifted(self) -> Iterator[None]:
        lifted = self.stack.pop()
        try:
            yield
        finally:
            self.stack.append(lifted)
            if self.current_view is not lifted:
                self._show_top()

    def intercept(self, handlers: object | None) -> None:
        if self._interceptor:
            self.remove_handlers(self._interceptor)
        self._interceptor = handlers
        if handlers:
            self.push_handlers(handlers)

    def act(self, action: InputAction) -> None:
        self.top.act(action)

    def refuse(self, reason: str) -> None:
        self.top.refuse(reason)

    def _leave(self, screens: list[Screen]) -> None:
        for screen in reversed(screens):
            screen.animations.cancel()
            screen.focus(None)
            screen.on_leave()
            for widget in screen.root.walk():  # The widgets themselves wait for a full garbage collection.
                widget.repaint()

    def _show_top(self) -> None:
        super().show_view(self.top)
        self.intercept(self._interceptor)  # Arcade has just put the view's handlers in front of it.

    # Settings.

    @property
    def animation_speed(self) -> float:
        return SPEEDS[self.settings.animation_speed]

    @property
    def _language(self) -> Language:
        return self.forced_language or self.settings.language or system_language()

    def apply_settings(self) -> None:
        language = self._language
        text_scale = theme.LARGER_TEXT if self.settings.larger_text else 1.0
        if (language, text_scale) != (self.tr.language, self.text_scale):
            self.tr, self.text_scale = Translator(language), text_scale
            for screen in list(self.stack):
                screen.rebuild()
        self.desktop.set_full_screen(self.settings.full_screen)
        self.sound.apply_settings()
        self.save_settings()

    @property
    def clipboard(self) -> str:
        return self.desktop.paste()

    @clipboard.setter
    def clipboard(self, text: str) -> None:
        self.desktop.copy(text)

    # Frames.

    @property
    def has_focus(self) -> bool:
        return self.pacer.focused

    def wake(self) -> None:
        self.pacer.wake()

    def visible_screens(self) -> list[Screen]:
        lowest = len(self.stack) - 1
        while lowest and self.stack[lowest].overlay:
            lowest -= 1
        return self.stack[lowest:]

    def visible_widgets(self) -> list[Widget]:
        widgets: list[Widget] = []
        shaded = None
        for screen in self.visible_screens():
            if screen.overlay and screen.dims:
                shaded = len(widgets)
            widgets += screen.root.walk()
        if shaded is not None:
            widgets.insert(shaded, self._shade)
        widgets += self.key_bar, self.effects, self.toasts, self.tooltip
        return widgets

    def update_widgets(self, seconds: float) -> None:
        widgets: list[Widget] = []
        for screen in self.visible_screens():
            widgets += screen.root.updating()
        for widget in (*widgets, self.effects, self.toasts, self.tooltip):
            widget.update(seconds)

    def compose(self) -> bool:
        top, lowest = self.top, self.visible_screens()[0]
        self.key_bar.follow(top.hints, top.focused, top.foremost_keys)
        self.toasts.box, self.tooltip.kept_clear = lowest.toast_room, lowest.kept_clear
        self.surface.compose(self.visible_widgets(), self.text_scale, self.effects.offset)
        return self.surface.stale

    def dispatch_event(self, *event: object) -> None:
        for mended in self.desktop.mend(event):
            super().dispatch_event(*mended)

    def draw(self, dt: float) -> None:
        """Pyglet calls this each frame, to send `on_draw` and swap buffers. Skip both if nothing changed."""
        changed = self.compose()
        self.pacer.count_frame(drawn=changed or self.top.animations.busy)
        if changed:
            self.surface.composed = True
            if gl.current_context is not self.context:
                self.switch_to()
            self.dispatch_event("on_draw")
            self.flip()
        self.chores.after_frame()
        close_faces()

    def on_update(self, delta_time: float) -> None:
        self.each_frame()
        self.desktop.follow_focus(self.top.typing)

    def quit(self) -> None:
        self.has_exit = True
        arcade.exit()

    def on_close(self) -> None:
        self.quit()

    def keep_everything(self) -> None:
        """For when the system ends the program, and the event loop will never return."""
        self.leave_all()
        self.session.close()

    def on_file_drop(self, x: int, y: int, paths: list[str]) -> None:
        self.wake()
        if self.session.folder:
            self.top.go(Packs(tuple(map(Path, paths))))
        else:  # A replay, or a trial of a floor.
            self.refuse(self.tr("packs.no_folder"))

    def on_activate(self) -> None:
        self.pacer.wake()

    def on_deactivate(self) -> None:
        self.pacer.doze()
