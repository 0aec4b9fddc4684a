"""Short notices that appear where the screen has room for them, and leave by themselves."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from integer_spell.ui.base import theme
from integer_spell.ui.base.geometry import CANVAS, Box
from integer_spell.ui.base.text.spans import Span, Text
from integer_spell.ui.base.text.wrapping import wrap
from integer_spell.ui.kit.widgets.base import Widget
from integer_spell.ui.render.painter import Painter

TOAST_ROOM = Box(CANVAS.centre[0] - 402, 84, 804, 420)
_MOST_AT_ONCE = 3
_NARROW = 400
_SECONDS_TO_NOTICE = 0.5


@dataclass
class _Toast:
    text: str
    warning: bool
    seconds_left: float
    icon: str
    on_read: Callable[[], object] | None
    age: float = 0.0


class Toasts(Widget):
    """None reaches outside the box. Older ones give way if there is no room for all."""

    def __init__(self) -> None:
        super().__init__(TOAST_ROOM)
        self._toasts: list[_Toast] = []

    @property
    def showing(self) -> bool:
        return bool(self._toasts)

    def show(
        self, text: str, warning: bool = False, icon: str = "", on_read: Callable[[], object] | None = None
    ) -> None:
        """`on_read` runs once it has been up long enough to be noticed."""
        if not text:
            return
        others = [toast for toast in self._toasts if toast.text != text]
        reading_time = min(10.0, 2.2 + len(text) * 0.05)
        self._toasts = [*others, _Toast(text, warning, reading_time, icon, on_read)][-_MOST_AT_ONCE:]
        self.repaint()

    def withdraw_all(self) -> None:
        self._toasts = []
        self.repaint()

    def withdraw_pictured(self) -> None:
        """Those with an icon are news, which can wait. The rest answer what the player has just done."""
        if any(toast.icon for toast in self._toasts):
            self._toasts = [toast for toast in self._toasts if not toast.icon]
            self.repaint()

    def update(self, seconds: float) -> None:
        for toast in list(self._toasts):
            toast.seconds_left -= seconds
            toast.age += seconds
            if toast.on_read and toast.age >= _SECONDS_TO_NOTICE:
                toast.on_read()
                toast.on_read = None
            if toast.seconds_left <= 0:
                self._toasts.remove(toast)
                self.repaint()

    @property
    def height_taken(self) -> float:
        """From the top of its box."""
        return max((box.bottom - self.box.y for _, box in self._places()), default=0.0)

    @property
    def _measures(self) -> tuple[theme.Style, int, int]:
        """The style, the margin and the icon's size."""
        return (theme.SMALL, 10, 32) if self.box.width < _NARROW else (theme.BODY, 22, 48)

    def _places(self) -> Iterator[tuple[_Toast, Box]]:
        (style, margin, icon), free = self._measures, self.box
        for toast in reversed(self._toasts):
            face, beside = self.font(style), 2 * margin + (icon + 10) * bool(toast.icon)
            lines = wrap(toast.text, face, free.width - beside)
            height = max(len(lines) * face.line_height, icon * bool(toast.icon)) + 20
            if height > free.height and free != self.box:
                break
            box, free = free.cut_top(min(height, free.height), gap=6)
            if self.box.width >= _NARROW:
                box = box.centred(max(face.width(line.text) for line in lines) + beside, box.height)
            yield toast, box

    def paint(self, painter: Painter) -> None:
        style, margin, icon = self._measures
        for toast, box in self._places():
            painter.frame(box, "well_lit" if toast.warning else "tip")
            room = box.inset(margin, 10)
            if toast.icon:
                place, room = room.cut_left(icon, gap=10)
                painter.picture(toast.icon, place)
            heading, newline, rest = toast.text.partition("\n")
            words: Text = [Span(heading, theme.GOLD), newline + rest] if toast.icon else toast.text
            painter.text(words, room, style, theme.AMBER if toast.warning else theme.TEXT)
