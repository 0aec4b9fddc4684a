"""The number that grows as a spell's theorems fire, over the icons of those that have."""

from collections.abc import Callable
from fractions import Fraction

from integer_spell.ui.base import theme
from integer_spell.ui.base.geometry import Box
from integer_spell.ui.kit.widgets.base import Widget
from integer_spell.ui.render.painter import Painter
from integer_spell.ui.shared.theorems.words import times_text

_POP_SECONDS, _LINGER_SECONDS = 0.08, 1.0
_SMALLEST, _LARGEST, _GROWTH = 44, 92, 12
_ICON = 36
# By how many have fired.
_COLOURS = (theme.TEXT, theme.PARCHMENT, theme.GOLD, theme.GOLD, theme.ICE)


class Tally(Widget):
    def __init__(self, box: Box, on_gone: Callable[[], object]) -> None:
        super().__init__(box)
        self.visible = False
        self.icons: tuple[str, ...] = ()
        self.name, self.total, self.popped = "", Fraction(1), False
        self._age, self._on_gone = 0.0, on_gone

    def count(self, icon: str, name: str, total: Fraction) -> None:
        self.icons, self.name, self.total = (*self.icons, icon), name, total
        self.visible, self.popped, self._age = True, True, 0.0

    def start_anew(self) -> None:
        """The next theorem to fire belongs to another spell."""
        self.visible, self.icons = False, ()

    def dismiss(self) -> None:
        if self.visible:
            self.start_anew()
            self._on_gone()

    def update(self, seconds: float) -> None:
        self._age += seconds * self.host.animation_speed
        self.popped = self._age < _POP_SECONDS
        if self._age > _LINGER_SECONDS:
            self.dismiss()

    def paint(self, painter: Painter) -> None:
        fired = len(self.icons)
        row, rest = self.box.cut_bottom(_ICON)
        caption, number = rest.cut_bottom(24)
        colour = _COLOURS[min(fired, len(_COLOURS)) - 1]
        # Sizes go by steps, since each size of each glyph takes room in the atlas.
        size = min(_LARGEST, _SMALLEST + _GROWTH * (fired - 1)) + _GROWTH * self.popped
        if self.total != 1:
            place = number.centred(number.width + 120, 150).moved(0, -size / 5)
            painter.text(
                times_text(self.total),
                place,
                theme.Style(size, outlined=True),
                colour,
                align="centre",
            )
        painter.text(self.name, caption, theme.Style(18, outlined=True), theme.TEXT, align="centre")
        for icon, place in zip(
            self.icons, row.centred(fired * (_ICON + 4), _ICON).columns(fired or 1, gap=4), strict=False
        ):
            painter.fill(place, theme.faded(theme.INK, 0.9))
            painter.outline(place, colour, 1)
            painter.picture(icon, place)
