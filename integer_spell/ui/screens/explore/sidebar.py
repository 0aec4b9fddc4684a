"""The right-hand column: the floor's card, the theorems, cards about what is at hand, and the prompt."""

from collections.abc import Callable

from integer_spell.rules.vocabulary import Cell
from integer_spell.ui.kit import Button, Widget, theme
from integer_spell.ui.screens.explore.floor_card import FloorCard
from integer_spell.ui.screens.explore.info_card import InfoCard
from integer_spell.ui.screens.explore.layout import GAP, RIGHT, UNDER_FLOOR_CARD
from integer_spell.ui.screens.explore.theorem_rack import LOWEST_RACK, TheoremRack

_PROMPT = RIGHT.cut_bottom(52)[0]


class Sidebar(Widget):
    def __init__(self, on_pick: Callable[[Cell], object]) -> None:
        super().__init__(RIGHT)
        self.floor = self.add(FloorCard(on_pick))
        self.theorems = self.add(TheoremRack())
        self.pointed, self.nearby, self.loot = InfoCard(), InfoCard(size=18), InfoCard()
        self.puzzle, self.hiding, self.outlook = InfoCard(size=17), InfoCard(), InfoCard()
        self._cards = [
            self.add(card)
            for card in (self.pointed, self.nearby, self.puzzle, self.loot, self.hiding, self.outlook)
        ]
        self.region = self.add(InfoCard())
        self.covered = 0.0  # How much of its foot lies under a dialog.
        self.foremost: InfoCard | None = None
        self.prompt = self.add(
            Button(_PROMPT, "", lambda: self.host.act("confirm"), focusable=False, style=theme.Style(18))
        )
        self.prompt.focused = True  # It is what the confirm key presses, so it is lit.

    def arrange(self) -> None:
        """Stack the cards from the foot, the most pressing first, for as long as they fit.

        The theorems have what is left, and the floor's card gives way to a card that needs the whole column.
        """
        cards = self._wanted()
        foot = _PROMPT.height + GAP if self.prompt.visible else self.covered
        # A puzzle's sign makes no sense without its gate's number.
        is_paired = cards[:2] == [self.nearby, self.puzzle] and not self.covered
        needed = cards[: 1 + is_paired]
        height = sum(card.wanted_height + GAP for card in needed) - GAP
        self.floor.visible = height <= UNDER_FLOOR_CARD.height - foot
        room = (UNDER_FLOOR_CARD if self.floor.visible else RIGHT).cut_bottom(foot)[1]
        shown: list[InfoCard] = []
        for card in cards:
            # The fights that are left matter less than the theorems' words.
            rack = max(LOWEST_RACK, self.theorems.list_height * bool(shown and card is self.outlook))
            beside = -GAP if is_paired and card in needed else rack
            fits = card.wanted_height + GAP + beside <= room.height
            if fits or not shown:
                card.box, room = room.cut_bottom(card.wanted_height if fits else room.height, GAP)
                shown.append(card)
        for card in (*self._cards, self.region):
            card.visible = card in shown
        self.theorems.box, self.theorems.visible = room, room.height >= LOWEST_RACK

    def _wanted(self) -> list[InfoCard]:
        """What is pointed at shows alone, and the region only while there is nothing else to say."""
        if self.pointed.description:
            return [self.pointed]
        cards = [card for card in self._cards if card.description]
        cards.sort(key=lambda card: card is not self.foremost)
        return cards or [self.region] * bool(self.region.description)
