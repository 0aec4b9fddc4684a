"""A list to choose from. Only the rows in sight are painted, so it may hold thousands."""

from collections.abc import Callable, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Any

from integer_spell.ui.base import theme
from integer_spell.ui.base.geometry import Box
from integer_spell.ui.base.sigil import sigil
from integer_spell.ui.input.actions import InputAction
from integer_spell.ui.kit.widgets.base import Tip
from integer_spell.ui.kit.widgets.scrolling import SCROLL_BAR_WIDTH, Scrolling
from integer_spell.ui.render.painter import Painter, Picture

_DETAIL_SHARE = 0.55  # The most of a row that its right-hand text may take from a long name.


@dataclass(frozen=True, slots=True)
class Row:
    text: str
    value: Any = None  # What the menu's callbacks receive.
    _: KW_ONLY
    icon: Picture | int | None = None  # An integer stands for its sigil.
    detail: str = ""  # At the right.
    note: str = ""  # A second, smaller line. It needs rows of 56 pixels or more.
    enabled: bool = True
    tooltip: str = ""  # Also shown when a disabled row is chosen, so let it say why.
    colour: theme.Colour = theme.TEXT
    detail_colour: theme.Colour = theme.MUTED


class RowsOnDemand(Sequence[Row]):
    """For a list so long that making every row would stall a frame."""

    def __init__(self, values: Sequence[Any], make: Callable[[Any], Row]) -> None:
        self.values, self._make = values, make

    def __len__(self) -> int:
        return len(self.values)

    def __getitem__(self, index: Any) -> Any:
        return self._make(self.values[index])


class Menu(Scrolling):
    """`on_choose` gets the chosen row's value; `on_select` gets it whenever the player moves the cursor."""

    focusable = True

    def __init__(
        self, box: Box, rows: Sequence[Row] = (), on_choose: Callable[[Any], object] | None = None, *,
        on_select: Callable[[Any], object] | None = None, row_height: int = 40,
        style: theme.Style = theme.BODY, empty: str = "",
    ) -> None:  # fmt: skip
        super().__init__(box)
        self.on_choose = on_choose
        self.on_select = on_select
        self.on_row_click: Callable[[], object] | None = None  # For a list that is only browsed.
        self.row_height = row_height
        self.style = style
        self.empty = empty  # Shown when there are no rows.
        self._rows: Sequence[Row] = ()
        self._index = 0
        self.rows = rows

    @property
    def rows(self) -> Sequence[Row]:
        return self._rows

    @rows.setter
    def rows(self, rows: Sequence[Row]) -> None:
        self._rows = rows if isinstance(rows, RowsOnDemand) else tuple(rows)
        self.index = self._index

    @property
    def index(self) -> int:
        return self._index

    @index.setter
    def index(self, index: int) -> None:
        self._index = max(0, min(index, len(self._rows) - 1))
        self.bring_into_view(self._index)

    @property
    def value(self) -> Any:
        """The value of the row under the cursor; None if there are no rows."""
        return self._rows[self._index].value if self._rows else None

    def select(self, value: Any) -> None:
        """Put the cursor on the row with this value, if there is one."""
        rows = self._rows
        values = rows.values if isinstance(rows, RowsOnDemand) else [row.value for row in rows]
        self.index = values.index(value) if value in values else self._index

    @property
    def row_count(self) -> int:
        return len(self._rows)

    @property
    def page(self) -> int:
        return max(1, int(self.box.height // self.row_height))

    @property
    def note_width(self) -> float:
        """The least room that a row's note has, beside the pointer, the largest icon and the scroll bar."""
        return self.box.width - 18 - 56 - 10 - SCROLL_BAR_WIDTH

    def row_box(self, index: int) -> Box:
        width = self.box.width - (SCROLL_BAR_WIDTH if self.max_scroll else 0)
        return Box(self.box.x, self.box.y + (index - self.first) * self.row_height, width, self.row_height)

    def paint(self, painter: Painter) -> None:
        if not self._rows:
            painter.text(self.empty, self.box.inset(8, 2), self.style, theme.MUTED, align="centre")
        for index in self._in_sight():
            self._paint_row(painter, self._rows[index], self.row_box(index), index == self._index)
        self.paint_scroll_bar(painter)

    def _paint_row(self, painter: Painter, row: Row, box: Box, current: bool) -> None:
        if current:
            painter.fill(box.inset(0, 1), theme.NAVY if self.focused else theme.SLATE)
        if current and self.focused:
            for step in range(4):  # A pointer, so that the cursor is not told by colour alone.
                painter.fill(
                    Box(box.x + 4 + 2 * step, box.centre[1] - 7 + 2 * step, 2, 14 - 4 * step), theme.GOLD
                )

        def shade(colour: theme.Colour) -> theme.Colour:
            """The dimmest text cannot be read on the cursor's bar."""
            colour = colour if row.enabled else theme.DISABLED
            return theme.MUTED if current and colour == theme.DISABLED else colour

        room = box.cut_left(18)[1].cut_right(10)[1].inset(0, 2)
        if row.icon is not None:
            side = 48 if room.height >= 52 else 32 if room.height >= 32 else 24
            place, room = room.cut_left(side, gap=8)
            icon = sigil(row.icon, side) if isinstance(row.icon, int) else row.icon
            painter.picture(icon, place, theme.UNTINTED if row.enabled else theme.DISABLED)
        if row.note:
            below, room = room.inset(0, 2).cut_bottom(room.height * 0.42)
            painter.text(row.note, below, theme.SMALL, shade(theme.MUTED))
        if row.detail:
            style = self.style._replace(size=max(theme.SMALLEST_TEXT, self.style.size - 2))
            spare = room.width - painter.font(self.style).width(row.text) - 12
            width = min(painter.font(style).width(row.detail), max(spare, room.width * _DETAIL_SHARE))
            place, room = room.cut_right(width, gap=12)
            painter.text(row.detail, place, style, shade(row.detail_colour), align="right")
        painter.text(row.text, room, self.style, shade(row.colour))

    def tips(self) -> list[Tip]:
        order = sorted(self._in_sight(), key=lambda index: (index - self._index) % len(self._rows))
        return [
            Tip(self._rows[index].tooltip, self.row_box(index))
            for index in order
            if self._rows[index].tooltip
        ]

    def on_action(self, action: InputAction) -> bool:
        steps = {"up": -1, "down": 1, "page_up": -self.page, "page_down": self.page}
        if action in steps:
            return self._move_to(self._index + steps[action])
        return action == "confirm" and self._choose()

    def on_edge(self, action: InputAction) -> None:
        if action in ("up", "down") and not self.host.input.repeating:
            self._move_to(0 if action == "down" else len(self._rows) - 1)

    def on_hover(self, x: float, y: float) -> None:
        # A menu beside the one in use keeps its cursor, and so does a list that is only browsed.
        if self.focused and self.on_choose and (index := self._row_at(x, y)) is not None:
            self._move_to(index)

    def on_click(self, x: float, y: float) -> None:
        if not self.grab_scroll_bar(x, y) and (index := self._row_at(x, y)) is not None:
            self._move_to(index)
            if not self._choose() and self.on_row_click:
                self.on_row_click()

    def _in_sight(self) -> range:
        return range(self.first, min(self.first + self.page, len(self._rows)))

    def _row_at(self, x: float, y: float) -> int | None:
        return next((index for index in self._in_sight() if self.row_box(index).contains(x, y)), None)

    def _move_to(self, index: int) -> bool:
        before, self.index = self._index, index
        if self._index == before:
            return False
        self.host.sound.play("move")
        if self.on_select:
            self.on_select(self.value)
        return True

    def _choose(self) -> bool:
        if not self._rows or not self.on_choose:
            return False
        row = self._rows[self._index]
        if row.enabled:
            self.host.sound.play("confirm")
            self.on_choose(row.value)
        else:
            self.host.refuse(row.tooltip)
        return True
