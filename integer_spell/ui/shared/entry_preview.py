"""Shows the integer that a typed entry stands for, with its sigil and what is known of it."""

from collections.abc import Callable

from integer_spell.arithmetic.entry import EntryError, read_entry
from integer_spell.ui.kit import Box, Label, Panel, Sigil, Span, Widget, theme
from integer_spell.ui.shared.effect_chips import EffectChips
from integer_spell.ui.shared.knowledge import page_for
from integer_spell.ui.shared.words import fault_text, signed


class EntryPreview(Widget):
    """`integer` is None while the entry is not valid, and `fault` then says why."""

    def __init__(self, sigil_box: Box, box: Box, prompt: str) -> None:
        super().__init__(box)
        self.prompt = prompt
        self.integer: int | None = None
        self.fault = ""
        self.on_show: Callable[[int | None], object] | None = None
        self.sigil = self.add(Panel(sigil_box, frame="well")).add(Sigil(sigil_box.inset(10)))
        line, rest = box.cut_top(32, gap=4)
        self._line = self.add(Label(line, style=theme.NUMBER, colour=theme.GOLD))
        self._chips = self.add(EffectChips(rest))
        self._message = self.add(Label(box.inset(2, 4), style=theme.SMALL, valign="top"))

    def show_entry(self, text: str) -> None:
        tr = self.host.tr
        try:
            entry = read_entry(text)
        except EntryError as error:
            self.fault = fault_text(tr, error)
            self._show(None, "")
            blank = error.fault == "empty"
            self._message.text = [Span(self.prompt, theme.MUTED) if blank else Span(self.fault, theme.AMBER)]
        else:
            self._show(entry.integer, tr("cast.read_as_name" if entry.is_name else "cast.read_as_integer"))

    def show_integer(self, integer: int, caption: str = "") -> None:
        self._show(integer, caption or self.host.tr("cast.read_as_integer"))

    def _show(self, integer: int | None, caption: str) -> None:
        self.integer = self.sigil.integer = integer
        self._message.text = ""
        if self.on_show:
            self.on_show(integer)
        if integer is None:
            self._line.text, self._chips.page = "", None
        else:
            self._line.text = [Span(f"{caption}  ", theme.MUTED), signed(integer)]
            self._chips.page = page_for(self.host.session, integer)
