"""Feeds a replay's commands to the game's own screens, and stands in for the player between them."""

from integer_spell.rules.state.commands import (
    AtStation,
    Cast,
    Command,
    Cook,
    Move,
    PassOffer,
    Redraw,
    TakeTheorem,
    Wait,
)
from integer_spell.storage.replays.playback import Playback
from integer_spell.ui.base import routes
from integer_spell.ui.kit.host import Host
from integer_spell.ui.kit.screen import Screen
from integer_spell.ui.map.scene import STEP_SECONDS
from integer_spell.ui.screens.explore.screen import ExploreScreen
from integer_spell.ui.screens.kitchen.screen import KitchenScreen
from integer_spell.ui.screens.lectern.screen import LecternScreen
from integer_spell.ui.screens.story.screen import StoryScreen
from integer_spell.ui.shared import flow
from integer_spell.ui.shared.play_screen import PlayScreen

# How long each thing stays to be read, once its animation is over.
_SECONDS_BETWEEN_BLOWS = 0.3
_SECONDS_TO_READ = 0.8
_SECONDS_ON_A_NEW_SCREEN = 1.3


class ReplayDriver:
    """Call its methods only while the game's screens are the top ones."""

    def __init__(self, host: Host[Screen], playback: Playback) -> None:
        self._host, self._playback = host, playback
        self._wait = _SECONDS_ON_A_NEW_SCREEN
        flow.carry_on(host, playback.opening)
        self._tidy()

    def advance(self, seconds: float, *, playing: bool) -> None:
        """Advance the current animation. Only if `playing` is the next command sent when it ends."""
        host, screen = self._host, self._host.top
        screen.animations.advance(seconds * host.animation_speed)
        screen.update(seconds)
        self._tidy()
        if host.top is not screen:
            self._wait = _SECONDS_ON_A_NEW_SCREEN
        elif playing and not screen.busy:
            self._wait -= seconds
            if self._wait <= 0:
                self.step()

    def step(self) -> None:
        """Cut short what is being shown, and show the next thing."""
        host, screen = self._host, self._host.top
        if not screen.skip_animations():
            self._act()
        self._tidy()
        if host.top is not screen:
            self._wait = _SECONDS_ON_A_NEW_SCREEN

    def _act(self) -> None:
        if self._playback.next_sitting():
            self._host.leave_all()
            flow.carry_on(self._host)
            return
        host, command = self._host, self._playback.upcoming
        screen = host.top
        cooking = command is not None and _is_cooking(command)
        choosing = isinstance(command, TakeTheorem | PassOffer | Redraw)
        at_lectern = choosing and isinstance(screen, LecternScreen) and not screen.taken
        if screen is not host.stack[0] and not (
            at_lectern or (cooking and isinstance(screen, KitchenScreen))
        ):
            screen.on_back()  # The spoils, a succession, a dish, or a kitchen or lectern that was left.
        elif choosing and not at_lectern:
            host.go(routes.Lectern())
        elif cooking and not isinstance(screen, KitchenScreen):
            host.go(routes.Kitchen())
        elif command:
            assert isinstance(screen, PlayScreen)
            screen.show_outcome(self._playback.step())
            self._wait = self._seconds_after(command)

    def _seconds_after(self, command: Command) -> float:
        if isinstance(command, Move | Wait):
            return STEP_SECONDS
        if isinstance(command, TakeTheorem | Redraw):
            return _SECONDS_ON_A_NEW_SCREEN
        return _SECONDS_BETWEEN_BLOWS if self._playback.game.run.battle else _SECONDS_TO_READ

    def _tidy(self) -> None:
        """Close or hide what waits for a player's answer: story scenes, and the floor's prompt."""
        host = self._host
        while isinstance(host.top, StoryScreen):
            host.top.close()
        if isinstance(host.top, ExploreScreen):
            host.top.hud.offer("")


def _is_cooking(command: Command) -> bool:
    return isinstance(command, Cook) or (isinstance(command, Cast) and isinstance(command.target, AtStation))
