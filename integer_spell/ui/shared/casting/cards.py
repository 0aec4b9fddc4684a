"""The things to pick in the spell dialog: slots and recent integers."""

from collections.abc import Callable
from fractions import Fraction

from integer_spell.content.wording import signed
from integer_spell.rules.state.spellbook import Spell
from integer_spell.rules.vocabulary import ELEMENTS, Effect
from integer_spell.ui.kit import Box, Button, Painter, Span, TextField, sigil, theme
from integer_spell.ui.shared.theorems.words import times_text
from integer_spell.ui.shared.words import effect_icon

_MOST_ICONS = 3


class Card(Button):
    """`on_point` is called when the focus or the mouse comes to it."""

    def __init__(self, box: Box, on_press: Callable[[], object], on_point: Callable[[], object]) -> None:
        super().__init__(box, "", on_press)
        self.on_point = on_point

    def on_focus(self) -> None:
        self.on_point()

    def on_hover(self, x: float, y: float) -> None:
        # The mouse at rest beside the field must not replace what is being typed.
        if not any(isinstance(each, TextField) and each.focused and each.text for each in self.root.walk()):
            self.on_point()

    def paint_card(self, painter: Painter) -> None:
        painter.fill(self.box, theme.NAVY if self.focused or self.hovered else theme.INK)
        painter.outline(self.box, theme.GOLD if self.focused else theme.SLATE, 2 if self.focused else 1)


class SlotCard(Card):
    number = 1
    spell: Spell | None = None
    effects: tuple[Effect, ...] = ()
    multiplier = Fraction(1)
    is_familiar = False  # The multiplier then allows for that.
    answers = False  # It meets one of the riddles on show.
    note: Span | None = None  # That it would keep the turn, come near that, or finish a chain.
    tells_note = True

    def paint(self, painter: Painter) -> None:
        self.paint_card(painter)
        key, room = self.box.inset(5, 3).cut_left(16, gap=3)
        painter.text(str(self.number), key, theme.SMALL, theme.MUTED, align="centre")
        if self.spell is None:
            painter.text(self.host.tr("cast.empty"), room.cut_left(38)[1], theme.SMALL, theme.DISABLED)
            return
        place, room = room.cut_left(32, gap=6)
        painter.picture(sigil(self.spell.integer), place)
        if self.answers:
            painter.outline(self.box, theme.GOLD if self.focused else theme.GOOD)
            place, room = room.cut_right(24, gap=2)
            painter.picture("icon/check", place)
        if self.multiplier != 1 or self.is_familiar:
            place, room = room.cut_right(52, gap=2)
            if self.is_familiar:
                mark, place = place.cut_bottom(16)
                painter.text(
                    self.host.tr("battle.familiar.mark"), mark, theme.Style(14), theme.AMBER, align="right"
                )
            painter.text(
                times_text(self.multiplier), place, theme.Style(16, serif=True), theme.GOLD, align="right"
            )
        if self.note and self.tells_note:
            mark, room = room.inset(0, -3).cut_bottom(17)
            # Clear of the outline, which larger text would otherwise touch.
            painter.text([self.note], mark.moved(0, -2), theme.Style(14))
        # Where not all fit, whether it harms or heals matters more than a second element.
        effects = sorted(self.effects, key=lambda effect: effect in ELEMENTS and effect != self.effects[0])
        icons = [effect_icon(self.host.session.content, effect) for effect in effects] or ["icon/unknown"]
        if len(icons) > _MOST_ICONS + 1:
            place, room = room.cut_right(24)
            painter.text(f"+{len(icons) - _MOST_ICONS}", place, theme.Style(14), theme.MUTED, align="centre")
            icons = icons[:_MOST_ICONS]
        for icon in reversed(icons):
            place, room = room.cut_right(24, gap=1)
            painter.picture(icon, place)
        painter.text(self.spell.name, room, theme.Style(18), theme.GOOD if self.answers else theme.TEXT)


class RecentCard(Card):
    integer = 0

    def paint(self, painter: Painter) -> None:
        self.paint_card(painter)
        place, room = self.box.inset(4, 2).cut_left(24, gap=4)
        painter.picture(sigil(self.integer, 24), place)
        painter.text(signed(self.integer), room, theme.SMALL)
