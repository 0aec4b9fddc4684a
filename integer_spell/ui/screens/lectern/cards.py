"""The lectern's widgets: a card that can be chosen, and the shelf of theorems that are held."""

from collections.abc import Callable
from functools import partial

from integer_spell.rules.engine.context import Context
from integer_spell.rules.theorems.proving import places_for
from integer_spell.ui.kit import Box, InputAction, Painter, Tip, Widget, ease_out, theme
from integer_spell.ui.shared.codex.headings import capitalised
from integer_spell.ui.shared.theorems.cards import run_on, size_in
from integer_spell.ui.shared.theorems.plate import Plate, PlateFace
from integer_spell.ui.shared.theorems.reading import idle_reading

_LIFT, _DEAL_SECONDS, _DEAL_DROP = 8, 0.3, 18
_WIDEST_PLACE, _NARROWEST_WITH_TAG, _GAP = 300, 230, 6
_WORDS = theme.Style(15)


class OfferCard(Plate):
    """The one with the focus stands higher than the others, in a frame."""

    focusable = True
    clickable = True

    def __init__(
        self, box: Box, face: PlateFace, on_press: Callable[[], object], on_point: Callable[[Widget], object]
    ) -> None:
        super().__init__(box, face)
        self._on_press, self._on_point = on_press, on_point
        self.dealt = 0.0  # It is in place at 1, and waits below 0.

    def update(self, seconds: float) -> None:
        self.dealt = min(1.0, self.dealt + seconds * self.host.animation_speed / _DEAL_SECONDS)

    def paint(self, painter: Painter) -> None:
        box = self.box.moved(
            0, round(_DEAL_DROP * (1 - ease_out(max(0.0, self.dealt)))) - _LIFT * self.focused
        )
        if self.focused:
            painter.outline(box.inset(-9), theme.faded(theme.GOLD, 0.25), 4)
            painter.outline(box.inset(-5), theme.GOLD, 3)
        self.paint_at(painter, box)

    def on_action(self, action: InputAction) -> bool:
        if action == "confirm":
            self._on_press()
        return action == "confirm"

    def on_hover(self, x: float, y: float) -> None:
        self._on_point(self)

    def on_click(self, x: float, y: float) -> None:
        self._on_press()


class Shelf(Widget):
    """A place for each theorem that the pair can hold."""

    def __init__(self, box: Box, context: Context) -> None:
        super().__init__(box)
        held = context.run.party.theorems
        self._cards = idle_reading(self.host.tr, context, context.run.party.master).cards[: len(held)]
        count = max(1, len(held), places_for(context, held))
        width = min(box.width, count * (_WIDEST_PLACE + _GAP))
        self._places = box.centred(width, box.height).columns(count, _GAP)

    def paint(self, painter: Painter) -> None:
        for card, box in zip(self._cards, self._places, strict=False):
            painter.frame(box, "button")
            name, room = box.inset(6, 4).cut_top(20)
            row = self.host.session.content.theorems[card.theorem.id]
            painter.text(self.host.tr.name(row), name, theme.SMALL, theme.GOLD, align="centre")
            is_wide = box.width > 260 and not self.host.settings.larger_text
            place, room = room.cut_left(48 if is_wide else 32, gap=3)
            painter.picture(card.icon, place)
            if card.mark:
                painter.picture(card.mark, Box(place.right - 14, place.bottom - 16, 16, 16), scale=1)
            text = capitalised(card.text)
            if box.width > _NARROWEST_WITH_TAG:
                ways = f"{text}\n{card.tag}", run_on(text, card.tag)
                text = max(ways, key=partial(size_in, painter, box=room, style=_WORDS))
            painter.text(text, room, _WORDS)
        for box in self._places[len(self._cards) :]:
            painter.frame(box, "well")
            painter.text(self.host.tr("lectern.free"), box.inset(6), theme.SMALL, theme.MUTED, align="centre")

    def tips(self) -> list[Tip]:
        return [Tip(card.tip, box) for card, box in zip(self._cards, self._places, strict=False)]
