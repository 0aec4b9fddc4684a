"""Buttons, and invisible areas that can be clicked."""

from collections.abc import Callable

from integer_spell.ui.base import theme
from integer_spell.ui.base.geometry import Box
from integer_spell.ui.input.actions import InputAction
from integer_spell.ui.kit.widgets.base import Widget
from integer_spell.ui.render.painter import Painter, Picture


class Button(Widget):
    """A disabled button still takes the focus; pressing it shows its tooltip, which should say why."""

    clickable = True

    def __init__(
        self, box: Box, text: str, on_press: Callable[[], object], *, icon: Picture | None = None,
        enabled: bool = True, focusable: bool = True, style: theme.Style = theme.BODY, tooltip: str = "",
    ) -> None:  # fmt: skip
        super().__init__(box, tooltip=tooltip)
        self.text = text
        self.on_press = on_press
        self.icon = icon
        self.enabled = enabled
        self.focusable = focusable
        self.style = style

    def paint(self, painter: Painter) -> None:
        painter.frame(self.box, "button_lit" if self.focused else "button")
        colour = theme.DISABLED if not self.enabled else theme.GOLD if self.hovered else theme.TEXT
        room = self.box.inset(8, 4)
        if self.icon:
            side = min(32, room.height)
            width = side + 6 + painter.font(self.style).width(self.text) if self.text else side
            place, room = room.centred(min(room.width, width), room.height).cut_left(side, gap=6)
            painter.picture(self.icon, place, theme.UNTINTED if self.enabled else theme.DISABLED)
        painter.text(self.text, room, self.style, colour, align="centre")

    def press(self) -> None:
        if self.enabled:
            self.host.sound.play("confirm")
            self.on_press()
        else:
            self.host.refuse(self.tooltip)

    def on_action(self, action: InputAction) -> bool:
        if action == "confirm":
            self.press()
        return action == "confirm"

    def on_click(self, x: float, y: float) -> None:
        self.press()


class Hotspot(Widget):
    """Makes a part of the picture, such as a monster, answer the mouse."""

    clickable = True

    def __init__(
        self, box: Box, on_press: Callable[[], object], *,
        on_point: Callable[[], object] | None = None, tooltip: str = "",
    ) -> None:  # fmt: skip
        super().__init__(box, tooltip=tooltip)
        self.on_press = on_press
        self.on_point = on_point

    def on_hover(self, x: float, y: float) -> None:
        if self.on_point:
            self.on_point()

    def on_click(self, x: float, y: float) -> None:
        self.on_press()
