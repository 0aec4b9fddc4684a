"""A unit's statuses, as icons with the turns left, and in words."""

from collections.abc import Sequence
from functools import lru_cache

from integer_spell.content.locale import Translator
from integer_spell.rules.state.units import Held
from integer_spell.rules.tables.powers import PowerRow
from integer_spell.rules.vocabulary import ELEMENTS, Element
from integer_spell.ui.effects.layer import Point
from integer_spell.ui.kit import Box, Painter, Tip, Widget, theme
from integer_spell.ui.screens.battle.layout import SITUATION, STAGE

COLOURS: dict[str, theme.Colour] = {"buff": theme.SKY, "debuff": theme.PINK, "both": theme.AMBER}
_SIDE = 24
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


@lru_cache(maxsize=32)
def clearest_places(count: int, figure: Box, below: Box | None, taken: tuple[Box, ...]) -> list[Box]:
    """For a unit's icons: in rows `below` its gauge, or in columns at its side, whichever covers least."""
    side = _SMALL_SIDE if count > _MANY else _SIDE

    def grid(x: float, y: float, length: int, step: Point, turn: Point) -> list[Box]:
        return [
            Box(
                x + (along * step[0] + line * turn[0]) * side,
                y + (along * step[1] + line * turn[1]) * side,
                side,
                side,
            )
            for line, along in (divmod(place, length) for place in range(count))
        ]

    choices = [
        grid(x, y, _IN_A_COLUMN, (0, down), (outwards, 0))
        for y, down in ((figure.bottom - side - 4, -1), (figure.y, 1))
        for x, outwards in ((figure.right, 1), (figure.x - side, -1))
    ]
    if below:
        choices.insert(0, grid(below.x, below.bottom, int(below.width // side), (1, 0), (0, 1)))

    def covered(places: list[Box]) -> float:
        xs, ys = [place.x for place in places], [place.y for place in places]
        near = list(
            filter(Box(min(xs), min(ys), max(xs) - min(xs) + side, max(ys) - min(ys) + side).overlaps, taken)
        )
        hidden = sum(side**2 - _shared(place, STAGE) + _shared(place, SITUATION) for place in places)
        return 9 * hidden + sum(_shared(place, other) for place in places for other in near)

    return min(choices, key=covered)


def _shared(one: Box, other: Box) -> float:
    across = min(one.right, other.right) - max(one.x, other.x)
    return across * max(0, min(one.bottom, other.bottom) - max(one.y, other.y)) if across > 0 else 0


class StatusIcons(Widget):
    def __init__(self) -> None:
        super().__init__(STAGE)
        self.statuses: Sequence[tuple[PowerRow, Held]] = ()
        self.places: list[Box] = []

    def paint(self, painter: Painter) -> None:
        for box, (row, held) in zip(self.places, self.statuses, strict=True):
            painter.fill(box, theme.INK)
            painter.outline(box, COLOURS[row.kind], 1)
            painter.picture(row.picture, box)
            if held.turns:
                turns, face = str(held.turns), painter.font(_TURNS)
                # On a ground of its own, since the icons are as bright as the figure.
                painter.fill(box.cut_right(face.width(turns) + 1)[0].cut_bottom(face.size)[0], theme.INK)
                painter.text(turns, box.moved(0, 1), _TURNS, align="right", valign="bottom")

    def tips(self) -> list[Tip]:
        return [
            Tip(status_text(self.host.tr, row, held), box)
            for box, (row, held) in zip(self.places, self.statuses, strict=True)
        ]
