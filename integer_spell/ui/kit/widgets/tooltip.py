"""The tooltip: shown where the mouse rests, or stepped through with the inspect key."""

from integer_spell.ui.base import theme
from integer_spell.ui.base.geometry import PAGE, Box
from integer_spell.ui.base.text.wrapping import wrap
from integer_spell.ui.kit.widgets.base import Tip, Widget
from integer_spell.ui.render.painter import Painter

_DELAY = 0.35
_WIDEST = 380
_TALLEST = 420
_STYLE = theme.Style(17)


class Tooltip(Widget):
    def __init__(self) -> None:
        super().__init__(PAGE)
        self.tip: Tip | None = None
        self.kept_clear: Box | None = None
        self._awaited: Tip | None = None
        self._waited = 0.0

    def hide(self) -> None:
        self.tip = self._awaited = None

    def point_at(self, tip: Tip | None) -> None:
        if tip != self._awaited or tip is None:
            self.tip, self._awaited, self._waited = None, tip, 0.0

    def cycle(self, root: Widget) -> None:
        """Show the next tooltip of a screen, beginning at the focus. After the last comes none."""
        widgets = sorted(root.walk(), key=lambda widget: not widget.focused)
        tips: list[Tip | None] = list(dict.fromkeys(tip for widget in widgets for tip in widget.tips()))
        tips.append(None)
        self._awaited = None
        self.tip = tips[(tips.index(self.tip) + 1) % len(tips) if self.tip in tips else 0]

    def update(self, seconds: float) -> None:
        self._waited += seconds
        if self._awaited and self._waited >= _DELAY:
            self.tip = self._awaited

    def paint(self, painter: Painter) -> None:
        if not self.tip:
            return
        face, about = painter.font(_STYLE), self.tip.about
        room = self._room_for(about).inset(4, 0)
        widest = min(_WIDEST, room.width - 24)
        lines = wrap(self.tip.text, face, widest)
        width = min(widest, max(face.width(line.text) for line in lines)) + 24
        height = min(_TALLEST, len(lines) * face.line_height + 14)
        top = about.bottom + 6 if about.bottom + 6 + height <= PAGE.bottom else max(4, about.y - 6 - height)
        left = max(room.x, min(about.centre[0] - width // 2, room.right - width))
        box = Box(left, top, width, height)
        if not self._awaited:  # With no mouse on it, show what is being described.
            painter.outline(about.inset(-2), theme.GOLD)
        painter.frame(box, "tip")
        painter.text(self.tip.text, box.inset(12, 7), _STYLE)

    def _room_for(self, about: Box) -> Box:
        if (clear := self.kept_clear) and about.right <= clear.x:
            return PAGE.cut_left(clear.x)[0]
        return PAGE.cut_left(clear.right)[1] if clear and about.x >= clear.right else PAGE
