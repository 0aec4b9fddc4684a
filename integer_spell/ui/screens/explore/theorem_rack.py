"""The held theorems, their free places and the ink, beside the floor's card."""

from integer_spell.rules.engine.context import Context
from integer_spell.rules.state.run import LESSON_DEPTH
from integer_spell.rules.state.theorems import Theorem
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
        self._held: tuple[Theorem, ...] = ()
        self.ink = self.add(_Ink(_INK))

    def show(self, context: Context) -> None:
        party = context.run.party
        self.visible = bool(context.content.theorems) and context.run.depth != LESSON_DEPTH
        if not self.visible:
            return
        if party.theorems != self._held:
            self._held = party.theorems
            self.cards = idle_reading(self.host.tr, context, party.master).cards[: len(party.theorems)]
        self.places = max(len(party.theorems), places_for(context, party.theorems))
        self.box = _FIRST._replace(height=self.places * (_SIDE + _GAP))
        self.ink.amount, self.ink.tooltip = party.ink, self.host.tr("lectern.ink_tip")

    def paint(self, painter: Painter) -> None:
        for place, box in enumerate(self._boxes()):
            painter.frame(box, "well")
            if place < len(self.cards):
                painter.picture(self.cards[place].icon, box.inset(3))

    def tips(self) -> list[Tip]:
        texts = [*(card.tip for card in self.cards), self.host.tr("lectern.free_tip")]
        return [Tip(text, box) for text, box in zip(texts, self._boxes(), strict=False)]

    def on_click(self, x: float, y: float) -> None:
        self.host.go(routes.Spellbook(tab="theorems"))

    def _boxes(self) -> list[Box]:
        return [_FIRST.moved(0, place * (_SIDE + _GAP)) for place in range(self.places)]


class _Ink(Widget):
    amount = 0

    def paint(self, painter: Painter) -> None:
        painter.frame(self.box, "well")
        place, room = self.box.inset(5, 3).cut_left(32)
        painter.picture("icon/ink", place)
        painter.text(str(self.amount), room, theme.Style(18, serif=True), theme.ICE, align="centre")
