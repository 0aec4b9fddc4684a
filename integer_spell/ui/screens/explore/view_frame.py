"""The frame round the view, and the badges at its edge for what is in sight but beyond it."""

import math
from functools import cache, partial

from integer_spell.ui.kit import Box, Painter, Widget, theme
from integer_spell.ui.map.camera import VIEW
from integer_spell.ui.map.scene import FloorScene
from integer_spell.ui.screens.explore.layout import FRAME

_BADGE, _ARROW = 40, 18
_PITCH = 45
# How far into the view the beacons reach.
BEACON_ROOM = _ARROW + _PITCH + 3


@cache
def _berths(view: Box) -> dict[tuple[float, float], Box]:
    """By their centres."""
    room = view.inset(_ARROW)
    columns, rows = int(room.width // _PITCH), int(room.height // _PITCH)
    berths = [
        cell.centred(_BADGE, _BADGE)
        for across, column in enumerate(room.columns(columns))
        for down, cell in enumerate(column.rows(rows))
        if across in (0, columns - 1) or down in (0, rows - 1)
    ]
    return {berth.centre: berth for berth in berths}


class ViewFrame(Widget):
    def paint(self, painter: Painter) -> None:
        painter.outline(FRAME, theme.BRASS, 2)
        painter.outline(FRAME.inset(2), theme.INK, 2)
        for x in (FRAME.x, FRAME.right - 4):
            for y in (FRAME.y, FRAME.bottom - 4):
                painter.fill(Box(min(x, FRAME.right - 18), y, 18, 4), theme.AMBER)
                painter.fill(Box(x, min(y, FRAME.bottom - 18), 4, 18), theme.AMBER)


class Beacons(Widget):
    """Each takes the nearest berth at which it covers no figure, sign or other beacon."""

    def __init__(self) -> None:
        super().__init__(VIEW)
        self.scene: FloorScene | None = None
        # Each one's place, its picture, and the quarter turns of its arrow from the right.
        self.badges: list[tuple[Box, str, int]] = []

    def update(self, seconds: float) -> None:
        beyond = self.scene.beyond_view() if self.scene else []
        badges: list[tuple[Box, str, int]] = []
        if self.scene and beyond:
            view = self.scene.open_part
            taken = [box.inset(-_ARROW) for box in self.scene.occupied()]
            berths = _berths(view)
            for box, picture in beyond:
                nearest = map(berths.__getitem__, sorted(berths, key=partial(math.dist, box.centre)))
                if not (
                    berth := next((each for each in nearest if not any(map(each.overlaps, taken))), None)
                ):
                    break
                taken.append(berth)
                turn = math.atan2(box.centre[1] - view.centre[1], box.centre[0] - view.centre[0])
                badges.append((berth, picture, round(turn / math.tau * 4)))
        self.badges = badges

    def paint(self, painter: Painter) -> None:
        for box, picture, turns in self.badges:
            painter.frame(box, "well_lit")
            painter.picture(picture, box)
            angle, (x, y) = turns * math.tau / 4, box.centre
            tip = Box(x + math.cos(angle) * 27, y + math.sin(angle) * 27, 0, 0)
            painter.picture("icon/cursor", tip, scale=2, angle=turns * 90)
