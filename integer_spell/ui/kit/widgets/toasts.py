"""Short notices that appear at the top of the canvas and leave by themselves."""

from collections.abc import Callable
from dataclasses import dataclass

from integer_spell.ui.base import theme
from integer_spell.ui.base.geometry import CANVAS, Box
from integer_spell.ui.base.text.wrapping import wrap
from integer_spell.ui.kit.widgets.base import Widget
from integer_spell.ui.render.painter import Painter

_MOST_AT_ONCE = 3
_MOST_LINES = 4
_WIDEST = 760
_ICON = 48
_SECONDS_TO_READ = 2.0


@dataclass
class _Toast:
    text: str
    warning: bool
    seconds_left: float
    icon: str
    on_read: Callable[[], object] | None
    age: float = 0.0


class Toasts(Widget):
    def __init__(self) -> None:
        super().__init__(CANVAS)
        self._toasts: list[_Toast] = []

    @property
    def showing(self) -> bool:
        return bool(self._toasts)

    def show(
        self, text: str, warning: bool = False, icon: str = "", on_read: Callable[[], object] | None = None
    ) -> None:
        """`on_read` runs once it has been up long enough to be read."""
        if not text:
            return
        others = [toast for toast in self._toasts if toast.text != text]
        reading_time = min(10.0, 2.2 + len(text) * 0.05)
        self._toasts = [*others, _Toast(text, warning, reading_time, icon, on_read)][-_MOST_AT_ONCE:]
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
            if toast.on_read and toast.age >= _SECONDS_TO_READ:
                toast.on_read()
                toast.on_read = None
            if toast.seconds_left <= 0:
                self._toasts.remove(toast)
                self.repaint()

    def paint(self, painter: Painter) -> None:
        face = painter.font(theme.BODY)
        top = 84.0
        for toast in self._toasts:
            lines = wrap(toast.text, face, _WIDEST)[:_MOST_LINES]
            width = min(_WIDEST, max(face.width(line.text) for line in lines)) + 44
            height = len(lines) * face.line_height + 20
            if toast.icon:
                width, height = width + _ICON + 12, max(height, _ICON + 20)
            box = Box((CANVAS.width - width) // 2, top, width, height)
            painter.frame(box, "well_lit" if toast.warning else "tip")
            room = box.inset(22, 10)
            if toast.icon:
                place, room = room.cut_left(_ICON, gap=12)
                painter.picture(toast.icon, place)
            painter.text(toast.text, room, colour=theme.AMBER if toast.warning else theme.TEXT)
            top = box.bottom + 6
