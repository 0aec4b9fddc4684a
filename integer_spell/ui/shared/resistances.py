"""A unit's five resistances in a row."""

from collections.abc import Mapping
from fractions import Fraction

from integer_spell.rules.vocabulary import ELEMENTS, Element
from integer_spell.ui.kit import Box, Painter, Tip, Widget, theme
from integer_spell.ui.shared.words import effect_name, signed_percent


class Resistances(Widget):
    """An element that is missing from `values` has not been tried, and shows as a question mark."""

    def __init__(self, box: Box, values: Mapping[Element, Fraction]) -> None:
        super().__init__(box)
        self.values = values

    def paint(self, painter: Painter) -> None:
        for element, box in self._places():
            icon, room = box.cut_left(24, gap=3 if box.width < 100 else 8)
            painter.picture(f"effect/{element}", icon)
            value = self.values.get(element)
            colour = theme.MUTED if not value else theme.GOOD if value > 0 else theme.BAD
            text = "?" if value is None else signed_percent(value)
            painter.text(
                text, room.centred(room.width, 24), theme.SMALL if box.width < 100 else theme.BODY, colour
            )

    def tips(self) -> list[Tip]:
        tr, content, tips = self.host.tr, self.host.session.content, []
        for element, box in self._places():
            value = self.values.get(element)
            key = "untried" if value is None else "less" if value > 0 else "more" if value < 0 else "plain"
            name, share = effect_name(tr, content, element), abs(round(value * 100)) if value else 0
            tips.append(Tip(tr(f"party.resists.{key}", element=name, percent=share), box))
        return tips

    def _places(self) -> list[tuple[Element, Box]]:
        return list(zip(ELEMENTS, self.box.columns(len(ELEMENTS), gap=1), strict=True))
