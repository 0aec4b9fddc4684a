"""One page of the notebook: an integer's sigil, what is known of it, and its memo."""

from collections.abc import Callable

from integer_spell.content.wording import signed
from integer_spell.ui.kit import Box, Label, Panel, Sigil, Widget, theme
from integer_spell.ui.screens.spellbook.memo_field import MemoField
from integer_spell.ui.shared.effect_chips import EffectChips
from integer_spell.ui.shared.knowledge import page_for
from integer_spell.ui.shared.play_screen import PlayScreen
from integer_spell.ui.shared.theorems.slots import kept_text, multiplier_text
from integer_spell.ui.shared.words import strength_text

_NUMBER = theme.Style(40, serif=True)


class PageSheet(Panel):
    def __init__(
        self, box: Box, screen: PlayScreen, *, on_done: Callable[[], object], blank: str = ""
    ) -> None:
        super().__init__(box, frame="parchment")
        self._screen = screen
        self.integer: int | None = None
        self._blank = self.add(Label(self.inner.inset(90, 40), blank, colour=theme.BROWN, align="centre"))
        self._written = written = self.add(Widget(box))
        head, rest = self.inner.inset(6).cut_top(168, gap=10)
        seal, head = head.cut_left(168, gap=18)
        self._sigil = written.add(Panel(seal, frame="well")).add(Sigil(seal.inset(10)))
        number, head = head.cut_top(54)
        self._number = written.add(Label(number, style=_NUMBER, colour=theme.WINE))
        caption, head = head.cut_top(34, gap=8)
        self._caption = written.add(Label(caption, colour=theme.SEPIA))
        self._chips = written.add(EffectChips(head))
        line, rest = rest.cut_top(32 if screen.content.theorems else 0)
        self._powers = written.add(Label(line, style=theme.Style(19), colour=theme.WINE))
        line, rest = rest.cut_top(30, gap=4)
        note, line = line.cut_right(line.width - 150)
        written.add(Label(line, screen.tr("action.memo"), colour=theme.WINE, icon="icon/memo"))
        written.add(Label(note, screen.tr("book.memo_saves"), theme.SMALL, theme.BROWN, align="right"))
        self.memo = written.add(MemoField(rest, screen))
        self.memo.on_submit = lambda _: on_done()

    def show(self, integer: int | None, slot: int | None = None) -> None:
        """`slot` says which spell is meant, where several have the same integer."""
        self.integer = integer
        self._written.visible, self._blank.visible = integer is not None, integer is None
        self.memo.turn_to(integer)
        if integer is None:
            return
        tr, book = self._screen.tr, self._screen.run.book
        slot = book.slot_of(integer) if slot is None else slot
        self._sigil.integer = integer
        self._number.text = signed(integer)
        self._chips.page = page_for(self._screen.session, integer)
        if slot is not None and (spell := book.slots[slot]):
            self._caption.text = tr(
                "book.in_slot",
                name=spell.name,
                slot=slot + 1,
                strength=strength_text(tr, self.host.session, spell),
            )
            times = multiplier_text(self._screen.game, spell)
            powers = times and tr("lectern.slot.times", times=times), kept_text(tr, self._screen.game, spell)
            self._powers.text = " · ".join(filter(None, powers))
        else:
            self._caption.text, self._powers.text = tr("book.in_no_slot"), ""
