"""The marks on the floor while aiming, and the list of targets."""

from collections.abc import Callable, Sequence

from integer_spell.rules.state.cells import cells_in, has, neighbour
from integer_spell.rules.vocabulary import STEPS
from integer_spell.ui.kit import Box, Painter, Widget, theme
from integer_spell.ui.map.scene import FloorScene
from integer_spell.ui.screens.explore.aim.forecast import Outcome
from integer_spell.ui.screens.explore.facts import Description

_EDGE, _BADGE = 2, 28
_ROW, _PADDING = 38, 10
_NAME = theme.Style(17)


class RangeMarks(Widget):
    """A line round the cells in range, and an icon on each cell that would change."""

    def __init__(self, scene: FloorScene, in_range: int) -> None:
        super().__init__()
        self._scene, self._in_range = scene, in_range
        self.outcomes: Sequence[Outcome] = ()

    def paint(self, painter: Painter) -> None:
        for cell in cells_in(self._in_range):
            box = self._scene.box_of(cell)
            painter.fill(box.inset(1), theme.faded(theme.SKY, 0.12))
            cuts = {"up": box.cut_top, "down": box.cut_bottom, "left": box.cut_left, "right": box.cut_right}
            for side, step in STEPS.items():
                if not has(self._in_range, neighbour(cell, step)):
                    painter.fill(cuts[side](_EDGE)[0], theme.SKY)
        for fact, cells in self.outcomes:
            for cell in cells_in(cells):
                box = self._scene.box_of(cell)
                painter.outline(box.inset(3), fact.colour)
                # A device's number is written at its foot.
                room = box.cut_top(_BADGE)[0] if has(self._scene.tags.cells, cell) else box
                badge = room.centred(_BADGE, _BADGE)
                painter.fill(badge, theme.faded(theme.INK, 0.55))
                painter.picture(fact.icon, badge, scale=2)


class TargetList(Widget):
    """Pointing at a row aims at it, and a click casts."""

    clickable = True

    def __init__(
        self, room: Box, targets: Sequence[Description], on_point: Callable[[int], object],
        on_choose: Callable[[], object],
    ) -> None:  # fmt: skip
        self._rows = min(int(room.height - 2 * _PADDING) // _ROW, len(targets))
        super().__init__(room)
        self._targets, self._on_point, self._on_choose = targets, on_point, on_choose
        self.chosen: int | None = None
        self.first = 0

    def select(self, place: int | None) -> None:
        self.chosen = place
        if place is not None:
            self.first = min(max(self.first, place - self._rows + 1), place)

    def paint(self, painter: Painter) -> None:
        painter.frame(self.box, "plain")
        for place, box in self._places():
            if place == self.chosen:
                painter.frame(box, "button_lit")
            icon, name = box.inset(6, 2).cut_left(32, gap=8)
            painter.picture(self._targets[place].picture, icon)
            painter.text(self._targets[place].title, name, _NAME)
        if len(self._targets) > self._rows:
            track = self.box.inset(6, _PADDING).cut_right(4)[0]
            each = track.height / len(self._targets)
            painter.fill(track._replace(y=track.y + self.first * each, height=self._rows * each), theme.MUTED)

    def on_hover(self, x: float, y: float) -> None:
        for place, box in self._places():
            if box.contains(x, y) and place != self.chosen:
                self._on_point(place)

    def on_click(self, x: float, y: float) -> None:
        if any(box.contains(x, y) for _, box in self._places()):
            self.on_hover(x, y)
            self._on_choose()

    def on_scroll(self, rows: int) -> bool:
        self.first = max(0, min(self.first + rows, len(self._targets) - self._rows))
        return True

    def _places(self) -> list[tuple[int, Box]]:
        return list(
            enumerate(self.box.inset(_PADDING).cut_top(self._rows * _ROW)[0].rows(self._rows), self.first)
        )
