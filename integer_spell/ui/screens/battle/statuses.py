"""A unit's statuses, as icons with the turns left, and in words."""

from fractions import Fraction
from math import ceil

from integer_spell.content.locale import Translator
from integer_spell.content.wording import decimal_text
from integer_spell.rules.content import Content
from integer_spell.rules.magic.statuses import KIND
from integer_spell.rules.units import Status
from integer_spell.rules.vocabulary import STATUSES, Element, StatusId
from integer_spell.ui.kit import Box, Painter, Tip, Widget, theme

COLOURS = {"buff": theme.SKY, "debuff": theme.PINK, "both": theme.AMBER}
_SIDE = 28
_IN_A_COLUMN = 3
_TURNS = theme.Style(14, outlined=True)


def guard_text(tr: Translator, content: Content, hundredths: dict[Element, int]) -> str:
    return tr("battle.comma").join(
        f"{tr.name(content.effects[element])} {decimal_text(Fraction(part, 100))}"
        for element, part in hundredths.items()
    )


def status_text(tr: Translator, content: Content, name: StatusId, status: Status) -> str:
    facts = [tr(f"battle.kind.{KIND[name]}")]
    if status.turns:
        facts.append(tr("battle.turns_left", count=status.turns))
    if status.damage:
        facts.append(tr("battle.each_turn", amount=status.damage))
    if status.guard:
        facts.append(guard_text(tr, content, status.guard))
    return tr(
        "battle.status_text",
        name=tr(f"status.{name}.name"),
        facts=tr("battle.comma").join(facts),
        about=tr(f"status.{name}.about"),
    )


class StatusIcons(Widget):
    """They stack upwards from the bottom of the box, in columns that start at its left."""

    def __init__(self, content: Content) -> None:
        super().__init__()
        self.statuses: tuple[tuple[StatusId, Status], ...] = ()
        self._content = content

    def stand_at(self, x: float, y: float) -> None:
        height = _SIDE * _IN_A_COLUMN
        self.box = Box(x, y - height, _SIDE * ceil(len(STATUSES) / _IN_A_COLUMN), height)

    def paint(self, painter: Painter) -> None:
        for place, (name, status) in enumerate(self.statuses):
            box = self._place(place)
            painter.fill(box.inset(1), theme.INK)
            painter.outline(box.inset(1), COLOURS[KIND[name]], 1)
            painter.picture(f"status/{name}", box)
            if status.turns:
                painter.text(str(status.turns), box.moved(2, 1), _TURNS, align="right", valign="bottom")

    def tips(self) -> list[Tip]:
        return [
            Tip(status_text(self.host.tr, self._content, name, status), self._place(place))
            for place, (name, status) in enumerate(self.statuses)
        ]

    def _place(self, place: int) -> Box:
        column, row = divmod(place, _IN_A_COLUMN)
        return Box(self.box.x + column * _SIDE, self.box.bottom - (row + 1) * _SIDE, _SIDE, _SIDE)
