"""The spell slots as a row of sigils. A click casts one."""

from integer_spell.rules.engine.context import Context
from integer_spell.rules.state.spellbook import Spell
from integer_spell.ui.kit import PAGE, SLOT_ACTIONS, Box, Painter, Tip, Widget, sigil, theme
from integer_spell.ui.shared.theorems.slots import kept_text, multiplier_text
from integer_spell.ui.shared.words import effect_icon, signed, strength_text

_SIDE, _GAP = 44, 2
_WIDTH = len(SLOT_ACTIONS) * (_SIDE + _GAP) - _GAP
SLOT_STRIP = Box(PAGE.right - _WIDTH - 10, PAGE.bottom - _SIDE - 8, _WIDTH, _SIDE)
# Each slot's multiplier stands over it.
SLOT_TAGS = SLOT_STRIP._replace(y=SLOT_STRIP.y - 19, height=18)
_NUMERAL = theme.Style(14, outlined=True)


def _short(multiplier: str) -> str:
    """Five characters are all that fit over a slot. Its tip has the rest."""
    whole = multiplier.partition(".")[0]
    return multiplier[:5].rstrip(".") if len(whole) <= 5 else "×999+"


class SlotStrip(Widget):
    clickable = True

    def __init__(self) -> None:
        super().__init__(SLOT_STRIP)
        self.slots: tuple[Spell | None, ...] = ()
        self.multipliers: tuple[str, ...] = ()

    def show(self, context: Context) -> None:
        self.slots = tuple(context.run.book.slots)
        self.multipliers = tuple(multiplier_text(context, spell) for spell in self.slots)

    def paint(self, painter: Painter) -> None:
        for number, (spell, box) in enumerate(self._places(), 1):
            painter.frame(box, "button" if spell else "well")
            if spell:
                painter.picture(sigil(spell.integer, 32), box)
                painter.fill(Box(box.x + 3, box.y + 3, 13, 17), theme.INK)
            colour = theme.GOLD if spell else theme.DISABLED
            painter.text(str(number), box.inset(5, 4), _NUMERAL, colour, valign="top")
            if spell and spell.kept:
                mark = Box(box.right - 20, box.bottom - 20, 18, 18)
                painter.fill(mark, theme.INK)
                painter.picture(effect_icon(self.host.session.content, spell.kept), mark)
            if multiplier := self.multipliers[number - 1]:
                tag = SLOT_TAGS._replace(x=box.x - 1, width=box.width + 2)
                painter.fill(tag.inset(1, 0), theme.faded(theme.INK, 0.85))
                painter.text(_short(multiplier), tag, _NUMERAL, theme.GOLD, align="centre")

    def tips(self) -> list[Tip]:
        tr, tips = self.host.tr, []
        for (spell, box), multiplier in zip(self._places(), self.multipliers, strict=False):
            if spell:
                lines = (
                    tr(
                        "explore.slot",
                        name=spell.name,
                        n=signed(spell.integer),
                        strength=strength_text(tr, spell),
                    ),
                    multiplier and tr("lectern.slot.times", times=multiplier),
                    kept_text(tr, self.host.session.game, spell),
                )
                tips.append(Tip("\n".join(filter(None, lines)), box))
        return tips

    def on_click(self, x: float, y: float) -> None:
        for action, (spell, box) in zip(SLOT_ACTIONS, self._places(), strict=False):
            if box.contains(x, y):
                self.host.act(action if spell else "spellbook")

    def _places(self) -> list[tuple[Spell | None, Box]]:
        return list(zip(self.slots, self.box.columns(len(SLOT_ACTIONS), _GAP), strict=False))
