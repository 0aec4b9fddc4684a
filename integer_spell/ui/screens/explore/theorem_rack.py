"""The theorems with their conditions, the free places, the legacy and the school's rule."""

from integer_spell.rules.engine.context import Context
from integer_spell.rules.theorems.proving import places_for
from integer_spell.ui.base import routes
from integer_spell.ui.base.pictures import scenery_key
from integer_spell.ui.kit import Box, Painter, Tip, Widget, theme
from integer_spell.ui.screens.explore.layout import GAP, UNDER_FLOOR_CARD
from integer_spell.ui.shared.codex.headings import capitalised
from integer_spell.ui.shared.ideas import has_met
from integer_spell.ui.shared.theorems.reading import CardFace, idle_reading

_ROW, _TALLEST_ROW, _PADDING, _BETWEEN = 38, 42, 8, 14
_LOWEST_SCENERY = 90
_SHADE = (200, 200, 215, 255)  # So that it does not draw the eye from the floor.
LOWEST_RACK = _ROW + 2 * _PADDING
_WORDS = theme.Style(15)


class TheoremRack(Widget):
    """A list where there is room, and else a row of icons. A picture of the region fills the rest."""

    def __init__(self) -> None:
        super().__init__(UNDER_FLOOR_CARD)
        # None is a free place. Those that take no place come last, and are edged in gold.
        self.cards: tuple[CardFace | None, ...] = ()
        self.scenery = scenery_key("")
        self._places = 0
        self._shown_for: object = None

    def show(self, context: Context) -> None:
        party, self.scenery = context.run.party, scenery_key(context.region.scenery)
        self.clickable = bool(context.content.theorems) and has_met(self.host.session, "theorem")
        held = party.theorems, party.legacy, party.meal, party.bosses_beaten
        if not self.clickable or held == self._shown_for:
            return
        self._shown_for, taken = held, len(party.theorems)
        cards = idle_reading(self.host.tr, context, party.master).cards
        placeless = [c for c in cards if c.theorem == party.legacy or c.theorem.id == party.school_rule]
        self._places = max(taken, places_for(context, party.theorems))
        self.cards = (*cards[:taken], *[None] * (self._places - taken), *placeless)

    def paint(self, painter: Painter) -> None:
        boxes, spare = self._boxes(), self.spare
        if has_scenery := spare.height >= _LOWEST_SCENERY:
            painter.cover(self.scenery, spare.inset(2), _SHADE)
            painter.outline(spare.inset(2), theme.STEEL, 3)
        if boxes:
            painter.frame(self.box.cut_bottom(spare.height, GAP)[1] if has_scenery else self.box, "plain")
        for place, (card, box) in enumerate(boxes):
            well, words = box.cut_left(min(box.width, _ROW), gap=8)
            well = well.centred(well.width - 2, _ROW - 2)
            painter.frame(well, "well" if place < self._places else "tip")
            if card:
                painter.picture(card.icon, well, scale=1 if well.width < 26 else 2)
                if card.mark:
                    painter.picture(card.mark, Box(well.right - 17, well.bottom - 17, 16, 16))
            if self._is_list:
                self._paint_words(painter, card, words)

    def _paint_words(self, painter: Painter, card: CardFace | None, box: Box) -> None:
        if card is None:
            painter.text(self.host.tr("lectern.free"), box, _WORDS, theme.DISABLED)
            return
        text, width = capitalised(card.text), painter.font(_WORDS).width
        tag, words = box.cut_right(width(card.tag), gap=_BETWEEN)
        if is_stacked := width(text) > words.width:  # Each has a line of its own, rather than both wrapping.
            words, tag = box.centred(box.width, _ROW - 2).rows(2)
        painter.text(text, words, _WORDS)
        painter.text(card.tag, tag, _WORDS, theme.GOLD, align="left" if is_stacked else "right")

    def tips(self) -> list[Tip]:
        return [
            Tip(card.tip if card else self.host.tr("lectern.free_tip"), box) for card, box in self._boxes()
        ]

    def on_click(self, x: float, y: float) -> None:
        self.host.go(routes.Spellbook(tab="theorems"))

    @property
    def spare(self) -> Box:
        """What the theorems leave of its box."""
        boxes = self._boxes()
        return self.box.cut_top(boxes[-1][1].bottom + _PADDING - self.box.y, GAP)[1] if boxes else self.box

    @property
    def list_height(self) -> float:
        return len(self.cards) * _ROW + 2 * _PADDING

    @property
    def _is_list(self) -> bool:
        return self.box.height >= self.list_height

    def _boxes(self) -> list[tuple[CardFace | None, Box]]:
        room, count = self.box.inset(_PADDING + 2, _PADDING), max(1, len(self.cards))
        if self._is_list:
            boxes = room.cut_top(min(room.height, count * _TALLEST_ROW))[0].rows(count)
        else:
            boxes = room.cut_top(_ROW)[0].cut_left(min(room.width, count * _ROW))[0].columns(count)
        return list(zip(self.cards, boxes, strict=False))
