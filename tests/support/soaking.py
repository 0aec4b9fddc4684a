"""A monkey at a real save folder, who closes the game now and then and must find the run as it was."""

from collections import Counter

import msgspec
from msgspec.structs import replace

from integer_spell.rules.state.run import Run
from integer_spell.storage.session import Session
from integer_spell.ui.app import launch
from tests.support import situations
from tests.support.monkey import Monkey
from tests.support.screen import RecordingSound

_WAYS_ON = ("confirm", "confirm", "confirm", "up", "down", "left", "right")
_MOST_TRIES = 1000


class Soaking:
    """Every fault is an exception. `counts` has the gestures and reopenings so far."""

    def __init__(self, ui, folder, seed, files=()):
        self.ui, self.window, self.folder = ui, ui.window, folder
        self.monkey, self.counts = Monkey(ui, seed, files), Counter()
        self._open()

    def play(self, gestures):
        for _ in range(gestures):
            self.monkey.play(1)
            self.counts["gestures"] += 1
            if self.window.has_exit:
                self.reopen()
        assert self.session.is_saving, "saving has stopped"
        if self.session.has_run:  # A value that cannot be loaded may be gone by the next reopening.
            msgspec.json.decode(msgspec.json.encode(self.session.run), type=Run)

    def reopen(self):
        """Quit, launch again, and take the title's first choice, which is Continue if there is a run."""
        self.window.leave_all()
        closed = self.session
        assert closed.close(), "the save could not be written"
        self._open()
        assert self.session.can_continue == closed.can_continue, "a run was lost, or came back"
        if closed.can_continue:
            saved, found = map(msgspec.structs.asdict, (closed.run, self.session.run))
            assert found == saved, f"reopened with other {[key for key in saved if found[key] != saved[key]]}"
        self.counts["reopenings"] += 1
        situations.title(self.ui)
        self._press("confirm")

    def progress(self):
        """What changes when the player gets anywhere. Opening a dialog or changing language is not that."""
        session = self.window.session
        run = session.has_run and msgspec.json.encode(replace(session.run, language="en"))
        return self.window.stack[0], run

    def find_a_way_on(self):
        """Back out of what is open and try the plainest keys, as a player who is lost would."""
        before, random = self.progress(), self.monkey.random
        for attempt in range(_MOST_TRIES):
            backing_out = attempt % 20 < 8 and len(self.window.stack) > 1
            self._press("back" if backing_out else random.choice(_WAYS_ON))
            if self.window.has_exit:
                self.reopen()
            if self.progress() != before:
                return
        raise AssertionError(f"stuck in {[type(screen).__name__ for screen in self.window.stack]}")

    def _open(self):
        self.session = Session.open(self.folder)
        launch.attach(self.window, self.session)
        self.window.sound = RecordingSound()
        self.window.suggested_seed = self.monkey.random.randrange(10**9)

    def _press(self, action):
        """By whichever key it has now: the monkey may have changed that."""
        self.ui.press(self.window.bindings.bound("keyboard", action)[0])
