"""The resting board, where a piece waits off the heat for its turn."""

from integer_spell.rules.kitchen.heat import CARRY_OVER
from integer_spell.ui.kit import Box, Painter, Widget, theme
from integer_spell.ui.screens.kitchen.timer import Timer, paint_course_number

_HEAD_HEIGHT = 52
_PICTURE_HEIGHT = 172
_LETTERING = theme.Style(15)


class RestingView(Widget):
    def __init__(self, box: Box) -> None:
        super().__init__(box)
        self.timer: Timer | None = None
        self.aimed = False
        # Why the thing in hand cannot rest here.
        self.note = ""

    @property
    def stand(self) -> Box:
        return self.box.cut_top(_HEAD_HEIGHT)[1].cut_top(_PICTURE_HEIGHT)[0]

    @property
    def meat_box(self) -> Box:
        return self.stand.centred(72, 48).moved(0, -10)

    @property
    def caption_box(self) -> Box:
        return self.box.cut_top(_HEAD_HEIGHT + _PICTURE_HEIGHT)[1]

    def paint(self, painter: Painter) -> None:
        tr, head = self.host.tr, self.box.cut_top(_HEAD_HEIGHT)[0]
        if self.aimed:
            painter.fill(self.box, theme.faded(theme.AMBER, 0.14))
        painter.frame(head, "button_lit" if self.aimed else "plain")
        painter.text(
            tr("kitchen.resting.name"),
            head.inset(6, 4),
            theme.Style(20, serif=True),
            theme.GOLD,
            align="centre",
        )
        painter.picture("station/resting", self.stand, scale=theme.PIXEL)
        painter.frame(self.caption_box, "well_lit" if self.timer and self.timer.preview else "well")
        room = self.caption_box.inset(8, 5)
        if self.timer and not self.note:
            self._paint_timer(painter, room, self.timer)
        else:
            painter.text(
                self.note or tr("kitchen.resting.about", heat=CARRY_OVER), room, _LETTERING, theme.MUTED
            )

    def _paint_timer(self, painter: Painter, room: Box, timer: Timer) -> None:
        first, verdict = room.cut_top(44)
        number, taken = first.cut_left(16, gap=8)
        paint_course_number(painter, number.centred(16, 20), timer.course)
        painter.text(self.host.tr("kitchen.resting.keeps", heat=timer.landings[0]), taken, _LETTERING)
        painter.text(timer.verdict[0], verdict, _LETTERING, timer.verdict[1], valign="top")
