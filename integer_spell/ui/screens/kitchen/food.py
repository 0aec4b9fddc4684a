"""The things that can be picked up: ingredients on the board, and pieces on the stations."""

from integer_spell.ui.kit import Box, Painter, Widget, theme
from integer_spell.ui.screens.kitchen.hand import Food, FromBoard

_LIFTED = theme.faded(theme.UNTINTED, 0.3)
_CAPTION = theme.Style(15)
# On a crowded board the names are left to the advice panel.
_NARROWEST_NAMED = 90


class FoodView(Widget):
    """A piece of meat. It is not `clickable`: the screen follows the mouse, so that it sees the drop."""

    focusable = True

    def __init__(self, box: Box, food: Food) -> None:
        super().__init__(box)
        self.food = food
        self.picture = ""
        self.lifted = False
        self.hinted = False
        # A second place where the mouse can take hold of it: its timer.
        self.handle = box

    def paint(self, painter: Painter) -> None:
        painter.picture(self.picture, self.box, _LIFTED if self.lifted else theme.UNTINTED, scale=theme.PIXEL)
        if self.focused or self.hinted:
            painter.outline(self.box.inset(-1), theme.LIME if self.hinted else theme.GOLD, 3)


class BoardItem(FoodView):
    def __init__(self, box: Box, food: FromBoard, name: str) -> None:
        super().__init__(box, food)
        self.ingredient = food.ingredient
        self.name = name
        self.count = 0
        self.useful = True
        self.is_key = False

    def paint(self, painter: Painter) -> None:
        painter.frame(self.box, "button_lit" if self.focused else "plain")
        if self.hinted:
            painter.outline(self.box, theme.LIME, 3)
        tint = theme.UNTINTED if self.useful and self.count and not self.lifted else _LIFTED
        colour = theme.TEXT if self.useful and self.count else theme.DISABLED
        foot, icon = self.box.inset(3, 5).cut_bottom(22)
        if self.box.width < _NARROWEST_NAMED:
            painter.text(f"×{self.count}", foot, _CAPTION, colour, align="centre")
        else:
            count, icon = icon.inset(2, 0).cut_right(30)
            painter.text(f"×{self.count}", count, _CAPTION, colour, valign="bottom")
            painter.text(self.name, foot, _CAPTION, colour, align="centre")
        painter.picture(f"ingredient/{self.ingredient}", icon, tint, scale=theme.PIXEL)
        if self.is_key:
            painter.picture("icon/key", Box(self.box.right - 29, self.box.y + 5, 24, 24), scale=2)
