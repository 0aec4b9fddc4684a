"""The key bar of a replay. It also shows the progress, so that nothing has to cover the game."""

from integer_spell.ui.base import theme
from integer_spell.ui.base.geometry import KEY_BAR
from integer_spell.ui.kit.widgets.key_bar import KeyBar
from integer_spell.ui.render.painter import Painter

_PROGRESS, _KEYS = KEY_BAR.cut_right(480)
_STYLE = theme.Style(15)


class ReplayBar(KeyBar):
    def __init__(self) -> None:
        super().__init__()
        self.box = _KEYS
        self.state = ""
        self.position = self.length = 0

    def paint(self, painter: Painter) -> None:
        super().paint(painter)
        painter.fill(_PROGRESS, theme.INK)
        painter.fill(KEY_BAR.cut_top(4)[0], theme.SLATE)
        shown = self.position / self.length if self.length else 1
        painter.fill(KEY_BAR._replace(width=KEY_BAR.width * shown, height=4), theme.GOLD)
        count, state = _PROGRESS.inset(14, 4).moved(0, 2).cut_right(190, gap=12)
        painter.text(self.state, state, _STYLE, theme.GOLD, align="right")
        painter.text(f"{self.position:,} / {self.length:,}", count, _STYLE, align="right")
