"""The base of every screen of a run in progress."""

from collections.abc import Sequence

from integer_spell.content.wording import refusal_text
from integer_spell.rules.game import Game
from integer_spell.rules.state.commands import Command
from integer_spell.rules.state.events.base import Event
from integer_spell.rules.state.refusal import Refused
from integer_spell.rules.state.run import Run
from integer_spell.rules.tables.content import Content
from integer_spell.ui.base import routes
from integer_spell.ui.input.actions import InputAction
from integer_spell.ui.kit.screen import Screen
from integer_spell.ui.shared import flow

_PAUSE_SECONDS = 0.5


class PlayScreen(Screen):
    def __init__(self, events: Sequence[Event] = ()) -> None:
        super().__init__()
        self.arrival = tuple(events)  # What led to this screen, and has not been shown yet.
        self._deaf_for = 0.0

    @property
    def game(self) -> Game:
        return self.session.game

    @property
    def run(self) -> Run:
        return self.session.run

    @property
    def content(self) -> Content:
        return self.session.content

    def send(self, command: Command) -> list[Event] | None:
        """Apply a command. If it is refused, the player is told why and the answer is None."""
        try:
            return self.session.send(command)
        except Refused as refused:
            self.refuse(refusal_text(self.tr, refused))
            return None

    def do(self, command: Command) -> list[Event] | None:
        """Send a command, and show its outcome unless it is refused."""
        if (events := self.send(command)) is not None:
            self.show_outcome(events)
        return events

    def show_outcome(self, events: Sequence[Event]) -> None:
        """Show what a command did. A replay calls this with commands that the screen did not send."""
        self.carry_on(events)
        if self.host.top is self:
            self.rebuild()

    def carry_on(self, events: Sequence[Event] = ()) -> None:
        """Change screen if the phase has changed, and play any scenes among the events."""
        flow.carry_on(self.host, events)

    def ignore_hasty_confirms(self) -> None:
        """For a screen that opens unasked. Until the player pauses, the key is meant for the one before."""
        self._deaf_for = _PAUSE_SECONDS

    def on_open_other(self) -> None:
        self._deaf_for = 0.0

    def on_update(self, delta_time: float) -> None:
        self._deaf_for -= delta_time
        super().on_update(delta_time)

    def act(self, action: InputAction) -> None:
        if action == "confirm" and self._deaf_for > 0:
            self.ignore_hasty_confirms()
        else:
            self._deaf_for = 0.0
            super().act(action)

    def handle(self, action: InputAction) -> bool:
        if super().handle(action):
            return True
        if action == "pause":
            self.pause()
        return action == "pause"

    def on_back(self) -> None:
        if self is self.host.stack[0]:
            self.pause()
        else:
            self.close()

    def pause(self) -> None:

        self.go(routes.Pause())
