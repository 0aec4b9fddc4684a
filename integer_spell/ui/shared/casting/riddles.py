"""The conditions of wards and rune doors, shown above the spell dialog."""

from collections.abc import Sequence

from integer_spell.arithmetic.conditions import Requirement
from integer_spell.content.wording import requirement_text
from integer_spell.ui.kit import Box, Label, Painter, Span, Widget, theme

# Whose it is, and its condition or the designer's words that stand for it.
Riddle = tuple[str, Requirement | str]
_LINE_HEIGHT = 28
_MOST_IN_ONE_COLUMN = 2


class Riddles(Widget):
    """Grows upwards from the top edge of `below`. Monsters or doors with the same condition share a line."""

    def __init__(self, below: Box, riddles: Sequence[Riddle]) -> None:
        bearers: dict[Requirement | str, dict[str, None]] = {}
        for label, requirement in riddles:
            bearers.setdefault(requirement, {})[label] = None
        across = 1 if len(bearers) <= _MOST_IN_ONE_COLUMN else 2
        down = -(-len(bearers) // across)
        height = down * _LINE_HEIGHT + 6
        super().__init__(Box(below.x + 9, below.y - height, below.width - 18, height))
        tr, rows = self.host.tr, self.box.inset(10, 3).rows(down)
        places = [place for row in rows for place in row.columns(across, gap=12)]
        for place, (requirement, labels) in zip(places, bearers.items(), strict=False):
            riddle = requirement if isinstance(requirement, str) else requirement_text(tr, requirement)
            who = tr.listed(labels)
            text = [Span(f"{who}  ", theme.PINK), Span(riddle, theme.ICE)]
            self.add(
                Label(place, text, theme.Style(18), icon="icon/ward", tooltip=f"{who}\n{riddle}".strip())
            )

    def paint(self, painter: Painter) -> None:
        painter.fill(self.box, theme.faded(theme.INK, 0.92))
        painter.fill(self.box.cut_top(2)[0], theme.SKY)
