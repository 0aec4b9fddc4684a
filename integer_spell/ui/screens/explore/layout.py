"""The two columns beside the view. Every panel, message and toast of a floor lies in one of them."""

from integer_spell.ui.base.geometry import PAGE
from integer_spell.ui.map.camera import VIEW

GAP = 4
FRAME = VIEW.inset(-4)
LEFT = PAGE.cut_left(FRAME.x)[0].inset(3, 2)
RIGHT = PAGE.cut_left(FRAME.right)[1].inset(3, 2)
SLOTS, ABOVE_SLOTS = LEFT.cut_bottom(110, gap=GAP)
FLOOR_CARD, UNDER_FLOOR_CARD = RIGHT.cut_top(232, gap=GAP)
