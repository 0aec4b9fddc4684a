"""The apprentice's speech bubble."""

from collections.abc import Callable

from integer_spell.ui.base.text.fonts import font
from integer_spell.ui.base.text.wrapping import line_count
from integer_spell.ui.kit import Box, Painter, Widget, theme
from integer_spell.ui.screens.battle.layout import SPEECH

_REMARK_SECONDS = 2.8
_WORDS_HEIGHT = SPEECH.height - 42
_ACTION_WIDTH, _ACTION_MARGIN = 275, 4


class Speech(Widget):
    """A remark disappears by itself. A proposal stays, with its action under it, and a click adopts it."""

    clickable = True

    def __init__(self, adopt: Callable[[], object]) -> None:
        super().__init__(SPEECH)
        self.visible = False
        self.portrait = self.words = self.action = ""
        self._adopt = adopt
        self._left: float | None = None

    def say(self, portrait: str, words: str, action: str = "", *, stay: bool = False) -> None:
        self.portrait, self.words, self.action, self.visible = portrait, words, action, True
        self.box = SPEECH._replace(height=_WORDS_HEIGHT + self._action_height if action else 108)
        self._left = None if stay else _REMARK_SECONDS

    @property
    def _action_height(self) -> float:
        """A long integer takes a line more, which must not push out the cost."""
        face = self.font(theme.SMALL)
        lines = line_count(self.action, font(theme.SMALLEST_TEXT, False), _ACTION_WIDTH)
        return max(21 * max(2, lines), face.size + face.line_height)

    def withdraw(self) -> None:
        if self._left is None:
            self.visible = False

    def update(self, seconds: float) -> None:
        # Reading takes as long at any animation speed.
        if self._left is not None:
            self._left -= seconds
            self.visible = self._left > 0

    def paint(self, painter: Painter) -> None:
        face, bubble = self.box.cut_right(108, gap=9)
        face = face._replace(height=108)
        painter.frame(face, "plain")
        painter.picture(self.portrait, face)
        painter.frame(bubble, "parchment")
        for step in range(4):
            painter.fill(
                Box(bubble.right - 6 + 3 * step, face.y + 48 + 3 * step, 3, 24 - 6 * step), theme.PARCHMENT
            )
        room = bubble.inset(15, 10)
        if self.action:
            foot, room = room.cut_bottom(self._action_height + 2 * _ACTION_MARGIN, gap=3)
            painter.fill(foot.inset(-3, 0), theme.SEPIA)
            painter.text(self.action, foot.inset(3, _ACTION_MARGIN), theme.SMALL, theme.GOLD, align="centre")
        painter.text(self.words, room, theme.Style(17), theme.SEPIA)

    def on_click(self, x: float, y: float) -> None:
        if self.action:
            self._adopt()
