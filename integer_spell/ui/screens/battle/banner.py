"""The banner that announces an ambush, a discovery or a chain."""

from integer_spell.ui.kit import Box, Painter, Picture, Widget, ease_out, theme
from integer_spell.ui.screens.battle.layout import BANNER, SLIM_BANNER

_BANNER_SECONDS = 1.7
_OPENING_SECONDS = 0.15


class BattleBanner(Widget):
    """Announcements queue here and never hold up play, so none is missed by skipping."""

    def __init__(self) -> None:
        super().__init__(BANNER)
        self.visible = False
        self.opening = 0.0
        self._queue: list[tuple[str, str, Picture, theme.Colour]] = []
        self._age = 0.0
        self._announced: set[tuple[str, str]] = set()
        self._minor: set[str] = set()

    def announce(
        self, title: str, detail: str, icon: Picture, colour: theme.Colour = theme.GOLD, minor: bool = False
    ) -> None:
        """Once in a battle is enough for the same news. What is `minor` is dropped when room is short."""
        if minor:
            self._minor.add(title)
        if (title, detail) not in self._announced:
            self._announced.add((title, detail))
            self._queue.append((title, detail, icon, colour))
            self.visible = True

    def make_way(self, is_slim: bool) -> None:
        self.box = SLIM_BANNER if is_slim else BANNER
        if is_slim and any(title in self._minor for title, *_ in self._queue):
            self._queue, self._age = [news for news in self._queue if news[0] not in self._minor], 0.0
            self.visible = bool(self._queue)
            self.repaint()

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
        whole = self.box.inset(8, 0)
        band = whole.centred(whole.width, whole.height * self.opening)
        painter.fill(band, theme.INK)
        for y in (band.y, band.bottom - 3):
            painter.fill(Box(band.x, y, band.width, 3), colour)
            for x in (band.x, band.right):
                painter.fill(Box(x - 4, y - 3, 9, 9), colour)
        if self.opening == 1 and self.box == SLIM_BANNER:
            painter.text(title, whole.inset(12, 2), theme.Style(17, serif=True), colour, align="centre")
        elif self.opening == 1:
            place, room = whole.inset(12, 4).cut_left(52, gap=12)
            painter.picture(icon, place)
            top, bottom = room.cut_top(27 if detail else room.height)
            painter.text(title, top, theme.Style(21, serif=True), colour)
            painter.text(detail, bottom, theme.Style(17))
