"""A new player at the keyboard, who does as the signs and scenes say."""

import re

from integer_spell.rules.state.plan import Sign
from integer_spell.storage.session import Session
from integer_spell.ui.screens.battle.screen import BattleScreen
from integer_spell.ui.screens.explore.screen import ExploreScreen
from integer_spell.ui.screens.story.screen import StoryScreen
from integer_spell.ui.shared import flow


class Pupil:
    """Counts the keys pressed, and keeps what was read and what happened."""

    def __init__(self, ui, language, seed):
        self.ui, self.keys, self.read, self.events = ui, 0, [], []
        ui.configure(language=language, animation_speed="instant")
        ui.window.session = session = Session.in_memory()
        flow.enter(ui.window, session.start(seed, language=language, lesson=True))
        ui.press("escape")
        self.run, self._send, session.send = session.run, session.send, self._note

    def _note(self, command):
        events = self._send(command)
        self.events += events
        return events

    def press(self, *keys):
        self.keys += len(keys)
        self.ui.press(*keys)

    def type(self, text):
        self.keys += len(text)
        self.ui.type(text)

    def walk(self, direction, steps):
        for _ in range(steps):
            self.press(direction)
            self._read_scene()
            self._read_sign()

    def _read_scene(self):
        while isinstance(story := self.ui.top, StoryScreen):
            self.ui.step(seconds=5)
            self.read.append(story.pages[story.page].text)
            self.press("enter")

    def _read_sign(self):
        for thing in self.run.floor.plan.things:
            if isinstance(thing, Sign) and thing.cell == self.run.floor.cell:
                text = thing.text_ja if self.ui.window.tr.language == "ja" else thing.text
                assert self.ui.sees(text)
                assert self.ui.audit(draw=False) == []
                self.read += [] if text in self.read else [text]

    def meet(self, direction):
        self.press(direction)
        self.ui.step(2)
        assert isinstance(self.ui.top, BattleScreen)
        (monster,) = self.run.battle.monsters
        return monster

    def cast(self, integer):
        self.press("c")
        self.type(f"{integer}\n")
        self.press("enter")

    def win(self):
        """Adopt each proposal, cast the same again, and leave the spoils."""
        for _ in range(10):
            self.ui.step(2)
            if not self.run.battle:
                break
            self.press("enter" if self.run.battle.proposal else "r")
        self.ui.wait(2)
        self.press("enter")
        self.ui.step(2)
        assert isinstance(self.ui.top, ExploreScreen)

    def counter_on_the_board(self):
        before, after = self.ui.window.tr("battle.intent.counter", n="{n}").split("{n}")
        return int(re.search(rf"{before}(\d+){after}", " ".join(self.ui.texts()))[1])
