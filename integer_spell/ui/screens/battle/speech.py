"""The apprentice's speech bubble, and the banner that announces a discovery or a chain."""

from collections.abc import Callable

from integer_spell.ui.base.text.fonts import font
from integer_spell.ui.base.text.wrapping import wrap
from integer_spell.ui.kit import Box, Painter, Picture, Widget, ease_out, theme
from integer_spell.ui.screens.battle.layout import BANNER, SPEECH

_REMARK_SECONDS = 2.8
_BANNER_SECONDS = 1.7
_OPENING_SECONDS = 0.15
_WORDS_HEIGHT = SPEECH.height - 42
_ACTION_WIDTH = 275


class Speech(Widget):
    """A remark passes by itself. A proposal stays, with the action under it, and a click adopts it."""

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
        return 21 * max(2, len(wrap(self.action, font(theme.SMALLEST_TEXT, False), _ACTION_WIDTH)))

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
        room = bubble.inset(15, 12)
        if self.action:
            foot, room = room.cut_bottom(self._action_height, gap=3)
            painter.fill(foot.inset(-3, 0), theme.SEPIA)
            painter.text(self.action, foot.inset(3, 1), theme.SMALL, theme.GOLD, align="centre")
        painter.text(self.words, room, theme.Style(17), theme.SEPIA)

    def on_click(self, x: float, y: float) -> None:
        if self.action:
            self._adopt()


class Banner(Widget):
    """Announcements queue here and never hold up play, so none is missed by skipping."""

    def __init__(self) -> None:
        super().__init__(BANNER)
        self.visible = False
        self.opening = 0.0
        self._queue: list[tuple[str, str, Picture, theme.Colour]] = []
        self._age = 0.0

    def announce(self, title: str, detail: str, icon: Picture, colour: theme.Colour = theme.GOLD) -> None:
        self._queue.append((title, detail, icon, colour))
        self.visible = True

    def dismiss(self) -> None:
        self._queue, self._age, self.visible = [], 0.0, False

    def update(self, seconds: float) -> None:
        self._age += seconds * len(self._queue)
        if self._age >= _BANNER_SECONDS:
            self._queue, self._age = self._queue[1:], 0.0
            self.visible = bool(self._queue)
            self.repaint()
        instant = self.host.settings.animation_speed == "instant"
        edge = min(self._age, _BANNER_SECONDS - self._age) / _OPENING_SECONDS
        self.opening = 1.0 if instant else ease_out(min(1.0, edge))

    def paint(self, painter: Painter) -> None:
        if not self._queue:
            return
        title, detail, icon, colour = self._queue[0]
        heading, below = theme.Style(32, serif=True), theme.Style(18)
        width = min(650, max(painter.font(heading).width(title), painter.font(below).width(detail)) + 4)
        whole = self.box.centred(width + 132, self.box.height)
        band = whole.centred(whole.width, whole.height * self.opening)
        painter.fill(band, theme.faded(theme.INK, 0.92))
        for y in (band.y, band.bottom - 3):
            painter.fill(Box(band.x - 24, y, band.width + 48, 3), colour)
        for x in (band.x - 24, band.right + 24):
            for y in (band.y, band.bottom - 3):
                painter.fill(Box(x - 4, y - 3, 9, 9), colour)
        if self.opening == 1:
            place, room = whole.inset(20, 6).cut_left(76, gap=14)
            painter.picture(icon, place)
            top, bottom = room.cut_top(44 if detail else room.height)
            painter.text(title, top, heading, colour)
            painter.text(detail, bottom, below)
