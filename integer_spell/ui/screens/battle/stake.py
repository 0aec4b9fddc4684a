"""The drops of ink that are at stake."""

from integer_spell.content.locale import Translator
from integer_spell.ui.kit import Painter, Tip, Widget, theme
from integer_spell.ui.screens.battle.layout import STAKE

_WIDEST_DROP, _DROP_PIXELS = 33, 10
_LABEL = theme.Style(15)


class StakeDrops(Widget):
    """One that has been spilt leaves only its outline, so that the count does not rest on colour."""

    def __init__(self, tr: Translator, full: int) -> None:
        super().__init__(STAKE)
        self._tr, self._full = tr, full
        self.left = full

    def paint(self, painter: Painter) -> None:
        label, row = self.box.cut_top(18)
        painter.text(self._tr("ink.stake.label"), label, _LABEL, theme.ICE, align="centre")
        row = row.centred(min(row.width, self._full * _WIDEST_DROP), row.height)
        for place, box in enumerate(row.columns(self._full)):
            icon = "icon/drop" if place < self.left else "icon/drop_spilt"
            painter.picture(icon, box, scale=max(1, box.width // _DROP_PIXELS))

    def tips(self) -> list[Tip]:
        return [Tip(self._tr("ink.stake.tip", left=self.left, full=self._full), self.box)]
