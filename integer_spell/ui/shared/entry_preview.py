"""Shows the integer that a typed entry stands for, with its sigil and what is known of it."""

from collections.abc import Callable

from integer_spell.arithmetic.entry import EntryError, read_entry
from integer_spell.content.wording import signed
from integer_spell.rules.engine.familiarity import is_familiar
from integer_spell.ui.base.text.wrapping import ELLIPSIS
from integer_spell.ui.kit import Box, Button, InputAction, Label, Panel, Sigil, Span, TextField, Widget, theme
from integer_spell.ui.shared.effect_chips import EffectChips
from integer_spell.ui.shared.knowledge import page_for
from integer_spell.ui.shared.lookalikes import meant_integer, revealed
from integer_spell.ui.shared.words import familiar_text, fault_text, short_signed

_OFFER_WIDTH = 220
_LONGEST_QUOTE = 22
_GAMEPAD_OFFER: InputAction = "search"  # Its button is spare wherever a spell is typed.


class EntryPreview(Widget):
    """`integer` is None while the entry is not valid, and `fault` then says why.

    For a name that looks like an integer, it offers to put that integer in `field` instead.
    """

    def __init__(self, sigil_box: Box, box: Box, prompt: str) -> None:
        super().__init__(box)
        self.prompt = prompt
        self.integer: int | None = None
        self.fault = ""
        self.on_show: Callable[[int | None], object] | None = None
        self.field: TextField | None = None
        self.sigil = self.add(Panel(sigil_box, frame="well")).add(Sigil(sigil_box.inset(10)))
        line, rest = box.cut_top(32, gap=4)
        self._line = self.add(Label(line, style=theme.NUMBER, colour=theme.GOLD))
        self._chips = self.add(EffectChips(rest))
        self._message = self.add(Label(box.inset(2, 4), style=theme.SMALL, valign="top"))
        place, beside = rest.cut_right(_OFFER_WIDTH, gap=6)
        self._chip_rooms = rest, beside
        self._offer = self.add(
            Button(place.cut_top(36)[0], "", self._take_offer, focusable=False, style=theme.Style(18))
        )
        self._offer.visible = False
        self._meant = ""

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
            if entry.is_name and self.field and (meant := meant_integer(text)) is not None:
                self._show_offer(text.strip(), entry.integer, meant)

    def on_shortcut(self, action: InputAction) -> bool:
        if taken := action in ("next_focus", _GAMEPAD_OFFER) and self._offer.visible:
            self._offer.press()
        return taken

    def show_integer(self, integer: int, caption: str = "") -> None:
        self._show(integer, caption or self.host.tr("cast.read_as_integer"))

    def _show(self, integer: int | None, caption: str) -> None:
        self.integer = self.sigil.integer = integer
        session = self.host.session
        self._message.text = ""
        self._offer.visible, self._chips.box = False, self._chip_rooms[0]
        if self.on_show:
            self.on_show(integer)
        if integer is None:
            self._line.text, self._chips.page = "", None
        else:
            self._line.text = [Span(f"{caption}  ", theme.MUTED), signed(integer)]
            if session.has_run and is_familiar(session.game, integer):
                tag = familiar_text(self.host.tr, session.game, "tag")
                self._line.text = [Span(f"{tag}  ", theme.AMBER), signed(integer)]
            self._chips.page = page_for(session, integer)

    def _show_offer(self, name: str, integer: int, meant: int) -> None:
        tr, quote = self.host.tr, revealed(name)
        quote = quote if len(quote) <= _LONGEST_QUOTE else quote[: _LONGEST_QUOTE - 1] + ELLIPSIS
        self._line.text = [Span(f"{tr('entry.name_gives', name=quote)}  ", theme.AMBER), signed(integer)]
        by_pad = self.host.input.device == "gamepad"
        key = self.host.bindings.label("gamepad", _GAMEPAD_OFFER) if by_pad else "Tab"
        self._offer.text = tr("entry.meant", integer=short_signed(meant), key=key)
        self._offer.tooltip = tr("entry.meant_tip", integer=signed(meant))
        self._offer.visible, self._chips.box, self._meant = True, self._chip_rooms[1], signed(meant)

    def _take_offer(self) -> None:
        assert self.field, "there is an offer only where there is a field"
        with self.field.editing() as editor:
            editor.select_all()
            editor.paste(self._meant)
