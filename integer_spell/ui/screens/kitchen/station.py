"""One station: its heat, room and limits, its picture, and the timers of what lies on it."""

from math import inf

from integer_spell.rules.state.puzzle import Station
from integer_spell.ui.kit import Box, Painter, Widget, theme
from integer_spell.ui.screens.kitchen.timer import Timer, paint_timer

_HEAD_HEIGHT = 56
_PICTURE_SIZE = 312, 168
# The middle of the cooking surface, down from the top of the picture.
_SURFACE = 72
_MEAT_SIZE = 72, 48
_TIMER_HEIGHT = 46
_NAME = theme.Style(20, serif=True)
_HEAT = theme.Style(18)
_NOTE = theme.Style(15)


class StationView(Widget):
    def __init__(self, box: Box, name: str) -> None:
        super().__init__(box)
        self.name = name
        self.station: Station | None = None
        self.timers: list[Timer] = []
        # The side that cooks here: its place, and its picture.
        self.side: tuple[int, str] | None = None
        self.flicker = 0
        self.aimed = False
        # Where a dialog begins to cover the station. The timers rise over the stove to stay above it.
        self.covered_from = inf
        # What dropping the thing in hand here would do.
        self.note = ("", theme.TEXT)

    @property
    def stove(self) -> Box:
        return self.box.cut_top(_HEAD_HEIGHT)[1].cut_top(_PICTURE_SIZE[1])[0].centred(*_PICTURE_SIZE)

    def meat_box(self, place: int, capacity: int) -> Box:
        width, height = _MEAT_SIZE
        left = self.stove.centre[0] + (place - capacity / 2) * (width + 3)
        return Box(round(left), self.stove.y + _SURFACE - height // 2, width, height)

    def timer_box(self, place: int) -> Box:
        capacity = self.station.capacity if self.station else 0
        top = min(self.stove.bottom, self.covered_from - capacity * _TIMER_HEIGHT)
        return Box(self.box.x, top + place * _TIMER_HEIGHT, self.box.width, _TIMER_HEIGHT)

    def paint(self, painter: Painter) -> None:
        if (station := self.station) is None:
            return
        if self.aimed:
            painter.fill(self.box, theme.faded(theme.AMBER, 0.14))
        self._paint_head(painter, station)
        painter.picture(
            f"station/{station.kind}/{station.heat}/{self.flicker}", self.stove, scale=theme.PIXEL
        )
        if station.spice:
            jar = Box(self.box.right - 48, self.stove.bottom - 52, 48, 48)
            painter.picture(f"ingredient/{station.spice}", jar)
        if self.side:
            painter.picture(self.side[1], self.meat_box(self.side[0], station.capacity), scale=theme.PIXEL)
        for place in range(station.capacity):
            self._paint_place(painter, place)
        if self.note[0]:
            width = min(self.box.width, painter.font(_NOTE).width(self.note[0]) + 28)
            strip = self.stove.cut_bottom(42)[0].centred(width, 36)
            painter.frame(strip, "tip")
            painter.text(self.note[0], strip.inset(9, 4), _NOTE, self.note[1], align="centre")

    def _paint_head(self, painter: Painter, station: Station) -> None:
        tr, head = self.host.tr, self.box.cut_top(_HEAD_HEIGHT - 4)[0]
        painter.frame(head, "button_lit" if self.aimed else "plain")
        room = head.inset(9, 4)
        for meat in reversed(station.accepts[:4]):
            place, room = room.cut_right(32, gap=1)
            painter.picture(f"ingredient/{meat}", place)
        name, heat = room.cut_left(painter.font(_NAME).width(self.name) + 2, gap=4)
        painter.text(self.name, name, _NAME, theme.GOLD)
        flame, heat = heat.cut_left(24, gap=4)
        painter.picture("effect/heat" if station.heat else "effect/cold", flame)
        painter.text(tr("kitchen.heat", heat=station.heat), heat, _HEAT)

    def _paint_place(self, painter: Painter, place: int) -> None:
        box = self.timer_box(place)
        if place < len(self.timers):
            paint_timer(painter, box, self.timers[place])
        else:
            painter.frame(box, "well", theme.faded(theme.UNTINTED, 0.55))
            painter.text(
                self.host.tr("kitchen.room"), box.inset(8), theme.SMALL, theme.DISABLED, align="centre"
            )
