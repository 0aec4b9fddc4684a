"""Every standing ward as a sentence, above the monsters."""

from math import ceil

from integer_spell.content.locale import Translator
from integer_spell.content.wording import condition_text, requirement_text
from integer_spell.rules.state.units import Unit
from integer_spell.ui.kit import Box, Painter, Span, Widget, theme
from integer_spell.ui.screens.battle.layout import WARDS
from integer_spell.ui.screens.battle.roster import FEW, Roster

_STYLE = theme.Style(18)
_BOSS_MARK = "★"


class WardBoard(Widget):
    def __init__(self, roster: Roster, tr: Translator) -> None:
        super().__init__(WARDS)
        self.wards: tuple[tuple[str, str], ...] = ()
        self._roster, self._tr = roster, tr
        self._source: object = None

    def show(self) -> None:
        roster, tr = self._roster, self._tr
        warded = [monster for monster in roster.monsters if monster.ward and not monster.down]
        if (source := [(each.id, roster.letters[each.id], each.ward) for each in warded]) == self._source:
            return
        self._source = source
        if len(warded) <= FEW:
            self.wards = tuple((roster.name(tr, each.id), requirement_text(tr, each.ward)) for each in warded)
        else:
            self.wards = tuple((roster.letters[each.id] or _BOSS_MARK, self._brief(each)) for each in warded)

    def _brief(self, monster: Unit) -> str:
        phrases = (condition_text(self._tr, condition) for condition in monster.ward)
        return self._tr("battle.brief_ward", phrases=self._tr("condition.and").join(phrases))

    def paint(self, painter: Painter) -> None:
        columns, rows = self.box.columns(ceil(len(self.wards) / FEW) or 1, gap=3), self.box.rows(FEW, gap=2)
        for place, (name, sentence) in enumerate(self.wards):
            column, row = columns[place // FEW], rows[place % FEW]
            box = Box(column.x, row.y, column.width, row.height)
            if len(self.wards) <= FEW:
                wanted = painter.font(_STYLE).width(f"{name}  {sentence}") + 58
                box = box._replace(width=min(box.width, wanted))
            painter.fill(box, theme.NIGHT)
            painter.outline(box, theme.VIOLET, 2)
            mark, room = box.inset(4, 2).cut_left(32 if len(self.wards) <= FEW else 18, gap=2)
            if len(self.wards) <= FEW:
                painter.picture("icon/ward", mark)
                painter.text([Span(f"{name}:", theme.PINK), " ", sentence], room, _STYLE)
            else:
                painter.text(name, mark, theme.Style(15), theme.PINK, align="centre")
                painter.text(sentence, room, theme.SMALL)
