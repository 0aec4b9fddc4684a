"""The theorems, their free places, the ink, the legacy and the school's rule, beside the floor's card."""

from collections.abc import Sequence
from itertools import count

from integer_spell.rules.engine.context import Context
from integer_spell.rules.state.run import LESSON_DEPTH
from integer_spell.rules.theorems.proving import places_for
from integer_spell.ui.base import routes
from integer_spell.ui.kit import Box, Painter, Tip, Widget, theme
from integer_spell.ui.screens.explore.floor_card import FLOOR_CARD
from integer_spell.ui.shared.theorems.reading import CardFace, idle_reading

_SIDE, _GAP = 39, 2
_FIRST = Box(FLOOR_CARD.x - _SIDE - 4, FLOOR_CARD.y, _SIDE, _SIDE)
_INK = Box(_FIRST.x - 88, _FIRST.y, 84, _SIDE)


class TheoremRack(Widget):
    """A click opens the spellbook at the theorems."""

    clickable = True

    def __init__(self) -> None:
        super().__init__(_FIRST)
        self.cards: tuple[CardFace, ...] = ()
        self.places = 0
        self._shown_for: object = None
        self.ink = self.add(_Ink(_INK))
        self.placeless = self.add(_Placeless(_INK))

    def show(self, context: Context) -> None:
        party = context.run.party
        self.visible = bool(context.content.theorems) and context.run.depth != LESSON_DEPTH
        if not self.visible:
            return
        if (held := (party.theorems, party.legacy, party.meal)) != self._shown_for:
            self._shown_for = held
            cards = idle_reading(self.host.tr, context, party.master).cards
            self.cards = cards[: len(party.theorems)]
            self.placeless.show(
                [
                    card
                    for card in cards
                    if card.theorem == party.legacy or card.theorem.id == party.school_rule
                ]
            )
        self.places = max(len(party.theorems), places_for(context, party.theorems))
        self.box = _FIRST._replace(height=self.places * (_SIDE + _GAP))
        self.ink.amount, self.ink.tooltip = party.ink, self.host.tr("lectern.ink_tip")

    def paint(self, painter: Painter) -> None:
        for place, box in enumerate(self._boxes()):
            painter.frame(box, "well")
            if place < len(self.cards):
                painter.picture(self.cards[place].icon, box.inset(3))
                if mark := self.cards[place].mark:
                    painter.picture(mark, Box(box.right - 17, box.bottom - 17, 16, 16))

    def tips(self) -> list[Tip]:
        texts = [*(card.tip for card in self.cards), self.host.tr("lectern.free_tip")]
        return [Tip(text, box) for text, box in zip(texts, self._boxes(), strict=False)]

    def on_click(self, x: float, y: float) -> None:
        self.host.go(routes.Spellbook(tab="theorems"))

    def _boxes(self) -> list[Box]:
        return [_FIRST.moved(0, place * (_SIDE + _GAP)) for place in range(self.places)]


class _Placeless(Widget):
    """Under the ink, edged in gold. A legacy has its multiplier beside it."""

    clickable = True
    cards: Sequence[CardFace] = ()

    def show(self, cards: Sequence[CardFace]) -> None:
        self.cards, self.visible = cards, bool(cards)
        self.box = _INK.moved(0, _SIDE + _GAP)._replace(height=len(cards) * (_SIDE + _GAP))

    def paint(self, painter: Painter) -> None:
        for card, box in self._places():
            painter.frame(box, "well")
            painter.outline(box, theme.BRASS)
            icon, room = box.inset(3).cut_left(33)
            painter.picture(card.icon, icon)
            if card.theorem.author:
                painter.text(card.tag, room, theme.Style(15), theme.GOLD, align="centre")

    def tips(self) -> list[Tip]:
        return [Tip(card.tip, box) for card, box in self._places()]

    def on_click(self, x: float, y: float) -> None:
        self.host.go(routes.Spellbook(tab="theorems"))

    def _places(self) -> list[tuple[CardFace, Box]]:
        rows = (_INK.moved(0, place * (_SIDE + _GAP)) for place in count(1))
        return [
            (card, box if card.theorem.author else box.cut_right(_SIDE)[0])
            for card, box in zip(self.cards, rows, strict=False)
        ]


class _Ink(Widget):
    amount = 0

    def paint(self, painter: Painter) -> None:
        painter.frame(self.box, "well")
        place, room = self.box.inset(5, 3).cut_left(32)
        painter.picture("icon/ink", place)
        painter.text(str(self.amount), room, theme.Style(18, serif=True), theme.ICE, align="centre")
