"""The spell slots with their sigils, integers and multipliers. A click casts one."""

from integer_spell.content.wording import signed
from integer_spell.rules.engine.context import Context
from integer_spell.rules.state.spellbook import Spell
from integer_spell.ui.kit import SLOT_ACTIONS, Box, Painter, Tip, Widget, sigil, theme
from integer_spell.ui.screens.explore.layout import SLOTS
from integer_spell.ui.shared.ideas import has_met
from integer_spell.ui.shared.theorems.slots import kept_text, multiplier_text
from integer_spell.ui.shared.words import effect_icon, short_signed, strength_text

_NUMERAL = theme.Style(14)
_ROOM_FOR = 7  # Six digits and a sign. The tip has the rest.


def _short(multiplier: str) -> str:
    """Such as "×2.9" for "×2.87", which has no room."""
    value = float(multiplier.lstrip("×"))
    return f"×{round(value, 1 if value < 10 else None):g}" if value < 99 else "99+"


class SlotStrip(Widget):
    clickable = True

    def __init__(self) -> None:
        super().__init__(SLOTS)
        self.slots: tuple[Spell | None, ...] = ()
        self.multipliers: tuple[str, ...] = ()

    def show(self, context: Context) -> None:
        self.slots = tuple(context.run.book.slots)
        is_told = has_met(self.host.session, "theorem")
        self.multipliers = tuple(multiplier_text(context, spell) if is_told else "" for spell in self.slots)

    def paint(self, painter: Painter) -> None:
        for number, (spell, box) in enumerate(self._places(), 1):
            painter.frame(box, "button" if spell else "well")
            integer, upper = box.inset(2, 3).cut_bottom(17)
            face, beside = upper.cut_right(32)
            corner, beside = beside.inset(0, -1.5).moved(1, 0).rows(2)
            if spell:
                painter.picture(sigil(spell.integer, 32), face, scale=1)
                painter.text(short_signed(spell.integer, _ROOM_FOR), integer, _NUMERAL, align="centre")
                if multiplier := self.multipliers[number - 1]:
                    painter.text(_short(multiplier), beside, _NUMERAL, theme.GOLD)
            painter.text(str(number), corner, _NUMERAL, theme.MUTED if spell else theme.DISABLED)
            if spell and spell.kept:
                mark = Box(face.right - 15, face.bottom - 14, 14, 14)
                painter.fill(mark, theme.INK)
                painter.picture(effect_icon(self.host.session.content, spell.kept), mark)

    def tips(self) -> list[Tip]:
        tr, tips = self.host.tr, []
        for (spell, box), multiplier in zip(self._places(), self.multipliers, strict=False):
            if spell:
                lines = (
                    tr(
                        "explore.slot",
                        name=spell.name,
                        n=signed(spell.integer),
                        strength=strength_text(tr, self.host.session, spell),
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
        boxes = (box for row in self.box.rows(2, 2) for box in row.columns(len(SLOT_ACTIONS) // 2, 2))
        return list(zip(self.slots, boxes, strict=False))
