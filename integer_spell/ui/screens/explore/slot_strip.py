"""The spell slots as a row of sigils. A click casts one."""

from integer_spell.rules.state.spellbook import Spell
from integer_spell.ui.kit import PAGE, SLOT_ACTIONS, Box, Painter, Tip, Widget, sigil, theme
from integer_spell.ui.shared.words import signed, strength_text

_SIDE, _GAP = 44, 2
_WIDTH = len(SLOT_ACTIONS) * (_SIDE + _GAP) - _GAP
SLOT_STRIP = Box(PAGE.right - _WIDTH - 10, PAGE.bottom - _SIDE - 8, _WIDTH, _SIDE)
_NUMERAL = theme.Style(14, outlined=True)


class SlotStrip(Widget):
    clickable = True

    def __init__(self) -> None:
        super().__init__(SLOT_STRIP)
        self.slots: tuple[Spell | None, ...] = ()

    def paint(self, painter: Painter) -> None:
        for number, (spell, box) in enumerate(self._places(), 1):
            painter.frame(box, "button" if spell else "well")
            if spell:
                painter.picture(sigil(spell.integer, 32), box)
                painter.fill(Box(box.x + 3, box.y + 3, 13, 17), theme.INK)
            colour = theme.GOLD if spell else theme.DISABLED
            painter.text(str(number), box.inset(5, 4), _NUMERAL, colour, valign="top")

    def tips(self) -> list[Tip]:
        tr = self.host.tr
        return [
            Tip(
                tr(
                    "explore.slot",
                    name=spell.name,
                    n=signed(spell.integer),
                    strength=strength_text(tr, spell),
                ),
                box,
            )
            for spell, box in self._places()
            if spell
        ]

    def on_click(self, x: float, y: float) -> None:
        for action, (spell, box) in zip(SLOT_ACTIONS, self._places(), strict=False):
            if box.contains(x, y):
                self.host.act(action if spell else "spellbook")

    def _places(self) -> list[tuple[Spell | None, Box]]:
        return list(zip(self.slots, self.box.columns(len(SLOT_ACTIONS), _GAP), strict=False))
