"""Three players who each have one device. They may look at the screen, but touch it only through that."""

from collections import deque

from integer_spell.ui.kit import DIRECTIONS, Menu
from integer_spell.ui.kit.focus import nearest


class _Presser:
    """One who gets about by moving the focus."""

    def __init__(self, ui):
        self.ui = ui

    def choose(self, text):
        self._point_at(text)
        self.act("confirm")

    def turn_up(self, dial):
        self._focus(dial)
        self.act("right")

    def walk(self, direction):
        self.act(direction)

    def take_offer(self):
        self.act("confirm")

    def _point_at(self, text):
        for widget in self.ui.top.root.walk():
            if isinstance(widget, Menu) and text in (texts := [row.text for row in widget.rows]):
                self._focus(widget)
                distance = texts.index(text) - widget.index
                for _ in range(abs(distance)):
                    self.act("down" if distance > 0 else "up")
                return
            if widget.focusable and getattr(widget, "text", None) == text:
                self._focus(widget)
                return
        raise AssertionError(f"{text!r} is not among {self.ui.texts()}")

    def _focus(self, goal):
        """By the shortest way that the arrows give."""
        screen = self.ui.top
        widgets = [widget for widget in screen.root.walk() if widget.focusable]
        ways, queue = {screen.focused: []}, deque([screen.focused])
        while goal not in ways:
            here = queue.popleft()
            for action, step in DIRECTIONS.items():
                there = nearest(here.box, step, [each for each in widgets if each is not here])
                if there and there not in ways:
                    ways[there] = [*ways[here], action]
                    queue.append(there)
        for action in ways[goal]:
            self.act(action)
        assert screen.focused is goal


class Keyboard(_Presser):
    def act(self, action):
        self.ui.press(self.ui.window.bindings.bound("keyboard", action)[0])

    def write(self, field, text):
        self._focus(field)
        self.ui.type(text)
        self.ui.press("ctrl+enter" if field.multiline else "enter")


class Gamepad(_Presser):
    def act(self, action):
        if buttons := self.ui.window.bindings.bound("gamepad", action):
            self.ui.pad(buttons[0])
        else:
            self.act("commands")
            self.choose(self.ui.window.tr(f"action.{action}"))

    def write(self, field, text):
        self._focus(field)
        self.act("confirm")
        _spell_out(self, text)


class Mouse:
    def __init__(self, ui):
        self.ui = ui

    def act(self, action):
        """Through the key bar, or its list of what does not fit there."""
        chips = {chip.action: box for chip, box in self.ui.window.key_bar.placed}
        if action in chips:
            self.ui.click(chips[action].centre)
        else:
            self.ui.click(chips["commands"].centre)
            self.choose(self.ui.window.tr(f"action.{action}"))

    def choose(self, text):
        if text not in self.ui.texts():
            self.ui.scroll(self.ui.top.focused, 30)
        self.ui.click(text)

    def turn_up(self, dial):
        self.ui.click((dial.box.right - 10, dial.box.centre[1]))

    def walk(self, direction):
        (x, y), (dx, dy) = self.ui.window.session.run.floor.cell, DIRECTIONS[direction]
        self.ui.click(self.ui.top.box_of((x + dx, y + dy)).centre)

    def take_offer(self):
        self.ui.click(self.ui.top.hud.side.prompt)

    def write(self, field, text):
        self.ui.click(field.tools[1].centre)
        _spell_out(self, text)


def _spell_out(hands, text):
    """On the on-screen pad."""
    for key in (*text, hands.ui.window.tr("ui.pad.done")):
        hands.choose(key)
