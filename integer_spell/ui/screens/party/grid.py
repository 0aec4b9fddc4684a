"""One grid for all that the pair have: a row of what each wears, and then the pack."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from integer_spell.rules.state.units import Hero
from integer_spell.rules.vocabulary import GEAR_SLOTS, GearSlot
from integer_spell.ui.kit import DIRECTIONS, Box, InputAction, Painter, Tip, theme
from integer_spell.ui.kit.widgets.scrolling import SCROLL_BAR_WIDTH, Scrolling
from integer_spell.ui.shared.fitting import MARKS, Verdict

COLUMNS = len(GEAR_SLOTS)
_SIDE, _CAPTION = 58, 28
GRID_WIDTH = COLUMNS * _SIDE + SCROLL_BAR_WIDTH
_FIGURE = theme.Style(15, outlined=True)


class Holding(NamedTuple):
    """`thing` is empty for a slot in which nothing is worn."""

    thing: str
    picture: str
    name: str
    amount: int = 1
    verdict: Verdict | None = None
    wearer: Hero | None = None
    slot: GearSlot | None = None


class PackGrid(Scrolling):
    """The worn rows stay in place, and the pack's scroll. A click on the cell under the cursor chooses it."""

    focusable = True

    def __init__(
        self,
        box: Box,
        wearers: Sequence[str],
        on_select: Callable[[], object],
        on_choose: Callable[[], object],
    ) -> None:
        super().__init__(box)
        self._wearers, self._on_select, self._on_choose = wearers, on_select, on_choose
        self._worn = COLUMNS * len(wearers)
        self.heading, self._pack = box.cut_top(len(wearers) * (_CAPTION + _SIDE) + 6)[1].cut_top(_CAPTION + 4)
        self.cells: Sequence[Holding] = ()
        self.index = 0

    @property
    def cell(self) -> Holding:
        return self.cells[self.index]

    @property
    def row_count(self) -> int:
        return -((self._worn - len(self.cells)) // COLUMNS)

    @property
    def page(self) -> int:
        return int(self._pack.height // _SIDE)

    @property
    def track(self) -> Box:
        return self._pack.cut_right(SCROLL_BAR_WIDTH)[0]

    def put_cursor(self, index: int) -> None:
        self.index = max(0, min(index, len(self.cells) - 1))
        self.scroll_to(self.first)
        if self.index >= self._worn:
            self.bring_into_view((self.index - self._worn) // COLUMNS)

    def box_of(self, index: int) -> Box:
        row, column = divmod(index, COLUMNS)
        if index < self._worn:
            top = self.box.y + _CAPTION + row * (_CAPTION + _SIDE)
        else:
            top = self._pack.y + (row - len(self._wearers) - self.first) * _SIDE
        return Box(self.box.x + column * _SIDE, top, _SIDE - 2, _SIDE - 2)

    def paint(self, painter: Painter) -> None:
        for row, name in enumerate(self._wearers):
            caption = Box(self.box.x, self.box.y + row * (_CAPTION + _SIDE), COLUMNS * _SIDE, _CAPTION)
            painter.text(name, caption, theme.Style(18), theme.GOLD)
        for index in self._in_sight():
            box, cell = self.box_of(index), self.cells[index] if index < len(self.cells) else None
            is_current = index == self.index
            painter.frame(box, "button_lit" if is_current else "button" if cell and cell.thing else "well")
            if cell:
                self._paint_cell(painter, cell, box)
            if is_current:
                painter.outline(box.inset(-1), theme.GOLD if self.focused else theme.MUTED, 3)
        self.paint_scroll_bar(painter)

    def _paint_cell(self, painter: Painter, cell: Holding, box: Box) -> None:
        painter.picture(cell.picture, box.inset(4), theme.UNTINTED if cell.thing else theme.DISABLED, scale=3)
        room = box.inset(4, 3)
        if cell.amount > 1:
            painter.text(str(cell.amount), room.cut_bottom(18)[0], _FIGURE, align="right")
        if cell.verdict:
            mark, colour = MARKS[cell.verdict]
            corner = room.cut_top(16)[0].cut_left(16)[0]
            painter.fill(corner, theme.INK)
            painter.text(mark, corner, theme.Style(14), colour, align="centre")

    def tip_at(self, x: float, y: float) -> Tip | None:
        index = self._index_at(x, y)
        return (
            None if index is None or index == self.index else Tip(self.cells[index].name, self.box_of(index))
        )

    def on_action(self, action: InputAction) -> bool:
        if action in DIRECTIONS:
            across, down = DIRECTIONS[action]
            is_in_row = 0 <= self.index % COLUMNS + across < COLUMNS
            has_row = 0 <= self.index // COLUMNS + down <= (len(self.cells) - 1) // COLUMNS
            return is_in_row and has_row and self._move_to(self.index + across + down * COLUMNS)
        if pages := {"page_up": -1, "page_down": 1}.get(action):
            return self._move_to(self.index + pages * self.page * COLUMNS)
        if action == "confirm":
            self._on_choose()
        return action == "confirm"

    def on_click(self, x: float, y: float) -> None:
        index = None if self.grab_scroll_bar(x, y) else self._index_at(x, y)
        if index is not None and not self._move_to(index):
            self._on_choose()

    def _in_sight(self) -> list[int]:
        first = self._worn + self.first * COLUMNS
        return [*range(self._worn), *range(first, first + self.page * COLUMNS)]

    def _index_at(self, x: float, y: float) -> int | None:
        filled = (index for index in self._in_sight() if index < len(self.cells))
        return next((index for index in filled if self.box_of(index).contains(x, y)), None)

    def _move_to(self, index: int) -> bool:
        before = self.index
        self.put_cursor(index)
        if self.index != before:
            self.host.sound.play("move")
            self._on_select()
        return self.index != before
