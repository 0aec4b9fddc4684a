"""A unit's statuses, as icons with the turns left, and in words."""

from collections.abc import Sequence
from math import ceil

from integer_spell.content.locale import Translator
from integer_spell.rules.state.units import Held
from integer_spell.rules.tables.content import Content
from integer_spell.rules.tables.powers import PowerRow
from integer_spell.rules.vocabulary import ELEMENTS, Element
from integer_spell.ui.kit import Box, Painter, Tip, Widget, theme

COLOURS: dict[str, theme.Colour] = {"buff": theme.SKY, "debuff": theme.PINK, "both": theme.AMBER}
_SIDE = 28
# More than this many are drawn smaller, to keep off the neighbours.
_MANY, _SMALL_SIDE = 12, 19
_IN_A_COLUMN = 3
_TURNS = theme.Style(14, outlined=True)


def guard_text(tr: Translator, hundredths: dict[Element, int]) -> str:
    """A guard meets a blow with its resistance to void."""
    parts = hundredths.values()
    return tr("battle.guard_text", blows=hundredths.get("void", 0), least=min(parts), most=max(parts))


def status_text(tr: Translator, row: PowerRow, held: Held) -> str:
    facts = [tr(f"battle.kind.{row.kind}")]
    if held.turns:
        facts.append(tr("battle.turns_left", count=held.turns))
    if held.amount:
        facts.append(tr("battle.each_turn", amount=held.amount))
    rolled = guard_text(tr, dict(zip(ELEMENTS, held.rolled, strict=False))) if held.rolled else ""
    return tr(
        "battle.status_text",
        name=tr.name(row),
        facts=tr.listed(facts),
        about=tr("ui.between_sentences").join(filter(None, (tr.description(row), rolled))),
    )


class StatusIcons(Widget):
    """They stack upwards from the bottom of the box, in columns that start at its left."""

    def __init__(self, content: Content) -> None:
        super().__init__()
        self.statuses: Sequence[tuple[PowerRow, Held]] = ()
        self._content = content

    def stand_at(self, x: float, y: float) -> None:
        height = _SIDE * _IN_A_COLUMN
        self.box = Box(
            x,
            y - height,
            _SIDE * ceil(sum(row.is_status for row in self._content.powers.values()) / _IN_A_COLUMN),
            height,
        )

    @property
    def places(self) -> list[Box]:
        return [self._place(place) for place in range(len(self.statuses))]

    def paint(self, painter: Painter) -> None:
        for place, (row, held) in enumerate(self.statuses):
            box = self._place(place)
            painter.fill(box.inset(1), theme.INK)
            painter.outline(box.inset(1), COLOURS[row.kind], 1)
            painter.picture(row.picture, box)
            if held.turns:
                painter.text(str(held.turns), box.moved(2, 1), _TURNS, align="right", valign="bottom")

    def tips(self) -> list[Tip]:
        return [
            Tip(status_text(self.host.tr, row, held), self._place(place))
            for place, (row, held) in enumerate(self.statuses)
        ]

    def _place(self, place: int) -> Box:
        column, row = divmod(place, _IN_A_COLUMN)
        side = _SMALL_SIDE if len(self.statuses) > _MANY else _SIDE
        return Box(self.box.x + column * side, self.box.bottom - (row + 1) * side, side, side)
