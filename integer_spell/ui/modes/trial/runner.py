"""Runs a trial in the game's own screens, adding the designer's tools to whichever is showing."""

from collections.abc import Callable, Sequence

from arcade import key

from integer_spell.content.tiled.problems import Problem
from integer_spell.storage.trial import Trial
from integer_spell.ui.kit.host import Host
from integer_spell.ui.kit.screen import Screen
from integer_spell.ui.kit.widgets.base import Widget
from integer_spell.ui.modes.trial.banner import TrialBanner
from integer_spell.ui.modes.trial.overlay import DesignOverlay
from integer_spell.ui.screens.explore.screen import ExploreScreen


class TrialRunner:
    """It has the window's events before the top screen does. `on_read` gets the problems of each save."""

    def __init__(
        self, host: Host[Screen], trial: Trial, on_read: Callable[[Sequence[Problem]], object]
    ) -> None:
        self._host, self._trial, self._on_read = host, trial, on_read
        self._tools, self._overlay = Widget(), DesignOverlay()
        self._banner = self._tools.add(TrialBanner(trial.watcher.path))
        self._overlay.visible = False
        host.intercept(self)
        self._restart()

    def on_key_press(self, symbol: int, modifiers: int) -> bool:
        if symbol == key.F2:
            self._overlay.visible = not self._overlay.visible
        elif symbol == key.F5:
            self._restart()
        elif symbol in (key.F7, key.F8) and isinstance(self._host.stack[0], ExploreScreen):
            trial, step = self._trial, -1 if modifiers & key.MOD_SHIFT else 1
            if trial.step_variants(step) if symbol == key.F7 else trial.turn_mirror():
                self._host.show_view(ExploreScreen())
        return symbol in (key.F2, key.F5, key.F7, key.F8)

    def on_update(self, delta_time: float) -> None:
        host, trial = self._host, self._trial
        if trial.watcher.poll():
            self._on_read(trial.watcher.problems)
        if isinstance(host.stack[0], ExploreScreen) and trial.catch_up():
            host.show_view(ExploreScreen())
            if not trial.watcher.problems:  # A toast would lie over them.
                host.toasts.show(host.tr("trial.reloaded"))
        screen = host.stack[0]
        # Screens come and go, and rebuild their widgets.
        if self._tools not in screen.root.walk():
            self._add_tools(screen)
        self._banner.follow(host.tr, trial)
        # Off the floor the screen's own panels need the room, unless there is something to say.
        self._banner.visible = isinstance(screen, ExploreScreen) or trial.behind or not trial.watcher.ok
        if isinstance(screen, ExploreScreen):
            self._overlay.follow(trial.session.run.floor.plan, screen.box_of)

    def _add_tools(self, screen: Screen) -> None:
        if isinstance(screen, ExploreScreen):
            screen.add(self._overlay)
            screen.add(screen.hud)  # Adding it again brings its panels back to the front.
        screen.add(self._tools)

    def _restart(self) -> None:
        self._host.leave_all()
        self._trial.start(self._host.tr.language)
        self._host.show_view(ExploreScreen())
