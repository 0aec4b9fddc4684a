"""Text that stays inside its box."""

from integer_spell.ui.base import theme
from integer_spell.ui.base.geometry import Box
from integer_spell.ui.base.text.spans import Text
from integer_spell.ui.kit.widgets.base import Widget
from integer_spell.ui.render.painter import Align, Painter, Picture, VerticalAlign


class Label(Widget):
    """Wraps, then shrinks to 14 pixels, then ends in an ellipsis. For long text use `ScrollText`."""

    def __init__(
        self, box: Box, text: Text = "", style: theme.Style = theme.BODY, colour: theme.Colour = theme.TEXT,
        *, align: Align = "left", valign: VerticalAlign = "middle", icon: Picture | None = None,
        tooltip: str = "",
    ) -> None:  # fmt: skip
        super().__init__(box, tooltip=tooltip)
        self.text = text
        self.style = style
        self.colour = colour
        self.align = align
        self.valign = valign
        self.icon = icon
        self.opacity = 1.0
        self.reveal: int | None = None  # How many characters show, for text that writes itself.

    def paint(self, painter: Painter) -> None:
        room = self.box
        if self.icon:
            place, room = room.cut_left(min(32, room.height), gap=6)
            painter.picture(self.icon, place, theme.faded(theme.UNTINTED, self.opacity))
        painter.text(
            self.text, room, self.style, self.colour,
            align=self.align, valign=self.valign, opacity=self.opacity, reveal=self.reveal,
        )  # fmt: skip
