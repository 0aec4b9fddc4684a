"""Rows of cards to choose among: the schools' founders, and the steps of rigour."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from integer_spell.ui.kit import Box, InputAction, Painter, Widget, theme

_GAP = 6
_STEPS: dict[InputAction, int] = {"left": -1, "right": 1}


class Card(NamedTuple):
    text: str
    picture: str = ""
    emblem: str = ""
    locked: bool = False
    won: bool = False


class Strip(Widget):
    """The cursor may rest on a locked card, so that the player can see what there is to earn."""

    clickable = focusable = True
    most_shown = 9

    def __init__(self, box: Box, on_change: Callable[[int], object], on_submit: Callable[[], object]) -> None:
        super().__init__(box)
        self.on_change, self.on_submit = on_change, on_submit
        self.cards: Sequence[Card] = ()
        self.index = 0

    def paint(self, painter: Painter) -> None:
        for index, box in self._places():
            chosen = index == self.index
            painter.frame(box, "well_lit" if chosen and self.focused else "well")
            if chosen:
                painter.fill(box.inset(4), theme.NAVY)
                painter.outline(box.inset(3), theme.GOLD if self.focused else theme.BRASS, 2)
            self.paint_card(painter, self.cards[index], box.inset(6), chosen)

    def paint_card(self, painter: Painter, card: Card, room: Box, chosen: bool) -> None:
        raise NotImplementedError

    def step(self, amount: int) -> None:
        self._choose((self.index + amount) % len(self.cards))

    def on_action(self, action: InputAction) -> bool:
        if action in _STEPS:
            self.step(_STEPS[action])
        elif action == "confirm":
            self.host.sound.play("confirm")
            self.on_submit()
        return action in (*_STEPS, "confirm")

    def on_click(self, x: float, y: float) -> None:
        for index, box in self._places():
            if box.contains(x, y):
                self._choose(index)

    def _choose(self, index: int) -> None:
        self.host.sound.play("move")
        self.on_change(index)

    def _places(self) -> list[tuple[int, Box]]:
        """With more cards than fit, those around the chosen one."""
        count = min(len(self.cards), self.most_shown)
        first = max(0, min(self.index - count // 2, len(self.cards) - count))
        return list(enumerate(self.box.columns(self.most_shown, gap=_GAP)[:count], first))


class SchoolStrip(Strip):
    most_shown = 5

    def paint_card(self, painter: Painter, card: Card, room: Box, chosen: bool) -> None:
        name, face = room.cut_bottom(46)
        painter.picture(card.picture, face, theme.STEEL if card.locked else theme.UNTINTED, scale=theme.PIXEL)
        emblem = Box(face.right - 32, face.bottom - 32, 32, 32)
        painter.picture("icon/lock" if card.locked else card.emblem, emblem)
        if card.won:
            painter.picture("mark/crown", emblem._replace(x=face.x))
        colour = theme.GOLD if chosen else theme.MUTED if card.locked else theme.TEXT
        painter.text(card.text, name, theme.Style(15), colour, align="centre")


class RigourStrip(Strip):
    def paint_card(self, painter: Painter, card: Card, room: Box, chosen: bool) -> None:
        if card.picture:
            painter.picture(card.picture, room, theme.DISABLED if card.locked else theme.UNTINTED, scale=2)
        else:
            painter.text(card.text, room.inset(0, -4), theme.NUMBER, align="centre")
        if card.locked:
            painter.picture("icon/lock", Box(room.right - 15, room.bottom - 16, 16, 16))
